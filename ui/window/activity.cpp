#include "ui/window/activity.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

#include "ui/document/simulation.h"
#include "ui/window/tab_corner.h"

namespace gridlens {

Activity::Activity(Simulation& simulation, LatestJob& errand, QWidget* parent)
    : QWidget(parent),
      simulation_(simulation),
      errand_(errand),
      text_(new QLabel),
      busy_(new QWidget),
      progress_(new QProgressBar) {
    text_->setObjectName("activity");
    text_->setTextFormat(Qt::PlainText);
    text_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress_->setFixedSize(120, 16);
    auto* stop = new QToolButton;
    stop->setObjectName("stopActivity");
    stop->setText(tr("Stop"));
    auto* inner = new QHBoxLayout(busy_);
    inner->setContentsMargins({});
    inner->addWidget(progress_);
    inner->addWidget(stop);
    busy_->hide();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->addWidget(text_, 1);
    layout->addWidget(busy_);
    setFixedHeight(stop->sizeHint().height());

    auto* delay = new QTimer(this);
    delay->setSingleShot(true);
    delay->setInterval(250);
    const auto changed = [this, delay] { busy_->isVisible() ? refresh() : delay->start(); };
    const auto progressed = [this](double share) {
        progress_->setRange(0, 100);
        progress_->setValue(static_cast<int>(share * 100));
    };
    connect(delay, &QTimer::timeout, this, &Activity::refresh);
    connect(&simulation, &Simulation::activityChanged, this, changed);
    connect(&errand, &LatestJob::runningChanged, this, changed);
    connect(&simulation, &Simulation::checkProgressed, this, progressed);
    connect(&errand, &LatestJob::progressed, this, progressed);
    connect(stop, &QToolButton::clicked, this,
            [this] { errand_.isRunning() ? errand_.cancel() : simulation_.cancel(); });
}

QSize Activity::sizeHint() const {
    return {roomInCorner(*this), height()};
}

void Activity::tell(const QString& news) {
    busy_->hide();
    text_->setText(news);
}

void Activity::refresh() {
    const QString doing = errand_.isRunning()        ? errandName_
                          : simulation_.isDrawing()  ? tr("Running the blocks in view…")
                          : simulation_.isChecking() ? tr("Checking the launch…")
                                                     : QString();
    if (doing.isEmpty() && busy_->isHidden()) return;
    if (doing != text_->text()) progress_->setRange(0, 0);
    text_->setText(doing);
    busy_->setVisible(!doing.isEmpty());
}

}  // namespace gridlens
