#pragma once

#include <vector>

#include "app/model/dim3.h"

namespace gridlens {

/// Some of a grid's blocks, in ascending order, for a launch that is too long to check whole. They
/// are spread evenly, from the first to the last, where overruns are. The first block's neighbours
/// are among them too, since most races between blocks are between neighbours.
class SpreadBlocks {
public:
    /// About `wanted` blocks, or all of the grid's if it has no more.
    SpreadBlocks(Dim3 grid, std::int64_t wanted);

    std::int64_t count() const { return spread_ + std::ssize(neighbours_); }
    /// The number of the block at a place, from 0 to count() - 1.
    std::int64_t operator()(std::int64_t place) const;

private:
    __extension__ using Wide = __int128;

    struct Neighbour {
        std::int64_t place = 0;
        std::int64_t block = 0;
    };

    std::int64_t spreadBlock(std::int64_t index) const;

    std::int64_t blocks_;
    std::int64_t spread_;
    std::vector<Neighbour> neighbours_;  ///< Those that the even spread misses.
};

}  // namespace gridlens
