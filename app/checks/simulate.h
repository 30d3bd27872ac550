#pragma once

#include "app/costs/counters.h"
#include "app/model/host_data.h"

namespace gridlens {

/// The most warp instructions that a whole run may need: about a quarter of an hour on two cores.
constexpr std::int64_t mostStepsInRun = 100'000'000'000;

/// Runs the optimised form on `data`, with the result of running the blocks in linear order. A
/// fault throws a Failure with Blame::Kernel. `counter` may be null.
void simulateAndCount(const Launch& launch, HostData& data, CostCounter* counter,
                      const Progress& progress);

/// The simulator as an Executor.
inline void simulate(const Launch& launch, HostData& data, const Progress& progress) {
    simulateAndCount(launch, data, nullptr, progress);
}

/// Throws a Failure if the launch is past `mostStepsInRun`, judging by its first block.
void requireSimulable(const Launch& launch, const Progress& progress = {});

}  // namespace gridlens
