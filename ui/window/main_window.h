#pragma once

#include <QMainWindow>

#include "ui/editor/source_view.h"
#include "ui/startup/language.h"
#include "ui/timing/timing_panel.h"
#include "ui/window/file_menu.h"
#include "ui/window/panels.h"
#include "ui/window/presenter.h"

namespace gridlens {

/// Builds the panels and the menus over a workspace, and builds them again in a new language.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Services& services = {});

    Workspace& workspace() { return workspace_; }
    Panels& panels() { return *panels_; }
    FileMenu& fileMenu() { return *fileMenu_; }
    /// As the last window was when it closed.
    void restoreLayout();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    void followLanguage();
    bool mayLoseTimes();

    Workspace workspace_;
    Presenter presenter_{*this, workspace_};
    // These two hold the undo history and the measured times, so they are kept and retranslated.
    SourceView source_{workspace_.document()};
    TimingPanel timing_{workspace_.document(), &workspace_.device()};
    Panes::Shares shares_;
    std::unique_ptr<Panels> panels_;
    std::unique_ptr<QMenuBar> menus_;
    FileMenu* fileMenu_ = nullptr;
    Language builtIn_ = Language::English;
};

/// Sets up the application's fonts, style, colours and language.
void setUpApplication();

/// The program with no command. Returns its exit code.
int openWindow(const std::optional<std::string>& file);

}  // namespace gridlens
