#pragma once

#include "app/execution/prepared_launch.h"

namespace gridlens {

/// Who touched which cell of the buffers, in a launch that is small enough to list.
struct AccessList {
    static constexpr std::int64_t mostThreads = 1 << 16;
    static constexpr std::int64_t mostAccesses = 1 << 22;

    struct Touches {
        ThreadNumber writer = ThreadNumber::None;  ///< The lowest thread; likewise `reader`.
        ThreadNumber reader = ThreadNumber::None;
        std::int64_t reads = 0;
    };

    std::map<MatrixCell, Touches> cells;
    std::int64_t idleThreads = 0;
    std::int64_t reads = 0;
    std::int64_t writes = 0;
};

/// Runs every block. Throws a Failure if the launch is too large.
AccessList listAccesses(const PreparedLaunch& prepared, const Progress& progress = {});

}  // namespace gridlens
