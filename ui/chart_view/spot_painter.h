#pragma once

#include <functional>

#include "ui/chart_view/chart_style.h"

class QPainter;

namespace gridlens {

/// From a chart's coordinates to pixels.
using Placement = std::function<QPointF(QPointF)>;

/// The pixels that a spot covers.
QRectF areaOf(const Chart::Curve& curve, const Chart::Spot& spot, const Placement& place);

/// Paints what lies under the lines: strands, boxes, spreads and the spots' text. Nothing relies on
/// clipping, which Qt's SVG lacks.
void paintSpots(QPainter& painter, const Chart& chart, const ChartStyle& style,
                const Placement& place);

}  // namespace gridlens
