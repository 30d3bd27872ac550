#pragma once

#include "ui/exercises/card.h"

class QLineEdit;

namespace gridlens::exercises {

class Quiz;

/// The question, a place to type its answer, and then the working.
class QuizCard : public Card {
    Q_OBJECT

public:
    QuizCard(Quiz& quiz, const ProgressStore& progressStore);

    /// The kinds of question, each with its tally.
    static QStringList titles(const ProgressStore& progressStore);

    /// Gives what is typed as the answer, or once that is marked asks the next question.
    void proceed();

private:
    void refresh() override;
    void makeAnswerRow();
    void beginQuestion();
    void showMarking();

    Quiz& quiz_;
    QWidget* answerRow_ = nullptr;
    QLabel* lead_ = nullptr;
    QLineEdit* typed_ = nullptr;
    QLabel* ofBlock_ = nullptr;
    QLineEdit* block_ = nullptr;
    QPushButton* noCell_ = nullptr;
    QLabel* calculation_ = nullptr;
    QPushButton* next_ = nullptr;
};

}  // namespace gridlens::exercises
