#include "app/mistakes/figures.h"

#include <algorithm>

#include "app/timing/recorded.h"
#include "app/timing/statistics.h"

namespace gridlens {

Sweep sweepOf(const Mistake& mistake) {
    Sweep sweep{
        .kernels = {mistake.broken.scene.kernel}, .sizes = {mistake.timedAt.value()}, .timers = {}};
    for (const Way& way : mistake.ways) sweep.timers.push_back(way.timer);
    if (sweep.timers.empty())
        sweep.timers = {Timer::CpuAllThreads, Timer::GpuKernel, Timer::HostUnsynchronized};
    std::ranges::sort(sweep.timers);
    return sweep;
}

Results recordingOf(const Mistake& mistake) {
    const Sweep sweep = sweepOf(mistake);
    for (const Results& run : recordedFor(sweep).runs) {
        if (std::ranges::all_of(sweep.timers,
                                [&](Timer timer) { return medianOf(run, timer).has_value(); }))
            return run;
    }
    throw Failure(message("chart.no-timers"));
}

std::optional<double> medianOf(const Results& results, Timer timer) {
    const auto point = std::ranges::find(results.points, timer, &Point::timer);
    if (point == results.points.end() || !point->hasTime()) return std::nullopt;
    return summarise(point->milliseconds).median;
}

}  // namespace gridlens
