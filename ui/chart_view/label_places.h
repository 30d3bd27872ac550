#pragma once

#include <QLineF>
#include <QRectF>

#include <optional>
#include <vector>

namespace gridlens {

/// Finds room for the labels of symbols, clear of symbols, lines and each other. All in pixels.
class LabelPlaces {
public:
    /// From a symbol's middle to its label, which leaves room for a line between them.
    static constexpr double gap = 16;

    explicit LabelPlaces(const QRectF& bounds) : bounds_(bounds) {}

    void avoid(const QRectF& area) { areas_.push_back(area); }
    void avoid(const QLineF& line) { lines_.push_back(line); }

    /// Level with the symbol if that is free, or else a little lower, on its right or its left.
    std::optional<QRectF> claim(QPointF symbol, QSizeF size);

private:
    bool isFree(const QRectF& place) const;

    QRectF bounds_;
    std::vector<QRectF> areas_;
    std::vector<QLineF> lines_;
};

}  // namespace gridlens
