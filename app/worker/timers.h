#pragma once

#include <functional>

#include "app/model/native_code.h"
#include "app/timing/results.h"
#include "app/worker/gpu.h"

namespace gridlens {

/// What every timer of one request is given.
struct TimingTask {
    Launch launch;
    Method method;
    int cpuThreads = 1;
    std::function<Gpu&()> gpu;  ///< Opens it, or throws why there is none.
    std::optional<NativeCode> nativeCode;
};

/// Verifies and times the launch on seeded random inputs, and hands over a point for each timer.
/// A fault or a wrong result is thrown as a Failure, so it never gets a time.
void runTimers(const TimingTask& task, const std::vector<Timer>& timers,
               const std::function<void(const Point&)>& onPoint);

}  // namespace gridlens
