#pragma once

#include <QCoreApplication>

#include "app/inspection/recording.h"

namespace gridlens {

/// One warp's request, with all that is needed to draw it.
struct WarpRequest {
    Q_DECLARE_TR_FUNCTIONS(gridlens::WarpRequest)

public:
    WarpRequest(const PreparedLaunch& prepared, BlockIndex inBlock, const Event& made,
                ThreadNumber selected);

    /// Which warp accesses which matrix, and on which line.
    QString title() const;
    /// The request's cost in sectors or wavefronts.
    QString summary() const;
    /// A sector's byte offset, or a shared word's, as the source would index it.
    QString cellAt(std::int64_t offset) const;
    int bankOf(int lane) const;

    Event event;
    Matrix matrix;
    QString block;
    int threads = warpSize;  ///< The last warp of a block may have fewer than it has lanes.
    int selectedLane = -1;
    std::vector<std::int64_t> sectors;       ///< Their numbers, ascending. For global memory.
    std::array<int, warpSize> wavefronts{};  ///< Each lane's. For shared memory.
};

}  // namespace gridlens
