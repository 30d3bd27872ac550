#pragma once

#include <span>

#include "app/timing/results.h"
#include "app/timing/statistics.h"

namespace gridlens {

/// The points of one run that differ only in size: one line on a chart.
struct Series {
    struct Value {
        Dim3 size;
        double milliseconds;  ///< The median.
        Summary summary;
        std::size_t point = 0;  ///< Its place in its run's points.
    };

    std::size_t run = 0;  ///< Which of the results it comes from.
    std::string kernel;
    Timer timer = Timer::CpuOneThread;
    std::optional<Dim3> block;
    std::vector<Value> values;  ///< From the fewest cells up. Only points that have a time.
    CpuCode cpuCode;
};

/// In the order of their first points.
std::vector<Series> seriesOf(std::span<const Results> runs);

/// Where a GPU series overtakes the CPU for good. The CPU is the fastest CPU series of the same run
/// and kernel at each size.
struct Crossover {
    enum class Kind : std::uint8_t { EndsBehind, AlwaysAhead, Overtakes };

    Kind kind = Kind::Overtakes;
    Dim3 lastBehind;  ///< These four are for Overtakes.
    Dim3 firstAhead;
    double cells = 0;  ///< Where the two lines meet on logarithmic axes.
    double milliseconds = 0;
    Dim3 largest;        ///< The largest size that both were timed at.
    double speedUp = 0;  ///< The CPU's time over the GPU's, there.
};

/// Nothing if `gpu` is not on a GPU, is only forComparison, or shares no size with a CPU series.
/// `cpuRun` takes the CPU from another run, such as this computer's against a recorded GPU:
/// whatever shows that result must say that it spans two machines.
std::optional<Crossover> crossoverOf(const Series& gpu, std::span<const Series> all,
                                     std::optional<std::size_t> cpuRun = std::nullopt);

}  // namespace gridlens
