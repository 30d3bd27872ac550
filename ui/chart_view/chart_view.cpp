#include "ui/chart_view/chart_view.h"

#include <QMouseEvent>
#include <QToolTip>

#include "ui/chart_view/datum_painter.h"
#include "ui/chart_view/plain_tip.h"
#include "ui/theme/controls.h"

namespace gridlens {

ChartView::ChartView(QWidget* parent) : QWidget(parent), plot_(this) {
    setMinimumSize(320, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
    for (const auto type : {QEvent::PaletteChange, QEvent::FontChange, QEvent::Resize})
        onEvent(this, type, [this] { redraw(); });
}

void ChartView::setChart(Chart chart) {
    chart_ = std::move(chart);
    setAccessibleName(chart_.title);
    redraw();
}

QRectF ChartView::spotArea(std::size_t curve, std::size_t datum) const {
    const Chart::Curve& owner = chart_.curves.at(curve);
    return areaOf(owner, owner.points.at(datum), [this](QPointF at) { return plot_.place(at); });
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const Chart::Datum* datum = datumAt(event->position());
    const Chart::Curve* entry = legendEntryAt(event->pos());
    const bool opens = datum != nullptr && datum->launch;
    QString tip = datum != nullptr ? datum->details : QString();
    if (opens) tip += u'\n' + tr("Click to open this launch on the map.");
    if (entry != nullptr) {
        tip = entry->meaning + u'\n' + (entry->shown ? tr("Click to hide.") : tr("Click to show."));
    }
    setCursor(opens || entry != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(), asPlainTip(tip.trimmed()), this);
}

/// The signals carry copies, since whoever listens may replace the chart.
void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    if (const Chart::Curve* entry = legendEntryAt(event->pos())) {
        Q_EMIT curveToggled(QString(entry->id), !entry->shown);
    } else if (const Chart::Datum* datum = datumAt(event->position()); datum && datum->launch) {
        Q_EMIT launchChosen(TimedLaunch(*datum->launch));
    }
}

void ChartView::redraw() {
    plot_.show(chart_, ChartStyle{palette(), font(), width()}.fitted(chart_, height()), height());
}

/// Of overlapping symbols or boxes, the one whose middle is nearest.
const Chart::Datum* ChartView::datumAt(QPointF pixel) const {
    const Chart::Datum* nearest = nullptr;
    double least = 0;
    for (std::size_t curve = 0; curve < chart_.curves.size(); ++curve) {
        if (!chart_.curves[curve].shown) continue;
        const auto& datums = chart_.curves[curve].points;
        for (std::size_t datum = 0; datum < datums.size(); ++datum) {
            const QRectF area = spotArea(curve, datum).adjusted(-1, 0, 1, 0);
            if (datums[datum].details.isEmpty() || !area.contains(pixel)) continue;
            const double distance = QLineF(area.center(), pixel).length();
            if (nearest != nullptr && distance >= least) continue;
            nearest = &datums[datum];
            least = distance;
        }
    }
    return nearest;
}

const Chart::Curve* ChartView::legendEntryAt(QPoint pixel) const {
    for (std::size_t curve = 0; curve < chart_.curves.size(); ++curve) {
        if (legendEntry(curve).contains(pixel)) return &chart_.curves[curve];
    }
    return nullptr;
}

}  // namespace gridlens
