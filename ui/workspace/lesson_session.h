#pragma once

#include "app/lessons/course_record.h"
#include "app/lessons/tutor.h"
#include "ui/workspace/session.h"

namespace gridlens {

/// The lesson that is open, the step that it is on, and how its question is going.
class LessonSession : public Session {
    Q_OBJECT

public:
    /// False if the user would rather keep unsaved work.
    using ShowScene = std::function<bool(const SavedScene&)>;

    LessonSession(Document& document, ShowScene showScene);

    bool isOpen() const override { return lesson_ != nullptr; }
    /// Null while none is open.
    const LessonPtr& lesson() const { return lesson_; }
    int stepNumber() const { return step_; }
    const LessonStep& step() const { return lesson_->steps[step_]; }
    /// Nothing until its figures are known, or if they cannot be had.
    const std::optional<StepPage>& page() const { return page_; }
    const std::optional<LessonVerdict>& verdict() const { return verdict_; }
    const std::optional<Message>& failure() const { return failure_; }
    bool wasRevealed() const { return revealed_; }
    bool awaitsAnswer() const;
    bool isBusy() const { return paging_.isRunning() || judging_.isRunning(); }
    bool isAtEnd() const;
    const CourseRecord& record();
    /// Whether any lesson was ever opened, without reading the record.
    bool hasBegun() const { return hasBegun_; }

    // These two return false if the user would rather keep unsaved work.
    bool open(const LessonPtr& lesson, int step);
    bool resume(const LessonPtr& lesson);
    /// Where the learner left off, or else the first lesson that is not finished.
    void continueCourse();
    void close() override;
    /// Closes the lesson after its last step.
    void finish();
    /// Goes on into the next lesson of the course.
    void next();
    void back();
    /// For a clicker: the answer first, and then the next step.
    void revealOrNext();

    /// If the step asks for a state to reach, the launch on show is the answer.
    void answer(LessonAnswer answer);
    void reveal();

    QString typed;  ///< What is in the answer's field.

Q_SIGNALS:
    void courseFinished();
    /// A cell was clicked as an answer. `cell` is as it would be typed.
    void cellPicked(const QString& cell);
    void recordFailed(const gridlens::Message& reason);

private:
    bool show(const SavedScene& scene);
    void showSolution();
    void showLine();
    void judge(const LessonAnswer& answer, bool onlyIfRight);
    void accept(const LessonVerdict& verdict, bool revealed);
    void followLaunch();
    void followPin();
    void remember(bool done);
    SavedLaunch launchOnShow() const;

    ShowScene showScene_;
    LessonPtr lesson_;
    int step_ = 0;
    std::optional<StepPage> page_;
    std::optional<LessonVerdict> verdict_;
    std::optional<Message> failure_;
    bool revealed_ = false;
    bool revealing_ = false;
    bool hasBegun_;
    std::optional<CourseRecord> record_;
    bool recordFailed_ = false;
    bool replyOwed_ = false;  ///< The learner pressed Check, so a wrong answer gets a reply too.
    LatestJob paging_;
    LatestJob judging_;
};

}  // namespace gridlens
