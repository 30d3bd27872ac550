#include "app/execution/spread_blocks.h"

#include <algorithm>

namespace gridlens {

SpreadBlocks::SpreadBlocks(Dim3 grid, std::int64_t wanted)
    : blocks_(grid.count()), spread_(std::min(blocks_, std::max<std::int64_t>(2, wanted))) {
    const Dim3 corner{grid.x > 1 ? 2 : 1, grid.y > 1 ? 2 : 1, grid.z > 1 ? 2 : 1};
    for (std::int64_t i = 1; i < corner.count() && spread_ < blocks_; ++i) {
        const std::int64_t block = grid.numberOf(corner.at<BlockIndex>(i));
        const auto next = static_cast<std::int64_t>(
            (static_cast<Wide>(block) * (spread_ - 1) + blocks_ - 2) / (blocks_ - 1));
        if (spreadBlock(next) != block)
            neighbours_.push_back({next + std::ssize(neighbours_), block});
    }
}

std::int64_t SpreadBlocks::spreadBlock(std::int64_t index) const {
    if (spread_ == blocks_) return index;
    return static_cast<std::int64_t>(static_cast<Wide>(index) * (blocks_ - 1) / (spread_ - 1));
}

std::int64_t SpreadBlocks::operator()(std::int64_t place) const {
    const auto next = std::ranges::lower_bound(neighbours_, place, {}, &Neighbour::place);
    if (next != neighbours_.end() && next->place == place) return next->block;
    return spreadBlock(place - (next - neighbours_.begin()));
}

}  // namespace gridlens
