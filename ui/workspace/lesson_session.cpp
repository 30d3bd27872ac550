#include "ui/workspace/lesson_session.h"

#include <QFile>
#include <QScopedValueRollback>
#include <QStandardPaths>

#include "app/lessons/course.h"
#include "ui/document/selection.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

std::filesystem::path recordPath() {
    return (QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
            "/gridlens/course.toml")
        .toStdString();
}

}  // namespace

LessonSession::LessonSession(Document& document, ShowScene showScene)
    : Session(document),
      showScene_(std::move(showScene)),
      hasBegun_(QFile::exists(fromUtf8(recordPath().string()))) {
    for (LatestJob* job : {&paging_, &judging_}) {
        connect(job, &LatestJob::failed, this, [this](const Message& reason) {
            failure_ = reason;
            Q_EMIT changed();
        });
    }
    connect(&document.simulation(), &Simulation::reportChanged, this, &LessonSession::followLaunch);
    connect(&document.selection(), &Selection::changed, this, &LessonSession::followPin);
}

bool LessonSession::awaitsAnswer() const {
    return lesson_ && step().asks != Asks::Nothing && !(verdict_ && verdict_->isRight);
}

bool LessonSession::isAtEnd() const {
    return lesson_ && step_ + 1 == std::ssize(lesson_->steps) && !lessonAfter(lesson_);
}

const CourseRecord& LessonSession::record() {
    if (record_) return *record_;
    record_.emplace();
    try {
        record_ = loadCourseRecord(recordPath());
    } catch (const Failure& failure) {
        recordFailed_ = true;
        Q_EMIT recordFailed(failure.reason());
    }
    return *record_;
}

/// Reads the file again first, since another window may have changed it. One that cannot be read is
/// left alone.
void LessonSession::remember(bool done) {
    if (!recordFailed_) record_.reset();
    CourseRecord noted = record();
    noted.note(*lesson_, step(), done);
    if (std::exchange(*record_, noted) == noted || recordFailed_) return;
    try {
        saveCourseRecord(noted, recordPath());
    } catch (const Failure& failure) {
        recordFailed_ = true;
        Q_EMIT recordFailed(failure.reason());
    }
}

bool LessonSession::show(const SavedScene& scene) {
    const QScopedValueRollback guard(opening_, true);
    return showScene_(scene);
}

/// Waits for the layout, since the lesson's panel changes the editor's height.
void LessonSession::showLine() {
    QTimer::singleShot(0, this, [this] {
        if (!lesson_ || step().line.empty()) return;
        const std::string_view text = document_.draft().text();
        const auto at = text.find(step().line);
        if (at != std::string_view::npos)
            document_.draft().showLine(
                1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n')));
    });
}

bool LessonSession::open(const LessonPtr& lesson, int step) {
    if (!lesson) return false;
    // A program that stays keeps its run.
    const SavedScene scene = lesson->steps.at(step).sceneBefore();
    const Draft& draft = document_.draft();
    const bool stays =
        lesson == lesson_ && draft.isProgram() && scene.launch.source == draft.text();
    if (!stays && !show(scene)) return false;
    lesson_ = lesson;
    step_ = step;
    hasBegun_ = true;
    judging_.cancel();
    page_.reset();
    verdict_.reset();
    failure_.reset();
    revealed_ = revealing_ = false;
    document_.setAnswerMask(this->step().hides ? AnswerMask::All : AnswerMask::None);
    remember(this->step().asks == Asks::Nothing);
    paging_.restart(
        [this, kept = lesson_, step](const Progress& progress, const LatestJob::Deliver& deliver) {
            deliver([this, page = pageOf(kept->steps[step], progress)] {
                page_ = page;
                Q_EMIT changed();
                showLine();
            });
        });
    Q_EMIT opened();
    return true;
}

bool LessonSession::resume(const LessonPtr& lesson) {
    return open(lesson, record().stepToResume(*lesson));
}

void LessonSession::continueCourse() {
    const auto isUnfinished = [this](const LessonPtr& lesson) {
        return record().stepsDone(*lesson) < std::ssize(lesson->steps);
    };
    const auto latest = std::ranges::find(course(), record().latest, &Lesson::id);
    auto found = std::find_if(latest, course().end(), isUnfinished);
    if (found == course().end()) found = std::ranges::find_if(course(), isUnfinished);
    resume(found != course().end() ? *found : course().front());
}

void LessonSession::close() {
    if (!std::exchange(lesson_, nullptr)) return;
    paging_.cancel();
    judging_.cancel();
    document_.setAnswerMask(AnswerMask::None);
    Q_EMIT opened();
}

void LessonSession::finish() {
    const bool wasCourse = lesson_ == course().back();
    close();
    if (wasCourse) Q_EMIT courseFinished();
}

void LessonSession::next() {
    if (!lesson_ || isAtEnd()) return;
    step_ + 1 < std::ssize(lesson_->steps) ? open(lesson_, step_ + 1)
                                           : open(lessonAfter(lesson_), 0);
}

void LessonSession::back() {
    if (step_ > 0) open(lesson_, step_ - 1);
}

void LessonSession::revealOrNext() {
    awaitsAnswer() && !revealing_ && !failure_ ? reveal() : next();
}

/// Text that does not compile is passed as text, so that the reply can give the compiler's error.
SavedLaunch LessonSession::launchOnShow() const {
    const Draft& draft = document_.draft();
    if (draft.isCompiled()) return {document_.scene()};
    SavedLaunch launch{draft.launch(), draft.text(), {}, draft.folder()};
    launch.scene.kernel = draft.counterpart();
    return launch;
}

void LessonSession::answer(LessonAnswer answer) {
    if (!awaitsAnswer()) return;
    if (step().asks == Asks::State) answer.launch = launchOnShow();
    judge(answer, false);
}

void LessonSession::judge(const LessonAnswer& answer, bool onlyIfRight) {
    revealing_ = false;
    replyOwed_ = !onlyIfRight;
    judging_.restart([this, answer, onlyIfRight, kept = lesson_, at = step_](
                         const Progress& progress, const LatestJob::Deliver& deliver) {
        const LessonVerdict verdict = judgeAnswer(kept->steps[at], answer, progress);
        if (verdict.isRight || !onlyIfRight) deliver([this, verdict] { accept(verdict, false); });
    });
}

void LessonSession::reveal() {
    if (!awaitsAnswer()) return;
    revealing_ = true;
    judging_.restart([this, kept = lesson_, at = step_](const Progress& progress,
                                                        const LatestJob::Deliver& deliver) {
        const LessonStep& asked = kept->steps[at];
        deliver([this, verdict = shownAnswerOf(asked, progress)] { accept(verdict, true); });
    });
}

void LessonSession::accept(const LessonVerdict& verdict, bool revealed) {
    verdict_ = verdict;
    revealed_ = revealed;
    if (page_) failure_.reset();
    if (verdict.isRight) {
        if (!revealed) remember(true);
        document_.setAnswerMask(AnswerMask::None);
        showSolution();
    }
    Q_EMIT changed();
    // A learner who has mended the source may still be typing.
    if (lesson_ && verdict.isRight && (revealed || step().asks != Asks::State)) showLine();
}

void LessonSession::showSolution() {
    const auto after = step().sceneAfter();
    const bool toReach = step().asks == Asks::State;
    Draft& draft = document_.draft();
    if (toReach && !revealed_) {
        draft.noteKept();  // Going on need not ask about a finished exercise.
    } else if (toReach && step().scene.launch.source && after) {
        // As an edit, so that the learner's own try can be had back.
        Scene scene = after->launch.scene;
        const std::string text =
            after->launch.source ? *after->launch.source : scene.kernel->source;
        scene.kernel = document_.scene().kernel;
        if (draft.isCompiled()) document_.setScene(scene);
        draft.replaceText(text);
    } else if (after) {
        show(*after);
    }
}

/// Judges again after a right answer too: a half-typed size may be right, and the reply must
/// describe the latest launch.
void LessonSession::followLaunch() {
    if (!lesson_ || opening_ || revealing_ || step().asks != Asks::State) return;
    if (document_.simulation().report() && document_.draft().isCompiled() && !document_.problem() &&
        !(judging_.isRunning() && replyOwed_))
        judge({.launch = launchOnShow()}, true);
}

void LessonSession::followPin() {
    const Selection& selection = document_.selection();
    const auto& cell = selection.pinned().cell;
    if (opening_ || !awaitsAnswer() || step().asks != Asks::Click || !cell ||
        !selection.showsPinned())
        return;
    const Matrix& matrix = document_.simulation().prepared()->matrices()[cell->matrix];
    Q_EMIT cellPicked(
        fromUtf8(matrix.name + " " + toText(matrix.cellAt(cell->index), matrix.shape.axes())));
}

}  // namespace gridlens
