#include "app/worker/cpu_forecast.h"

#include <algorithm>
#include <cmath>

#include "app/model/host_data.h"
#include "app/timing/operation.h"
#include "app/timing/sampling.h"

namespace gridlens {
namespace {

constexpr double slowestFlopsPerSecond = 5e7;  // A loop that misses the cache at every step.
constexpr std::int64_t smallestTrialBytes = 1 << 20;
constexpr double tellingSeconds = 0.1;  // Long enough that caches and thread starts do not rule.

/// The same launch with every side halved, as far as the kernel's vectors and patches allow.
Launch halved(const Launch& launch) {
    Dim3 size = launch.size;
    const Kernel& kernel = launch.kernel();
    // A kernel from a file may have no guard, and tiles of any size.
    const std::int64_t step =
        kernel.cpu == nullptr ? 256 : std::max<std::int64_t>(kernel.recipe.vectorWidth, 4);
    for (int axis = 0; axis < 3; ++axis) {
        size[axis] = std::min(size[axis], std::max(size[axis] / 2 / step * step, step));
    }
    return launch.atSize(size);
}

/// The better of two runs, since a stall would be multiplied many times over.
double secondsOf(const Launch& launch, const CpuWork& work, int threads) {
    HostData data = generateData(launch);
    const auto run = work(launch, data, threads);
    return std::min(millisecondsOf(run), millisecondsOf(run)) / 1000;
}

}  // namespace

CpuForecast forecastCpu(const Launch& launch, const CpuWork& work, int threads,
                        double limitSeconds) {
    const auto flops = static_cast<double>(flopsOf(launch));
    if (flops > 0 && flops / slowestFlopsPerSecond <= limitSeconds) return {0, launch};
    std::vector<Launch> ladder{launch};
    while (ladder.back().bufferBytes() > smallestTrialBytes) {
        Launch smaller = halved(ladder.back());
        if (smaller.size == ladder.back().size) break;
        ladder.push_back(std::move(smaller));
    }
    std::ranges::reverse(ladder);

    std::vector<double> seconds;
    for (std::size_t rung = 0; rung + 1 < ladder.size(); ++rung) {
        seconds.push_back(secondsOf(ladder[rung], work, threads));
        if (seconds.size() >= 2 && seconds.back() >= tellingSeconds) break;
    }
    if (seconds.size() < 2) return {0, launch};
    // Doubling the sides makes from twice the work, for a vector, to eight times, for a product.
    const double growth = std::clamp(seconds.back() / seconds[seconds.size() - 2], 2.0, 8.0);
    while (seconds.size() < ladder.size()) seconds.push_back(seconds.back() * growth);

    std::size_t rung = ladder.size() - 1;
    while (rung > 0 && seconds[rung] > limitSeconds) --rung;
    return {seconds.back(), ladder[rung]};
}

}  // namespace gridlens
