#include "ui/gallery/mistake_card.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <cmath>

#include "app/mistakes/figures.h"
#include "app/timing/statistics.h"
#include "ui/gallery/mistake_session.h"
#include "ui/theme/ink.h"
#include "ui/theme/theme.h"
#include "ui/words/shape_text.h"

namespace gridlens {
namespace {

using State = MistakeSession::State;

QString escaped(const std::string& text) {
    return translated(text).toHtmlEscaped();
}

/// A refused launch was never recorded. Like one that is not waited for, it costs only the call.
QString falseSpeedUp(const Mistake& mistake) {
    const Results run = recordingOf(mistake);
    const double cpu = medianOf(run, Timer::CpuAllThreads).value();
    const double call = medianOf(run, Timer::HostUnsynchronized).value();
    const auto times = [cpu](double time) {
        return fromUtf8(groupedDigits(std::llround(cpu / time)));
    };
    return MistakeCard::tr(
               "Unchecked, a timer sees little more than the call. As recorded on an %1 at %2, a "
               "call alone takes %3, or <b>%4× as fast</b> as the CPU. The kernel is really %5×.")
        .arg(escaped(run.machine.gpu()->name), shapeText(*mistake.timedAt),
             fromUtf8(durationText(call, 2)), times(call),
             times(medianOf(run, Timer::GpuKernel).value()));
}

}  // namespace

MistakeCard::MistakeCard(MistakeSession& session, QWidget* parent)
    : QFrame(parent),
      session_(session),
      title_(new QComboBox),
      story_(new QLabel),
      verdict_(new QLabel) {
    setObjectName("gallery");
    setFrameShape(QFrame::StyledPanel);
    story_->setObjectName("mistakeStory");
    story_->setTextFormat(Qt::RichText);
    verdict_->setObjectName("mistakeVerdict");
    verdict_->setTextFormat(Qt::PlainText);
    QFont bold;
    bold.setBold(true);
    verdict_->setFont(bold);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 6);
    column->setSpacing(5);
    column->addLayout(makeHeading());
    for (QLabel* label : {story_, verdict_}) {
        label->setWordWrap(true);
        column->addWidget(label);
    }
    column->addLayout(makeButtons());
    connect(&session, &MistakeSession::opened, this, [this] { hint_->setChecked(false); });
    connect(&session, &MistakeSession::changed, this, &MistakeCard::refresh);
    hide();
}

QLayout* MistakeCard::makeHeading() {
    title_->setObjectName("mistake");
    title_->setAccessibleName(tr("Mistake"));
    title_->setMaxVisibleItems(24);
    title_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QFont bold = title_->font();
    bold.setBold(true);
    title_->setFont(bold);
    connect(title_, &QComboBox::activated, this, &MistakeCard::choose);
    auto* close = new QToolButton;
    close->setObjectName("closeGallery");
    close->setText(QStringLiteral("×"));
    close->setAutoRaise(true);
    close->setToolTip(tr("Close the gallery"));
    close->setAccessibleName(close->toolTip());
    connect(close, &QToolButton::clicked, &session_, &MistakeSession::close);
    auto* row = new QHBoxLayout;
    row->addWidget(title_, 1);
    row->addWidget(close);
    return row;
}

QLayout* MistakeCard::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& text, auto action) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, action);
        return button;
    };
    hint_ = add("hint", tr("Hint"), [this] { refresh(); });
    hint_->setCheckable(true);
    cure_ = add("cure", tr("Show me the cure"), [this] { session_.cure(); });
    add("again", tr("Start again"), [this] { session_.startAgain(); });
    row->addStretch();
    next_ = add("nextMistake", tr("Next"), [this] { session_.next(); });
    return row;
}

void MistakeCard::choose(int index) {
    session_.open(mistakes().at(index));
    refresh();
}

void MistakeCard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) refresh();
    QFrame::changeEvent(event);
}

QString MistakeCard::story() const {
    const Mistake& mistake = *session_.mistake();
    if (session_.state() == State::Mended) return escaped(mistake.lesson);
    QString text = escaped(mistake.story);
    if (mistake.timedAt && !mistake.isAboutTiming()) text += " " + falseSpeedUp(mistake);
    const QString paragraph = QStringLiteral("<div style=\"margin-top: 4px\">%1</div>");
    text += paragraph.arg(tr("<b>Try:</b> %1").arg(escaped(mistake.task)));
    if (hint_->isChecked()) text += paragraph.arg(tr("<b>Hint:</b> %1").arg(escaped(mistake.hint)));
    return text;
}

QString MistakeCard::verdict() const {
    const Mistake& mistake = *session_.mistake();
    const Scene& scene = mistake.cured.scene;
    switch (session_.state()) {
        case State::Checking: return tr("Checking…");
        case State::Failing:
            return mistake.isAboutTiming() ? tr("✗ This figure misleads.")
                                           : tr("✗ It fails. Findings, below, has the details.");
        case State::FailingOtherwise: return tr("✗ Not yet: now something else is wrong.");
        case State::Mended:
            return mistake.isAboutTiming() ? tr("✓ Mended: this figure is fair.")
                                           : tr("✓ Mended: no finding is left.");
        case State::Hidden: break;
    }
    const QString block = tr("block %1").arg(shapeText(*scene.block));
    return tr("This launch may only hide it. Go back to %1.")
        .arg(scene.size ? tr("size %1, %2").arg(shapeText(*scene.size), block) : block);
}

void MistakeCard::refresh() {
    const Mistake* current = session_.mistake();
    setVisible(current != nullptr);
    if (current == nullptr) return;
    const auto& all = mistakes();
    const QStringList titles = session_.titles();
    for (int i = 0; i < titles.size(); ++i) {
        if (i == title_->count()) title_->addItem({});
        title_->setItemText(i, titles[i]);
    }
    title_->setCurrentIndex(static_cast<int>(current - all.data()));
    story_->setText(story());
    verdict_->setText(verdict());
    const State state = session_.state();
    const Theme theme = Theme::of(palette());
    const QColor colour = state == State::Mended     ? theme.good
                          : state == State::Hidden   ? theme.warning
                          : state == State::Checking ? theme.faintInk
                                                     : theme.error;
    setInk(*verdict_, colour);
    hint_->setEnabled(state != State::Mended);
    cure_->setEnabled(state != State::Mended);
    next_->setEnabled(current != &all.back());
}

}  // namespace gridlens
