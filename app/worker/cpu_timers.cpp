#include "app/worker/cpu_timers.h"

#include <ctime>

#include "app/timing/sampling.h"
#include "app/timing/statistics.h"
#include "app/worker/cpu_forecast.h"
#include "app/worker/libraries.h"
#include "app/worker/plain_loops.h"

namespace gridlens {
namespace {

/// The system adds a running thread's time to clock() only at its tick, every few milliseconds.
constexpr double clockBatchMilliseconds = 40;

TimedRun byClock(const std::function<void()>& work) {
    return [work] {
        const std::clock_t start = std::clock();
        int repeats = 0;
        for (double spent = 0; spent < clockBatchMilliseconds || std::clock() == start; ++repeats) {
            spent += millisecondsOf(work);
        }
        return static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC / repeats;
    };
}

/// Null if the kernel has nothing for this timer.
CpuWork workFor(const TimingTask& task, Point& point) {
    const Kernel& kernel = task.launch.kernel();
    if (point.timer == Timer::CpuPlainLoop) return cpuWorkOf(plainLoopFor(operationOf(kernel)));
    if (point.timer == Timer::CpuLibrary) {
        const auto call = cpuLibraryCall();
        point.library = call.name;
        return cpuWorkOf(call.work);
    }
    if (kernel.cpu != nullptr) return cpuWorkOf(kernel.cpu);
    if (!task.nativeCode) return nullptr;
    point.cpuCode = {kernel.hostFunction ? kernel.hostFunction->name : "", !kernel.hostFunction};
    return cpuWorkOf(*task.nativeCode);
}

}  // namespace

void timeOnCpu(const TimingTask& task, Workload& workload, Point& point) {
    const Launch& launch = workload.launch();
    const CpuWork version = workFor(task, point);
    if (version == nullptr) {
        point.whyNoTime = message("timing.no-cpu-version", point.kernel);
        return;
    }
    const bool alone = point.timer == Timer::CpuPlainLoop || point.timer == Timer::CpuOneThread;
    const int threads = alone ? 1 : task.cpuThreads;
    const double limit = task.method.cpuLimitSeconds;
    if (const double seconds = forecastCpu(launch, version, threads, limit).seconds;
        seconds > limit) {
        point.whyNoTime =
            message("timing.too-slow", durationText(seconds * 1000, 2), durationText(limit * 1000));
        return;
    }
    std::function<void()> work;
    Method method = task.method;
    const auto warmUp = [&](HostData& data) {
        work = version(launch, data, threads);
        // A run as long as the whole budget has warmed up all that can be.
        if (millisecondsOf(work) >= method.budgetSeconds * 1000) method.warmUps = 1;
    };
    // The user's own code is what a result is compared with, so there is nothing to verify it by.
    if (launch.kernel().cpu == nullptr) {
        warmUp(workload.data());
    } else {
        workload.verify(warmUp);
        point.verifiedAt = launch.size;
    }
    const Samples samples = point.timer == Timer::CpuClock
                                ? sample(method, byClock(work), clockBatchMilliseconds)
                                : sample(method, batched(work));
    samples.giveTo(point);
}

}  // namespace gridlens
