#include "app/mapping/touch_index.h"

#include <set>

#include "app/execution/cell_runs.h"
#include "app/execution/sparse_bits.h"

namespace gridlens {

void TouchIndex::Box::include(const Box& other) {
    for (int axis = 0; axis < 3; ++axis) {
        low[axis] = std::min(low[axis], other.low[axis]);
        high[axis] = std::max(high[axis], other.high[axis]);
    }
}

TouchIndex::TouchIndex(const PreparedLaunch& prepared)
    : matrices_(prepared.matrices()), grid_(prepared.launch().grid) {
    constexpr int tileBits = 15;
    for (const Buffer& buffer : prepared.launch().buffers) {
        const auto last = static_cast<std::uint64_t>(buffer.cells() - 1);
        const int shift = std::max(5, static_cast<int>(std::bit_width(last)) - tileBits);
        buffers_.push_back({shift, std::vector<Box>((last >> shift) + 1)});
    }
}

void TouchIndex::onBlockStart(BlockIndex block) {
    for (int axis = 0; axis < 3; ++axis)
        block_.low[axis] = block_.high[axis] = static_cast<std::int32_t>(block[axis]);
}

void TouchIndex::onAccess(const sim::Access& access) {
    if (access.lanes == 0 || access.region->kind != sim::RegionKind::Allocation) return;
    Tiles& tiles = buffers_[access.region->index];
    forEachCellRun(access, matrices_[access.region->index],
                   [&](std::int64_t first, std::int64_t count, int /*lane*/) {
                       for (auto tile = first >> tiles.shift;
                            tile <= (first + count - 1) >> tiles.shift; ++tile)
                           tiles.boxes[tile].include(block_);
                   });
}

void TouchIndex::absorb(const TouchIndex& other) {
    for (std::size_t buffer = 0; buffer < buffers_.size(); ++buffer) {
        auto& boxes = buffers_[buffer].boxes;
        for (std::size_t tile = 0; tile < boxes.size(); ++tile)
            boxes[tile].include(other.buffers_[buffer].boxes[tile]);
    }
}

std::vector<std::int64_t> TouchIndex::blocksNear(int buffer,
                                                 std::span<const std::int64_t> cells) const {
    const Tiles& tiles = buffers_[buffer];
    std::set<Box> boxes;
    for (const auto cell : cells) boxes.insert(tiles.boxes[cell >> tiles.shift]);
    SparseBits chosen(grid_.count());
    for (const auto& [low, high] : boxes) {
        for (std::int64_t z = low[2]; z <= high[2]; ++z) {
            for (std::int64_t y = low[1]; y <= high[1]; ++y) {
                chosen.set(grid_.numberOf(BlockIndex{low[0], y, z}), high[0] - low[0] + 1);
            }
        }
    }
    std::vector<std::int64_t> blocks;
    for (auto block = chosen.next(true); block < chosen.size();
         block = chosen.next(true, block + 1))
        blocks.push_back(block);
    return blocks;
}

}  // namespace gridlens
