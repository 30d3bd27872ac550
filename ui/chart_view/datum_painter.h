#pragma once

#include <functional>

#include "ui/chart_view/chart_style.h"

class QPainter;

namespace gridlens {

/// From a chart's coordinates to pixels.
using Placement = std::function<QPointF(QPointF)>;

/// The pixels that a datum covers.
QRectF areaOf(const Chart::Curve& curve, const Chart::Datum& datum, const Placement& place);

/// Paints what lies under the lines: single runs, boxes, spreads and labels. Nothing relies on
/// clipping, which Qt's SVG lacks.
void paintData(QPainter& painter, const Chart& chart, const ChartStyle& style,
               const Placement& place);

}  // namespace gridlens
