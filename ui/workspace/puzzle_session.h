#pragma once

#include "app/exercises/judge.h"
#include "ui/workspace/delayed_pin.h"
#include "ui/workspace/progress_store.h"
#include "ui/workspace/session.h"

namespace gridlens::exercises {

/// The puzzle that is being worked on in the editor, and what its last check said.
class PuzzleSession : public Session {
    Q_OBJECT

public:
    PuzzleSession(Document& document, ProgressStore& progressStore);

    /// With the text that the learner left it at.
    void open(const PuzzlePtr& puzzle);
    void close() override;
    /// Tries every case, and opens the first that fails.
    void check();
    void stop();
    void showCase(int number);
    void startAgain();
    void showSolution();

    bool isOpen() const override { return judge_ != nullptr; }
    /// Null unless one is open.
    PuzzlePtr puzzle() const { return judge_ ? judge_->puzzle() : nullptr; }
    /// The one whose solution is being compiled and tried, so that it can be opened.
    const PuzzlePtr& awaited() const { return awaited_; }
    bool isChecking() const { return checkDue_ || job_.isRunning(); }
    const std::optional<Judgement>& judgement() const { return judgement_; }
    /// Why the last check tried no case.
    const std::optional<Message>& refusal() const { return refusal_; }
    bool isEditedSinceCheck() const;
    bool wasChecked() const { return judgement_ || refusal_; }
    bool showsSolution() const;
    /// Nothing if the launch is none of the cases.
    std::optional<int> caseOnShow() const;
    const DelayedPin& delayedPin() const { return delayedPin_; }

private:
    void begin(const std::shared_ptr<const Judge>& judge);
    void keepText();
    void checkIfCompiled();
    void conclude(const Judgement& judgement);

    ProgressStore& progressStore_;
    DelayedPin delayedPin_;
    PuzzlePtr awaited_;
    std::shared_ptr<const Judge> judge_;
    std::optional<Judgement> judgement_;
    std::optional<Message> refusal_;
    std::string checkedText_;
    bool checkDue_ = false;
    bool lookedAtSolution_ = false;
    LatestJob loading_;
    LatestJob job_;
};

}  // namespace gridlens::exercises
