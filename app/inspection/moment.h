#pragma once

#include "app/inspection/block_order.h"
#include "app/inspection/recording.h"

namespace gridlens {

enum class StepSize : std::uint8_t { Access, Warp, Barrier, Block };

/// A point in a playback: the blocks before `turn` are done, and so is part of that one.
struct Moment {
    BlockOrder order{1};
    std::int64_t turn = 0;
    std::shared_ptr<const Recording> recording;
    int event = -1;  ///< The one that has just happened, or -1 before the block's first.

    int lastEvent() const { return static_cast<int>(recording->events.size()) - 1; }
    const Event* current() const { return event >= 0 ? &recording->events[event] : nullptr; }
    bool atStart() const { return turn == 0 && event < 0; }
    bool atEnd() const { return turn == order.blocks() - 1 && event == lastEvent(); }
    /// From 0 to 1 over the whole launch.
    double share() const;
    std::uint32_t requestsDone() const;
};

/// The moment at a share of the way through. These run a block unless `from` has it already.
Moment momentAt(const PreparedLaunch& prepared, const Moment& from, double share,
                const Progress& progress = {});
Moment stepped(const PreparedLaunch& prepared, Moment from, StepSize stepSize, bool forwards,
               const Progress& progress = {});

}  // namespace gridlens
