#include "ui/window/presenter.h"

#include <QAction>
#include <QApplication>
#include <QMainWindow>

#include "app/inspection/answer_mask.h"
#include "ui/document/document.h"
#include "ui/document/playback.h"

namespace gridlens {

Presenter::Presenter(QMainWindow& window, Document& document)
    : window_(window), document_(document), usualFont_(QApplication::font()) {
    const auto addKeys = [this](const QList<QKeySequence>& keys, auto slot) {
        auto* action = new QAction(this);
        action->setShortcuts(keys);
        action->setEnabled(false);
        connect(action, &QAction::triggered, this, slot);
        window_.addAction(action);
        keys_ << action;
    };
    // Clickers send one of these pairs, and a full stop or a B for their third button.
    addKeys({Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Space}, [this] { step(true); });
    addKeys({Qt::Key_PageUp, Qt::Key_Left}, [this] { step(false); });
    addKeys({Qt::Key_Period, Qt::Key_B}, [this] { hideOrReveal(); });
}

Presenter::~Presenter() {
    if (presenting_) QApplication::setFont(usualFont_);
}

bool Presenter::hasLesson() const {
    return std::ranges::any_of(std::array{"nextStep", "previousStep"}, [this](const char* name) {
        const auto* action = window_.findChild<QAction*>(name);
        return action != nullptr && action->isEnabled();
    });
}

void Presenter::setPresenting(bool presenting) {
    if (std::exchange(presenting_, presenting) == presenting) return;
    if (presenting) usualState_ = window_.windowState();
    for (QAction* key : keys_) key->setEnabled(presenting);
    QFont font = usualFont_;
    if (presenting) font.setPointSizeF(font.pointSizeF() * magnification);
    QApplication::setFont(font);
    Q_EMIT changed();
    window_.setWindowState(presenting ? usualState_ | Qt::WindowFullScreen : usualState_);
}

void Presenter::hideOrReveal() {
    Selection& selection = document_.selection();
    const Inspection inspection = selection.inspection();
    if (document_.answerMask() != AnswerMask::None)
        return document_.setAnswerMask(revealNext(document_.answerMask(), inspection.trace.get()));
    // The question is where this thread goes, so it is the thread that stays marked.
    if (inspection.trace) selection.pin({inspection.focus.thread});
    document_.setAnswerMask(AnswerMask::All);
}

void Presenter::step(bool forwards) {
    if (hasLesson())
        return window_.findChild<QAction*>(forwards ? "nextStep" : "previousStep")->trigger();
    if (document_.answerMask() == AnswerMask::None) return document_.playback().step(forwards);
    forwards ? hideOrReveal() : document_.setAnswerMask(AnswerMask::All);
}

}  // namespace gridlens
