#include "ui/window/presenter.h"

#include "ui/document/playback.h"

namespace gridlens {

Presenter::Presenter(QWidget& window, Workspace& workspace)
    : window_(window), workspace_(workspace), document_(workspace.document()) {
    const auto addKeys = [this](const QList<QKeySequence>& keys, auto slot) {
        auto* action = new QAction(&clickerKeys_);
        action->setShortcuts(keys);
        QObject::connect(action, &QAction::triggered, action, slot);
        window_.addAction(action);
    };
    // Clickers send one of these pairs, and a full stop or a B for their third button.
    addKeys({Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Space}, [this] { step(true); });
    addKeys({Qt::Key_PageUp, Qt::Key_Left}, [this] { step(false); });
    addKeys({Qt::Key_Period, Qt::Key_B}, [this] { hideOrReveal(); });
    clickerKeys_.setEnabled(false);
}

Presenter::~Presenter() {
    if (workspace_.view().presenting) QApplication::setFont(usualFont_);
}

void Presenter::setPresenting(bool presenting) {
    if (workspace_.view().presenting == presenting) return;
    if (presenting) usualState_ = window_.windowState();
    clickerKeys_.setEnabled(presenting);
    QFont font = usualFont_;
    if (presenting) font.setPointSizeF(font.pointSizeF() * presentingScale);
    QApplication::setFont(font);
    workspace_.change(&View::presenting, presenting);
    window_.setWindowState(presenting ? usualState_ | Qt::WindowFullScreen : usualState_);
}

void Presenter::inUsualFont(const std::function<void()>& action) {
    const QFont current = QApplication::font();
    QApplication::setFont(usualFont_);
    action();
    QApplication::setFont(current);
    Q_EMIT workspace_.layoutChanged();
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
    LessonSession& lessons = workspace_.lessons();
    if (lessons.isOpen()) return forwards ? lessons.revealOrNext() : lessons.back();
    if (document_.answerMask() == AnswerMask::None) return document_.playback().step(forwards);
    forwards ? hideOrReveal() : document_.setAnswerMask(AnswerMask::All);
}

}  // namespace gridlens
