#include "ui/chart_view/label_places.h"

#include <algorithm>

namespace gridlens {
namespace {

/// A line that passes through a rectangle meets one of its diagonals.
bool crosses(const QLineF& line, const QRectF& area) {
    return line.intersects({area.topLeft(), area.bottomRight()}) == QLineF::BoundedIntersection ||
           line.intersects({area.bottomLeft(), area.topRight()}) == QLineF::BoundedIntersection;
}

}  // namespace

std::optional<QRectF> LabelPlaces::claim(QPointF symbol, QSizeF size) {
    for (const double left : {gap, -gap - size.width()}) {
        for (const double top : {-0.5, -0.2, 0.1}) {
            const QRectF place(symbol + QPointF(left, top * size.height()), size);
            if (!isFree(place)) continue;
            avoid(place);
            return place;
        }
    }
    return std::nullopt;
}

bool LabelPlaces::isFree(const QRectF& place) const {
    return bounds_.contains(place) &&
           std::ranges::none_of(areas_,
                                [&](const QRectF& area) { return area.intersects(place); }) &&
           std::ranges::none_of(lines_, [&](const QLineF& line) { return crosses(line, place); });
}

}  // namespace gridlens
