#pragma once

#include <QMainWindow>

#include "ui/document/document.h"
#include "ui/document/latest_job.h"
#include "ui/pictures/picture.h"

class QBoxLayout;
class QMenu;
class QSplitter;
class QTabWidget;

namespace gridlens {

class Activity;
class Comparison;
class DeviceChoice;
class EditorPanel;
class LaunchView;
class LessonPanel;
class LessonSession;
class MapTools;
class Panes;
class Presenter;
class ProgramSession;
class Recovery;
class RequestPanel;
class TimingPanel;
class TomlTable;
struct MapSide;
struct PanePlan;
struct SavedScene;

/// Puts the panels together. They know only the document, and never each other.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    Document& document() { return document_; }
    ProgramSession& program() { return *program_; }
    DeviceChoice& device() { return *device_; }
    /// Null unless two launches are side by side.
    Document* comparedDocument() const;

    /// A scene, a results file, or CUDA source as "file.cu" or "file.cu:name". These report how
    /// they went in the window.
    void open(const QString& path);
    /// Several sources are one program.
    void openAll(const QStringList& paths);
    /// Opens work that a crash left unsaved; with `onlyFor`, only work on that file.
    bool recover(const QString& onlyFor = {});
    void saveScene(const QString& path);
    void saveMap(const QString& path);
    void savePanel(const QString& path);
    void saveFramesTo(const QString& folder);

    SavedScene sceneOnShow() const;
    /// False if the user would rather keep unsaved work.
    bool showScene(const SavedScene& saved);
    /// As the last window was when it closed.
    void restoreLayout();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum DockTab : std::uint8_t { OutputTab, FindingsTab };

    QWidget* makeCentre();
    QWidget* makeDock();
    void addGallery();
    void addPrograms(QBoxLayout& top);
    void followPrograms(QWidget* panel);
    void chooseBars();
    void addExercises();
    void openPuzzle(const TomlTable& table, const QString& path);
    bool isAsking() const;
    bool isPractising() const;
    void addLessons();
    void makeLessonsMenu(LessonPanel& panel);
    void addInvitation();
    void askToSaveWorksheets(const std::optional<Scene>& only);
    void makeFileMenu();
    void makeViewMenu();
    void addSchemes(QMenu& menu);
    void addPresenting();
    void keepControlsSmall();
    void sizeType(bool sharesScreen, bool asSlide);
    void addRecentFiles(QMenu& parent);
    void noteRecent(const QString& path);
    void openToml(const QString& path);
    void askToSaveScene();
    void rememberLayout() const;
    void followTab();
    void fillSlide(PanePlan& plan) const;
    void followReport();
    bool mayLoseTimes();
    void setComparing(bool comparing);
    void applyColours();

    std::vector<MapSide> sides() const;
    Picture panelPicture() const;
    /// Reports a Failure in the window.
    void attempt(const std::function<void()>& action, const QString& whenDone);
    void askWhereToSave(const QString& stem, void (MainWindow::*save)(const QString&));

    Document document_;
    LatestJob errand_;
    std::unique_ptr<Recovery> recovery_;
    std::unique_ptr<DeviceChoice> device_;
    std::unique_ptr<Presenter> presenter_;
    std::unique_ptr<Comparison> comparison_;
    QList<QWidget*> comparisonWidgets_;
    QList<QAction*> mapActions_;

    QBoxLayout* bars_ = nullptr;
    EditorPanel* source_ = nullptr;
    QObject* awaitingScene_ = nullptr;
    Panes* panes_ = nullptr;
    QTabWidget* views_ = nullptr;
    QSplitter* maps_ = nullptr;
    QSplitter* inspectors_ = nullptr;
    QTabWidget* dock_ = nullptr;
    LessonSession* lessons_ = nullptr;
    LaunchView* first_ = nullptr;
    LaunchView* second_ = nullptr;
    MapTools* tools_ = nullptr;
    TimingPanel* timing_ = nullptr;
    RequestPanel* request_ = nullptr;
    Activity* activity_ = nullptr;
    ProgramSession* program_ = nullptr;
    QWidget* programBar_ = nullptr;
    QList<QWidget*> launchBars_;  ///< Whose place it takes.
};

/// Sets up the application's fonts, style and colours.
void dressApplication();

/// The program with no command. Returns its exit code.
int openWindow(const std::optional<std::string>& file);

}  // namespace gridlens
