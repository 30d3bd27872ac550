#include "app/timing/series.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

namespace gridlens {
namespace {

/// The GPU against the CPU at one size.
struct Race {
    Dim3 size;
    double gpu = 0;
    std::map<Timer, double> cpus;

    double bestCpu() const { return std::ranges::min(std::views::values(cpus)); }
};

std::vector<Race> racesOf(const Series& gpu, std::span<const Series> all, std::size_t cpuRun) {
    std::vector<Race> races;
    for (const Series::Value& value : gpu.values) {
        Race race{value.size, value.milliseconds};
        for (const Series& cpu : all) {
            const bool rival = cpu.run == cpuRun && cpu.kernel == gpu.kernel;
            if (!rival || factsOf(cpu.timer).onGpu || factsOf(cpu.timer).forComparison) continue;
            const auto same = std::ranges::find(cpu.values, race.size, &Series::Value::size);
            if (same != cpu.values.end()) race.cpus[cpu.timer] = same->milliseconds;
        }
        if (!race.cpus.empty()) races.push_back(std::move(race));
    }
    return races;
}

/// How far from one size to the next, 0 to 1, the GPU's line passes the last of the CPU's lines.
double meetingShare(const Race& before, const Race& after) {
    double latest = 0;
    for (const auto& [timer, cpu] : before.cpus) {
        if (cpu >= before.gpu || !after.cpus.contains(timer)) continue;
        const double lag = std::log(before.gpu / cpu);
        const double lead = std::log(after.cpus.at(timer) / after.gpu);
        latest = std::max(latest, lag / (lag + lead));
    }
    return latest;
}

}  // namespace

std::vector<Series> seriesOf(std::span<const Results> runs) {
    std::vector<Series> all;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        for (std::size_t place = 0; place < runs[run].points.size(); ++place) {
            const Point& point = runs[run].points[place];
            if (!point.hasTime()) continue;
            auto series = std::ranges::find_if(all, [&](const Series& other) {
                return other.run == run && other.kernel == point.kernel &&
                       other.timer == point.timer && other.block == point.block;
            });
            if (series == all.end()) {
                series = all.insert(
                    series, {run, point.kernel, point.timer, point.block, {}, point.cpuCode});
            }
            const Summary summary = summaryOf(point);
            series->values.push_back({point.size, summary.median, summary, place});
        }
    }
    for (Series& series : all) {
        std::ranges::stable_sort(series.values, {},
                                 [](const Series::Value& value) { return value.size.count(); });
    }
    return all;
}

std::optional<Crossover> crossoverOf(const Series& gpu, std::span<const Series> all,
                                     std::optional<std::size_t> cpuRun) {
    if (!factsOf(gpu.timer).onGpu || factsOf(gpu.timer).forComparison) return std::nullopt;
    const auto races = racesOf(gpu, all, cpuRun.value_or(gpu.run));
    if (races.empty()) return std::nullopt;
    Crossover crossover{.largest = races.back().size,
                        .speedUp = races.back().bestCpu() / races.back().gpu};
    std::size_t ahead = races.size();
    while (ahead > 0 && races[ahead - 1].gpu < races[ahead - 1].bestCpu()) --ahead;
    if (ahead == 0 || ahead == races.size()) {
        crossover.kind = ahead == 0 ? Crossover::Kind::AlwaysAhead : Crossover::Kind::EndsBehind;
        return crossover;
    }
    const Race& before = races[ahead - 1];
    const Race& after = races[ahead];
    const auto between = [share = meetingShare(before, after)](double from, double to) {
        return from * std::pow(to / from, share);
    };
    crossover.lastBehind = before.size;
    crossover.firstAhead = after.size;
    crossover.cells =
        between(static_cast<double>(before.size.count()), static_cast<double>(after.size.count()));
    crossover.milliseconds = between(before.gpu, after.gpu);
    return crossover;
}

}  // namespace gridlens
