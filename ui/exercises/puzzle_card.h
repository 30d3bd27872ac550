#pragma once

#include "app/exercises/puzzle.h"
#include "ui/exercises/card.h"

class QToolButton;

namespace gridlens::exercises {

class PuzzleSession;

/// The task, a button for each case, and what the last check said.
class PuzzleCard : public Card {
    Q_OBJECT

public:
    PuzzleCard(PuzzleSession& session, const ProgressStore& progressStore);

    /// The built-in puzzles, numbered, with a tick for each that is solved.
    static QStringList titles(const ProgressStore& progressStore);

private:
    void refresh() override;
    void showAwaited();
    void showTitle(const PuzzlePtr& puzzle);
    void makeCases();
    void showCases();
    void showVerdict();
    bool isSolvedNow() const;

    PuzzleSession& session_;
    QWidget* sizes_;
    QWidget* buttons_;
    QList<QToolButton*> cases_;
    QPushButton* check_ = nullptr;
    QPushButton* hint_ = nullptr;
    QPushButton* solution_ = nullptr;
    QPushButton* next_ = nullptr;
};

}  // namespace gridlens::exercises
