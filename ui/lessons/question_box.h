#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace gridlens {

class ChoiceButton;
class LessonSession;

/// A step's question, the means to answer it, and the reply.
class QuestionBox : public QWidget {
    Q_OBJECT

public:
    explicit QuestionBox(LessonSession& session, QWidget* parent = nullptr);

    void refresh();
    /// The widget that should get the keyboard focus. Null if there is nothing to answer.
    QWidget* firstControl() const;

private:
    void refreshChoices();
    void refreshReply();
    void check();

    LessonSession& session_;
    QLabel* question_;
    QBoxLayout* choiceColumn_;
    QList<ChoiceButton*> choices_;
    QWidget* entry_;
    QLineEdit* typed_;
    QPushButton* check_;
    QLabel* reply_;
};

}  // namespace gridlens
