#pragma once

#include "app/execution/grid_runner.h"
#include "app/runtime/runtime.h"

namespace gridlens::runtime {

/// The warp instructions of its debug form. A library's kernel is not checked, so for that it is a
/// guess.
std::int64_t stepsOf(const CheckHistory& history, const LaunchRecord& launch);

/// Counts a launch, and says whether it gets the debug form's checks. In a loop the first launches
/// are checked, and later ones less and less often.
bool isDueForChecks(CheckHistory& history, const LaunchRecord& launch);

/// Whether this launch has had those checks, or an earlier one that makes the same accesses.
bool wasCheckedForRaces(const CheckHistory& history, const LaunchRecord& launch);

/// For the launch's real run.
decltype(GridPlan::compile) compilerFor(Function& function, const LaunchRecord& launch);

/// The span of each buffer that such a launch writes: empty until one has run. Null if the data
/// may choose its stores.
std::vector<ByteRange>* storesOfSameLaunch(CheckHistory& history, const LaunchRecord& launch);

/// The share of a launch's blocks whose requests are counted. Counting costs several times as much
/// as running.
double shareToCount(CheckHistory& history, const LaunchRecord& launch);

/// Runs the debug form's checks on the memory as it is, which they leave unchanged. `allocations`
/// go with the launch's buffers. Fills in `record.blocksChecked`.
std::vector<Finding> checkBeforeRunning(Function& function, Launch launch,
                                        std::span<Allocation* const> allocations, const Call& call,
                                        LaunchRecord& record, const Progress& progress);

}  // namespace gridlens::runtime
