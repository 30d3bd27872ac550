#include "ui/window/panes.h"

#include <QSettings>
#include <QTimer>

#include <algorithm>
#include <utility>

namespace gridlens {
namespace {

constexpr double leastShareForLesson = 0.15;
constexpr double lessonShareOfSlide = 0.365;
constexpr double rightShareInLargeType = 0.22;
// Of a slide's height. A band is about five lines, and a dock alone has room for a warp's request.
constexpr double bandShare = 0.2;
constexpr double loneDockShare = 0.225;
constexpr double tallBandShare = 0.45;

int part(double share, int whole) {
    return qRound(share * whole);
}

double extraForProgram(const PanePlan& plan) {
    return plan.wideSource ? 0.08 : 0;
}

void place(QSplitter& splitter, QWidget* widget) {
    if (widget->parentWidget() != &splitter) splitter.addWidget(widget);
}

/// Its parts grow alike, and the one at `kept` cannot be dragged shut.
QSplitter* splitterOf(Qt::Orientation orientation, const QList<QWidget*>& parts, int kept = 0) {
    auto* splitter = new QSplitter(orientation);
    for (QWidget* each : parts) {
        splitter->addWidget(each);
        splitter->setStretchFactor(splitter->count() - 1, 1);
    }
    splitter->setCollapsible(kept, false);
    return splitter;
}

}  // namespace

Panes::Panes(const Parts& parts, Shares& shares)
    : QSplitter(Qt::Vertical),
      parts_(parts),
      left_(splitterOf(Qt::Vertical, {parts.lesson, parts.source})),
      middle_(splitterOf(Qt::Vertical, {parts.views})),
      shares_(shares) {
    columns_ = splitterOf(Qt::Horizontal, {left_, middle_, parts.inspectors}, 1);
    columns_->setObjectName("columns");
    addWidget(columns_);
    addWidget(parts.dock);
    setCollapsible(0, false);
    left_->setStretchFactor(0, 0);
    for (QSplitter* splitter : {static_cast<QSplitter*>(this), columns_})
        connect(splitter, &QSplitter::splitterMoved, this, &Panes::noteDrag);
}

void Panes::arrange(const PanePlan& plan) {
    if (std::exchange(plan_, plan) == plan) return;
    place(plan.asSlide ? *middle_ : *left_, parts_.source);
    place(plan.asSlide ? *left_ : *columns_, parts_.inspectors);
    place(plan.asSlide ? *middle_ : *this, parts_.dock);
    parts_.source->setVisible(plan.source);
    parts_.inspectors->setVisible(plan.inspectors);
    parts_.dock->setVisible(plan.dock);
    left_->setVisible(plan.lesson || plan.source);
    columns_->setCollapsible(0, !plan.lesson);
    if (plan.lesson && shares_.left < leastShareForLesson) shares_.left = Shares().left;
    shareOut();
    // And again, once the panels' minimum sizes have followed a change of type.
    QTimer::singleShot(0, this, &Panes::shareOut);
}

void Panes::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    shareOut();
}

void Panes::shareOut() {
    if (plan_.asSlide) {
        const int left = part(lessonShareOfSlide, width());
        columns_->setSizes({left, width() - left});
        const int source =
            plan_.source ? part(plan_.tallSource ? tallBandShare : bandShare, height()) : 0;
        const int dock = plan_.dock ? part(plan_.source ? bandShare : loneDockShare, height()) : 0;
        return middle_->setSizes({height() - source - dock, source, dock});
    }
    const int dock = part(shares_.dock, height());
    setSizes({height() - dock, dock});
    const int left = left_->isHidden() ? 0 : part(shares_.left + extraForProgram(plan_), width());
    const double rightShare = plan_.largeType ? rightShareInLargeType : shares_.right;
    const int right = plan_.inspectors ? part(rightShare, width()) : 0;
    columns_->setSizes({left, width() - left - right, right});
}

void Panes::noteDrag() {
    if (plan_.largeType) return;
    const QList<int> widths = columns_->sizes();
    if (!left_->isHidden())
        shares_.left = std::max(0.0, 1.0 * widths[0] / width() - extraForProgram(plan_));
    if (plan_.inspectors) shares_.right = static_cast<double>(widths[2]) / width();
    if (plan_.dock) shares_.dock = static_cast<double>(sizes()[1]) / height();
}

void Panes::fitLesson(int wanted) {
    const int room = left_->height() - left_->handleWidth();
    const int forOther = left_->widget(1)->minimumSizeHint().height();
    // In large type the lesson may need all of it.
    const bool alone = wanted > room - forOther && plan_.largeType;
    const int taken = alone ? room : std::min(wanted, room - forOther);
    left_->setSizes({taken, room - taken});
}

void Panes::save(QSettings& settings) const {
    settings.setValue("leftShare", shares_.left);
    settings.setValue("rightShare", shares_.right);
    settings.setValue("dockShare", shares_.dock);
}

void Panes::restore(const QSettings& settings) {
    shares_.left = settings.value("leftShare", shares_.left).toDouble();
    shares_.right = settings.value("rightShare", shares_.right).toDouble();
    shares_.dock = settings.value("dockShare", shares_.dock).toDouble();
    shareOut();
}

}  // namespace gridlens
