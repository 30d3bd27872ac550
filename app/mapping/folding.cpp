#include "app/mapping/folding.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gridlens {

Folding::Folding(Dim3 shape, std::int64_t longestLine, std::int64_t foldAt)
    : slice_(shape), count_(shape.count()), folded_(shape.axes() == 1 && shape.x > longestLine) {
    if (folded_) {
        const auto side = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(count_)));
        slice_.x = foldAt > 0 ? foldAt : std::max<std::int64_t>(longestLine, std::bit_ceil(side));
        slice_.y = divideRoundingUp(count_, slice_.x);
    }
    const double square =
        std::sqrt(static_cast<double>(shape.z * shape.y) / static_cast<double>(shape.x));
    across_ = std::clamp<std::int64_t>(std::llround(std::ceil(square)), 1, shape.z);
    across_ = divideRoundingUp(shape.z, divideRoundingUp(shape.z, across_));
}

std::int64_t Folding::numberAt(Spot spot) const {
    if (spot.column < 0 || spot.row < 0 || spot.column >= columns()) return -1;
    std::int64_t number = spot.row * slice_.x + spot.column;
    if (slice_.z > 1) {
        const std::int64_t z = spot.row / slice_.y * across_ + spot.column / slice_.x;
        number = slice_.numberOf(Cell{spot.column % slice_.x, spot.row % slice_.y, z});
    }
    return number < count_ ? number : -1;
}

}  // namespace gridlens
