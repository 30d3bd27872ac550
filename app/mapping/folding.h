#pragma once

#include "app/model/dim3.h"

namespace gridlens {

/// A place on a flat sheet, in cells.
struct Spot {
    std::int64_t column = 0;
    std::int64_t row = 0;

    bool operator==(const Spot&) const = default;
};

/// Lays the things of a 1D, 2D or 3D extent out on a flat sheet. A long line is folded into rows,
/// and the slices of a volume lie side by side.
class Folding {
public:
    /// A line of more than `longestLine` is folded, into rows of `foldAt` if that is given.
    explicit Folding(Dim3 shape = {}, std::int64_t longestLine = 32, std::int64_t foldAt = 0);

    std::int64_t sliceColumns() const { return slice_.x; }
    std::int64_t sliceRows() const { return slice_.y; }
    std::int64_t columns() const { return slice_.x * across_; }
    std::int64_t rows() const { return slice_.y * divideRoundingUp(slice_.z, across_); }
    std::int64_t slicesAcross() const { return across_; }
    bool isFolded() const { return folded_; }

    Spot spotOf(std::int64_t number) const {
        // In 32 bits, where dividing is several times quicker.
        const std::int64_t line =
            static_cast<std::uint32_t>(number) / static_cast<std::uint32_t>(slice_.x);
        const std::int64_t x = number - line * slice_.x;
        if (slice_.z == 1) return {x, line};
        const std::int64_t z = line / slice_.y;
        return {z % across_ * slice_.x + x, z / across_ * slice_.y + line % slice_.y};
    }

    /// -1 where the sheet is empty.
    std::int64_t numberAt(Spot spot) const;

private:
    Dim3 slice_;
    std::int64_t count_;
    std::int64_t across_ = 1;
    bool folded_;
};

}  // namespace gridlens
