#include "ui/gallery/timers_view.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

#include "app/mistakes/figures.h"
#include "ui/document/document.h"
#include "ui/document/runner.h"
#include "ui/gallery/mistake_session.h"
#include "ui/gallery/timer_bars.h"
#include "ui/startup/fonts.h"
#include "ui/words/shape_text.h"

namespace gridlens {
namespace {

QLabel* plainLabel(const char* name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

bool needsGpu(const Mistake& mistake) {
    return factsOf(mistake.ways.front().timer).onGpu;
}

QString comparison(double time, double right) {
    const double ratio = std::max(time / right, right / time);
    const QString times = QString::number(ratio, 'f', ratio < 10 ? 1 : 0);
    return time < right ? TimersView::tr("%1× too short").arg(times)
                        : TimersView::tr("%1× as long").arg(times);
}

}  // namespace

TimersView::TimersView(Document& document, MistakeSession& session, QWidget* parent)
    : QWidget(parent),
      document_(document),
      session_(session),
      choices_(new QHBoxLayout),
      ways_(new QButtonGroup(this)),
      code_(plainLabel("timerCode")),
      remark_(plainLabel("timerRemark")),
      bars_(new TimerBars),
      origin_(plainLabel("timerOrigin")),
      measure_(new QPushButton) {
    setObjectName("timers");
    QFont large = monospaceFont();
    large.setPixelSize(15);
    code_->setFont(large);
    code_->setAlignment(Qt::AlignTop);
    code_->setBackgroundRole(QPalette::Base);
    code_->setAutoFillBackground(true);
    code_->setMargin(12);
    code_->setMinimumHeight(7 * code_->fontMetrics().lineSpacing() + 28);
    measure_->setObjectName("measureTimers");
    choices_->addWidget(new QLabel(tr("Host code")));
    choices_->setSpacing(16);
    choices_->addStretch();
    auto* foot = new QHBoxLayout;
    foot->addWidget(origin_, 1);
    foot->addWidget(measure_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(choices_);
    column->addWidget(code_);
    column->addWidget(remark_);
    column->addWidget(bars_, 1);
    column->addLayout(foot);

    connect(&session, &MistakeSession::opened, this, &TimersView::followMistake);
    connect(&session, &MistakeSession::changed, this, &TimersView::refresh);
    connect(&document.runner(), &Runner::machineChanged, this, &TimersView::refresh);
    connect(ways_, &QButtonGroup::idClicked, &session, &MistakeSession::chooseWay);
    connect(measure_, &QPushButton::clicked, this, &TimersView::measure);
    connect(&job_, &LatestJob::runningChanged, this, &TimersView::refresh);
    connect(&job_, &LatestJob::failed, this, [this](const Message& why) {
        trouble_ = wordsFor(why);
        refresh();
    });
}

void TimersView::followMistake() {
    qDeleteAll(ways_->buttons());
    job_.cancel();
    trouble_.clear();
    const Mistake* mistake = session_.mistake();
    if (mistake == nullptr || !mistake->isAboutTiming()) return;
    results_ = recordingOf(*mistake);
    for (int i = 0; i < std::ssize(mistake->ways); ++i) {
        auto* button = new QRadioButton(translated(mistake->ways[i].label));
        button->setObjectName(QStringLiteral("way%1").arg(i));
        ways_->addButton(button, i);
        choices_->insertWidget(i + 1, button);
    }
}

void TimersView::measure() {
    if (job_.isRunning()) return job_.cancel();
    if (ways_->buttons().isEmpty()) return;  // No mistake in timing is open.
    trouble_.clear();
    job_.restart([this, sweep = sweepOf(*session_.mistake())](const Progress& progress,
                                                              const LatestJob::Deliver& deliver) {
        WorkerClient worker = WorkerClient::via({});
        const Results results = gridlens::measure(sweep, worker, {}, progress);
        for (const Point& point : results.points) {
            if (point.whyNoTime) throw Failure(*point.whyNoTime);
        }
        deliver([this, results] {
            results_ = results;
            refresh();
        });
    });
}

QString TimersView::origin() const {
    const Mistake& mistake = *session_.mistake();
    const Machine& machine = results_.machine;
    const QString processor =
        needsGpu(mistake) ? fromUtf8(machine.gpu()->name)
                          : tr("%1, %2 threads").arg(fromUtf8(machine.cpu)).arg(machine.cpuThreads);
    const QString text = results_.origin == Origin::Measured
                             ? tr("Measured here: %1 at %2, on %3.")
                             : tr("Recorded, not measured here: %1 at %2, on %3.");
    return text.arg(fromUtf8(mistake.broken.scene.kernel->id), shapeText(*mistake.timedAt),
                    processor);
}

void TimersView::refresh() {
    const Mistake* mistake = session_.mistake();
    if (mistake == nullptr || ways_->buttons().isEmpty()) return;
    const Way& way = mistake->ways.at(session_.way());
    ways_->button(session_.way())->setChecked(true);
    code_->setText(fromUtf8(way.code).trimmed());
    remark_->setText(translated(way.remark));
    const auto timeOf = [this](const Way& which) {
        return medianOf(results_, which.timer).value();
    };
    const double right = timeOf(mistake->ways.back());
    const Way& wrong = way.right ? mistake->ways.front() : way;
    bars_->setBars({{way.right ? tr("Before, it reported") : tr("This code reports"), timeOf(wrong),
                     comparison(timeOf(wrong), right)},
                    {way.right ? tr("This code reports") : tr("The right figure"),
                     way.right ? timeOf(way) : right,
                     {},
                     true}});
    origin_->setText(trouble_.isEmpty() ? origin() : origin() + u'\n' + trouble_);
    const bool possible = !needsGpu(*mistake) || document_.runner().gpu() != nullptr;
    measure_->setText(job_.isRunning() ? tr("Stop measuring") : tr("Measure here"));
    measure_->setEnabled(possible);
    measure_->setToolTip(possible ? QString() : tr("This computer has no GPU to time."));
}

}  // namespace gridlens
