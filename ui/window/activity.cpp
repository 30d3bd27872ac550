#include "ui/window/activity.h"

#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

#include "ui/theme/controls.h"
#include "ui/window/tab_corner.h"
#include "ui/workspace/workspace.h"

namespace gridlens {

Activity::Activity(Workspace& workspace)
    : workspace_(workspace),
      text_(makeLine("activity")),
      busy_(new QWidget),
      progress_(new QProgressBar) {
    Simulation& simulation = workspace.document().simulation();
    LatestJob& fileJob = workspace.fileJob();
    keepSmall(*this);
    text_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    progress_->setFixedSize(120, 16);
    auto* stop = named("stopActivity", new QToolButton);
    stop->setText(tr("Stop"));
    makeRow(busy_, {progress_, stop});
    busy_->hide();
    makeRow(this, {{text_, 1}, busy_}, {.margins = {0, 0, 6, 0}});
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
    connect(&fileJob, &LatestJob::runningChanged, this, changed);
    connect(&simulation, &Simulation::checkProgressed, this, progressed);
    connect(&fileJob, &LatestJob::progressed, this, progressed);
    connect(stop, &QToolButton::clicked, this,
            [&] { fileJob.isRunning() ? fileJob.cancel() : simulation.cancel(); });
    connect(&workspace, &Workspace::announced, this, [this](const QString& news) {
        busy_->hide();
        text_->setText(news);
    });
    delay->start();
}

QSize Activity::sizeHint() const {
    return {roomInCorner(*this), height()};
}

void Activity::refresh() {
    const Simulation& simulation = workspace_.document().simulation();
    const QString doing = workspace_.fileJob().isRunning() ? workspace_.fileJobName()
                          : simulation.isDrawing()         ? tr("Running the blocks in view…")
                          : simulation.isChecking()        ? tr("Checking the launch…")
                                                           : QString();
    if (doing.isEmpty() && busy_->isHidden()) return;
    if (doing != text_->text()) progress_->setRange(0, 0);
    text_->setText(doing);
    busy_->setVisible(!doing.isEmpty());
}

}  // namespace gridlens
