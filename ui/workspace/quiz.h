#pragma once

#include "app/exercises/marking.h"
#include "ui/workspace/delayed_pin.h"
#include "ui/workspace/progress_store.h"
#include "ui/workspace/session.h"

namespace gridlens::exercises {

/// One question after another, on the document's own map, which is masked until each is answered.
class Quiz : public Session {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Closed,
        Open,
        Marked,
        SetAside,  ///< The launch was changed or the mask lifted, so an answer would not count.
    };

    Quiz(Document& document, ProgressStore& progressStore);

    /// Of the next question. It is random unless it is set.
    void setSeed(std::uint64_t seed) { seed_ = seed; }
    void ask(QuestionKind kind);
    /// Another question of the same kind, unless the quiz is closed.
    void next();
    void close() override;

    /// As it was typed. `block` goes with a thread.
    void answer(const QString& typed, const QString& block = {});
    void answerNoCell();
    /// What the user has just clicked on the map.
    void answerWith(const Focus& focus);
    /// A place on the map as it would be typed, if it is of the kind that is asked for.
    std::optional<std::pair<QString, QString>> typedFor(const Focus& focus) const;

    bool isOpen() const override { return state_ != State::Closed; }
    bool isBusy() const { return job_.isRunning(); }
    State state() const { return state_; }
    const Question& question() const { return question_; }
    const Marking& marking() const { return marking_; }
    /// Why the input could not be taken as an answer.
    const std::optional<Message>& objection() const { return objection_; }

    QString typedAnswer, typedBlock;  ///< What is in the two fields.

Q_SIGNALS:
    void pointedAt(const QString& typed, const QString& block);

private:
    void begin(const Question& question);
    void mark(const std::function<Marking()>& marker);
    void leave(State state);
    Focus given() const { return {question_.thread, question_.cell}; }

    ProgressStore& progressStore_;
    DelayedPin delayedPin_;
    std::uint64_t seed_;
    State state_ = State::Closed;
    Question question_;
    Marking marking_;
    std::optional<Message> objection_;
    Focus pinned_;
    LatestJob job_;
};

}  // namespace gridlens::exercises
