#pragma once

#include <QWidget>

#include "app/message/message.h"

class QComboBox;
class QLabel;
class QPushButton;
class QToolButton;

namespace gridlens {

class Document;
class Draft;
class ParameterTable;
class SourceView;

/// The source with its file's name and commands above it, and its parameters below.
class EditorPanel : public QWidget {
    Q_OBJECT

public:
    /// Beside a lesson it has little room, and on a slide only the text is shown.
    enum class Setting : std::uint8_t { Alone, Lesson, Slide };

    EditorPanel(Document& document, SourceView& source);
    ~EditorPanel() override;

    /// For the window's File menu.
    const QList<QAction*>& fileCommands() const { return fileCommands_; }
    QAction& showParameters() const { return *showParameters_; }
    ParameterTable& parameters() const { return *parameters_; }
    void addAbove(QWidget* card);
    void setSetting(Setting setting);

private:
    QWidget* makeHeader();
    QWidget* makeNotice();
    void makeCommands();
    void refresh();
    void showNotice();
    void answerNotice(bool accepted);

    bool askToLeave();
    /// False if the text was not saved.
    bool save(bool underNewName);

    Draft& draft_;
    SourceView* source_;
    ParameterTable* parameters_;
    QList<QAction*> fileCommands_;
    QAction* undo_ = nullptr;
    QAction* reset_ = nullptr;
    QAction* showParameters_ = nullptr;
    Setting setting_ = Setting::Alone;
    QWidget* header_ = nullptr;
    QLabel* title_ = nullptr;
    QComboBox* kernels_ = nullptr;
    QToolButton* stop_ = nullptr;
    QWidget* notice_ = nullptr;
    QLabel* noticeText_ = nullptr;
    QPushButton* accept_ = nullptr;
    QPushButton* dismiss_ = nullptr;
    bool notUtf8_ = false;
    bool wasGuessed_ = false;
    bool choosesCounterpart_ = false;
};

}  // namespace gridlens
