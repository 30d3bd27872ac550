#pragma once

#include <QLineF>
#include <QRectF>

#include <optional>
#include <vector>

namespace gridlens {

/// Finds room for the labels of symbols, clear of symbols, lines and each other. All in pixels.
class LabelPlaces {
public:
    /// The distance from a symbol's centre to its label. It leaves room for a joining line.
    static constexpr double gap = 16;

    explicit LabelPlaces(const QRectF& bounds) : bounds_(bounds) {}

    void avoid(const QRectF& area) { areas_.push_back(area); }
    void avoid(const QLineF& line) { lines_.push_back(line); }

    /// Reserves a free place for a label to the right or left of its symbol, or a little lower.
    std::optional<QRectF> claim(QPointF symbol, QSizeF size);

private:
    bool isFree(const QRectF& place) const;

    QRectF bounds_;
    std::vector<QRectF> areas_;
    std::vector<QLineF> lines_;
};

}  // namespace gridlens
