#include "ui/workspace/quiz.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QScopedValueRollback>

#include "app/checks/finding.h"
#include "ui/document/playback.h"
#include "ui/words/words.h"

namespace gridlens::exercises {
namespace {

std::string idOf(QuestionKind kind) {
    return std::string(questionKindIds.at(static_cast<std::size_t>(kind)));
}

/// Too few numbers are refused and not marked wrong: the learner may have typed an index, or
/// pressed Enter too soon.
template <class Place>
Place placeIn(const QString& typed, const QString& name, Dim3 extent) {
    static const QRegularExpression notDigits(QStringLiteral("\\P{Nd}+"));
    const Cell read = parseCell(typed.toStdString(), name.toStdString());
    if (typed.split(notDigits, Qt::SkipEmptyParts).size() < extent.axes())
        throw Failure(message("question.too-few-numbers", name.toStdString(), extent.axes()));
    return {read.x, read.y, read.z};
}

}  // namespace

Quiz::Quiz(Document& document, ProgressStore& progressStore)
    : Session(document),
      progressStore_(progressStore),
      delayedPin_(document),
      seed_(QRandomGenerator::global()->generate64()) {
    const auto setAsideIfSpoilt = [this] {
        if (state_ == State::Open && !opening_ &&
            (document_.scene() != question_.scene || document_.answerMask() != AnswerMask::All ||
             document_.playback().moment()))
            leave(State::SetAside);
    };
    connect(&document, &Document::sceneChanged, this, setAsideIfSpoilt);
    connect(&document, &Document::answerMaskChanged, this, setAsideIfSpoilt);
    connect(&document.playback(), &Playback::changed, this, setAsideIfSpoilt);
    connect(&document.selection(), &Selection::changed, this, [this] {
        const Focus focus = document_.selection().pinned();
        if (std::exchange(pinned_, focus) == focus) return;
        if (const auto typed = typedFor(focus)) Q_EMIT pointedAt(typed->first, typed->second);
    });
    connect(&job_, &LatestJob::failed, this, &Quiz::openingFailed);
}

void Quiz::ask(QuestionKind kind) {
    job_.restart(
        [this, kind, seed = seed_++, right = progressStore_.file().tally(idOf(kind)).right](
            const Progress& progress, const LatestJob::Deliver& deliver) {
            deliver([this, made = makeQuestion(kind, seed, right, progress)] { begin(made); });
        });
}

void Quiz::next() {
    if (state_ != State::Closed) ask(question_.kind);
}

void Quiz::begin(const Question& question) {
    const QScopedValueRollback guard(opening_, true);
    if (document_.draft().open(question.scene)) {
        document_.playback().stop();
        document_.setAnswerMask(AnswerMask::All);
        question_ = question;
        state_ = State::Open;
        objection_.reset();
        typedAnswer = typedBlock = {};
        delayedPin_.show(question.scene, given());
        Q_EMIT opened();
    }
    Q_EMIT changed();
}

void Quiz::leave(State state) {
    objection_.reset();
    if (std::exchange(state_, state) == State::Open) document_.setAnswerMask(AnswerMask::None);
    Q_EMIT changed();
}

void Quiz::close() {
    job_.cancel();
    if (state_ == State::Closed) return;
    leave(State::Closed);
    Q_EMIT opened();
}

/// Marking replays one block of a few threads, which is too quick to need a job.
void Quiz::mark(const std::function<Marking()>& marker) {
    if (state_ != State::Open) return;
    try {
        marking_ = marker();
    } catch (const Failure& failure) {
        objection_ = failure.reason();
        delayedPin_.show(question_.scene, given());
        Q_EMIT changed();
        return;
    }
    progressStore_.note([id = idOf(question_.kind), isRight = marking_.isRight](Achievements& all) {
        ++all.questions[id].answered;
        all.questions[id].right += isRight ? 1 : 0;
    });
    leave(State::Marked);
    delayedPin_.show(marking_.scene, {marking_.thread, marking_.cell});
}

void Quiz::answer(const QString& typed, const QString& block) {
    mark([&] {
        if (question_.kind == QuestionKind::CellOfThread)
            return markCell(question_,
                            placeIn<Cell>(typed, tr("The cell"), question_.matrix().shape));
        if (question_.kind == QuestionKind::CoveringGrid)
            return markGrid(question_,
                            parseDimensions(typed.toStdString(), tr("The grid").toStdString()));
        const Launch& launch = question_.prepared->launch();
        const auto thread = placeIn<ThreadIndex>(typed, tr("The thread"), launch.block);
        return markThread(question_, thread,
                          placeIn<BlockIndex>(block, tr("The block"), launch.grid));
    });
}

void Quiz::answerNoCell() {
    mark([this] { return markCell(question_, std::nullopt); });
}

std::optional<std::pair<QString, QString>> Quiz::typedFor(const Focus& focus) const {
    if (state_ != State::Open || !document_.isDrawn()) return std::nullopt;
    if (question_.kind == QuestionKind::CellOfThread && focus.cell &&
        focus.cell->matrix == question_.output) {
        const Matrix& matrix = question_.matrix();
        return {{fromUtf8(toText(matrix.cellAt(focus.cell->index), matrix.shape.axes())), {}}};
    }
    if (question_.kind != QuestionKind::ThreadOfCell || focus.cell || focus.isEmpty())
        return std::nullopt;
    const auto [thread, block] = placeTexts(*question_.prepared, focus.thread);
    return {{fromUtf8(thread), fromUtf8(block)}};
}

void Quiz::answerWith(const Focus& focus) {
    if (state_ != State::Open || question_.kind == QuestionKind::CoveringGrid) return;
    if (const auto typed = typedFor(focus)) return answer(typed->first, typed->second);
    objection_.reset();
    if (!focus.isEmpty()) {
        objection_ = question_.kind == QuestionKind::CellOfThread
                         ? message("question.other-matrix", question_.matrix().name)
                         : message("question.not-a-thread");
    }
    delayedPin_.show(question_.scene, given());
    Q_EMIT changed();
}

}  // namespace gridlens::exercises
