#pragma once

#include "app/runtime/runtime.h"

/// Whether a program leaves results unwritten. One launch cannot tell, since the next may write
/// the rest, or the rest may never be used.
namespace gridlens::runtime {

/// Before a launch runs: notes on its allocations what a larger launch would write. `allocations`
/// go with the launch's buffers, and `findings` are the launch's own.
void recordMissedCells(const PreparedLaunch& prepared, const Function& function,
                       std::span<Allocation* const> allocations,
                       const std::vector<Finding>& findings, const Call& call, bool isChild);

/// Likewise notes the ends of inputs that the launch's `findings` say it does not read.
void recordUnreadTails(Recorder& recorder, const LaunchRecord& launch,
                       std::span<Allocation* const> allocations,
                       const std::vector<Finding>& findings, const Call& call);

/// A copy or a memset has given these bytes new contents. Cells that a launch missed there no
/// longer matter if nothing has used them, as after a warm-up.
void forgetMissedCells(Allocation& allocation, ByteRange range);

/// Reports unwritten results and unread inputs, when the allocation is freed or the program ends.
void judgeUnwritten(Runtime& runtime, Allocation& allocation);

}  // namespace gridlens::runtime
