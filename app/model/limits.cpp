#include "app/model/limits.h"

namespace gridlens {

std::optional<Message> brokenLimit(Dim3 grid, Dim3 block, std::int64_t sharedBytes,
                                   std::int64_t mostSharedBytes) {
    if (block.count() == 0) return message("launch.empty-block", block);
    if (block.count() > maxThreadsPerBlock) {
        return message("launch.block-threads", block, block.count(), maxThreadsPerBlock);
    }
    if (block.z > maxBlock.z) return message("launch.block-depth", block.z, maxBlock.z);
    if (grid.count() == 0) return message("launch.empty-grid", grid);
    for (int axis = 0; axis < 3; ++axis) {
        if (grid[axis] > maxGrid[axis]) {
            return message("launch.grid-axis", std::string(1, "xyz"[axis]), grid[axis],
                           maxGrid[axis]);
        }
    }
    if (sharedBytes > mostSharedBytes) {
        return message("launch.shared-bytes", sharedBytes, mostSharedBytes);
    }
    return std::nullopt;
}

}  // namespace gridlens
