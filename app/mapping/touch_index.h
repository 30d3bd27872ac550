#pragma once

#include "app/execution/prepared_launch.h"

namespace gridlens {

/// For each tile of each buffer, a box around the blocks that touched it. Its size is bounded
/// whatever the launch, and replaying a box's blocks finds every access to the tile.
class TouchIndex : public sim::Observer {
public:
    explicit TouchIndex(const PreparedLaunch& prepared);

    void onBlockStart(BlockIndex block) override;
    void onAccess(const sim::Access& access) override;
    void absorb(const TouchIndex& other);

    /// The numbers of the blocks that may touch any of these cells, ascending.
    std::vector<std::int64_t> blocksNear(int buffer, std::span<const std::int64_t> cells) const;
    std::int64_t cellsPerTile(int buffer) const {
        return std::int64_t{1} << buffers_[buffer].shift;
    }

private:
    using Place = std::array<std::int32_t, 3>;

    struct Box {
        Place low{INT32_MAX, INT32_MAX, INT32_MAX};
        Place high{-1, -1, -1};

        void include(const Box& other);
        auto operator<=>(const Box&) const = default;
    };

    struct Tiles {
        int shift = 0;
        std::vector<Box> boxes;
    };

    std::vector<Matrix> matrices_;
    Dim3 grid_;
    std::vector<Tiles> buffers_;
    Box block_;
};

}  // namespace gridlens
