#include "app/costs/diagnosis.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/costs/request_cost.h"

// docs/costs.md gives the timings that each threshold rests on.
namespace gridlens {
namespace {

using enum Cause::Kind;

/// A warp with no more work than this is done in about the time that a launch takes to start.
constexpr std::int64_t briefRequests = 100;
constexpr std::int64_t briefSteps = 3000;
/// Starting a block takes as long as moving some bytes: more of them on a larger GPU.
constexpr std::int64_t threadsHeldPerStartByte = 200;
constexpr std::int64_t quickWarpSteps = 300;

double ratio(std::int64_t part, std::int64_t whole) {
    return static_cast<double>(part) / static_cast<double>(std::max<std::int64_t>(1, whole));
}

/// The causes that lie in the numbers of blocks and threads.
class ShapeRules {
public:
    ShapeRules(const Diagnosis& facts, const Launch& launch, const GridSample& gridSample)
        : facts_(facts),
          occupancy_(facts.occupancy),
          launch_(launch),
          gridSample_(gridSample),
          gpu_(facts.device.name),
          blockThreads_(launch.block.count()) {}

    bool isToy() const {
        return facts_.threads <= facts_.device.threadsHeld() &&
               facts_.blocks <= 2 * facts_.blocksHeld() &&
               gridSample_.requestsPerBlock() <= briefRequests * occupancy_.warpsPerBlock &&
               gridSample_.stepsPerBlock() <= briefSteps * occupancy_.warpsPerBlock;
    }

    Cause toy() const {
        return {Toy,
                message("cause.toy", gpu_, countText(facts_.threads),
                        countText(facts_.device.threadsHeld())),
                message("cause.toy.advice")};
    }

    Cause doesNotFit() const {
        return {DoesNotFit, message("cause.does-not-fit", gpu_, blockThreads_),
                message("cause.does-not-fit.advice", facts_.resources.registers,
                        ByteCount{facts_.sharedBytes}, countText(facts_.device.registersPerSm))};
    }

    std::optional<Cause> tooFewThreads() const {
        const double share = ratio(facts_.threads, facts_.device.threadsHeld());
        if (share > 0.5 || facts_.blocks > facts_.blocksHeld()) return std::nullopt;
        return Cause{TooFewThreads,
                     message("cause.few-threads", gpu_, countText(facts_.threads),
                             countText(facts_.device.threadsHeld())),
                     message("cause.few-threads.advice", percentText(share))};
    }

    std::optional<Cause> smallBlocks() const {
        if (facts_.waves() <= 1 || blockThreads_ >= 128) return std::nullopt;
        const std::int64_t threadsPerSm = occupancy_.blocksPerSm * blockThreads_;
        const double threadShare = ratio(threadsPerSm, facts_.device.threadsPerSm);
        const bool outOfSlots =
            occupancy_.limit == Occupancy::Limit::BlockSlots && threadShare <= 0.5;
        const bool starting = isBoundByStarting();
        if (!outOfSlots && !starting) return std::nullopt;
        if (!outOfSlots) {
            return Cause{SmallBlocks, message("cause.many-blocks", gpu_, countText(facts_.blocks)),
                         message("cause.many-blocks.advice", blockThreads_)};
        }
        const std::string share = percentText(threadShare);
        if (!starting) {
            return Cause{SmallBlocks, message("cause.block-slots", gpu_, share),
                         message("cause.block-slots.advice", occupancy_.blocksPerSm, blockThreads_,
                                 threadsPerSm, facts_.device.threadsPerSm)};
        }
        return Cause{SmallBlocks,
                     message("cause.small-blocks", gpu_, share, countText(facts_.blocks)),
                     message("cause.small-blocks.advice", occupancy_.blocksPerSm, blockThreads_,
                             threadsPerSm, facts_.device.threadsPerSm)};
    }

    std::optional<Cause> scarceResource() const {
        if (facts_.waves() <= 1 || occupancy_.share() > 0.5) return std::nullopt;
        const std::string share = percentText(occupancy_.share());
        if (occupancy_.limit == Occupancy::Limit::SharedMemory) {
            return Cause{SharedMemory, message("cause.shared-memory", gpu_, share),
                         message("cause.shared-memory.advice", ByteCount{facts_.sharedBytes},
                                 ByteCount{facts_.device.sharedBytesPerSm}, occupancy_.warpsPerSm(),
                                 occupancy_.mostWarpsPerSm)};
        }
        if (occupancy_.limit != Occupancy::Limit::Registers) return std::nullopt;
        return Cause{Registers,
                     facts_.resources.estimated ? message("cause.registers-estimated", gpu_, share)
                                                : message("cause.registers", gpu_, share),
                     message("cause.registers.advice", facts_.resources.registers,
                             countText(facts_.device.registersPerSm), occupancy_.warpsPerSm(),
                             occupancy_.mostWarpsPerSm)};
    }

    std::optional<Cause> lastWave() const {
        const bool brief =
            gridSample_.requestsPerBlock() <= briefRequests * occupancy_.warpsPerBlock;
        if (brief || facts_.waves() <= 1 || facts_.waves() > 1.2) return std::nullopt;
        return Cause{LastWave,
                     message("cause.last-wave", gpu_, countText(facts_.blocks),
                             countText(facts_.blocksHeld())),
                     message("cause.last-wave.advice", countText(facts_.blocksHeld()))};
    }

private:
    /// Whether the blocks are so short that starting them takes most of the time.
    bool isBoundByStarting() const {
        const std::int64_t floatsAsked =
            gridSample_.requestsPerBlock() * blockThreads_ / occupancy_.warpsPerBlock;
        const std::int64_t moved = std::max(launch_.bufferBytes() / facts_.blocks, 4 * floatsAsked);
        const bool quick = gridSample_.stepsPerBlock() <= quickWarpSteps * occupancy_.warpsPerBlock;
        return quick && facts_.device.threadsHeld() / threadsHeldPerStartByte > moved;
    }

    const Diagnosis& facts_;
    const Occupancy& occupancy_;
    const Launch& launch_;
    const GridSample& gridSample_;
    const std::string& gpu_;
    std::int64_t blockThreads_;
};

template <class Waste>
const std::pair<const int, Counters>& worstLine(const CounterTable& table, Waste waste) {
    return *std::ranges::max_element(table.byLine, {},
                                     [&waste](const auto& line) { return waste(line.second); });
}

std::string eachText(std::int64_t count, std::int64_t requests) {
    return fmt::format("{:.3g}", ratio(count, requests));
}

/// A broadcast uses little of its one sector, and reading a sector again costs little. What
/// costs is fetching sectors for a part of each, or asking for very many at once.
std::optional<Cause> scattered(const CounterTable& table) {
    const Counters total = table.total();
    const Traffic all = total.global();
    const bool wasteful = all.wastedSectors > 0 && 3 * all.wastedSectors >= all.sectors;
    const bool strewn = total.usedShare() < 1.0 / 3 && all.sectors > 2 * all.requests;
    if (!wasteful && !strewn) return std::nullopt;
    const auto& [line, worst] = worstLine(table, [](const Counters& counters) {
        return counters.global().sectors * sectorBytes - counters.global().usedBytes;
    });
    const Traffic there = worst.global();
    return Cause{Scattered, message("cause.scattered", percentText(total.usedShare())),
                 message("cause.scattered.advice", line, eachText(there.sectors, there.requests),
                         eachText(there.usedBytes, there.requests))};
}

std::optional<Cause> bankConflicts(const CounterTable& table) {
    const auto excessOf = [](const Counters& counters) {
        return counters.sharedWavefronts - counters.sharedWavefrontsIdeal;
    };
    const Counters total = table.total();
    const std::int64_t excess = excessOf(total);
    if (excess == 0 || 2 * excess < total.sharedWavefrontsIdeal + total.global().requests)
        return std::nullopt;
    const auto& [line, worst] = worstLine(table, excessOf);
    return Cause{BankConflicts,
                 message("cause.bank-conflicts", line,
                         eachText(worst.sharedWavefronts, worst.sharedWavefrontsIdeal)),
                 message("cause.bank-conflicts.advice",
                         eachText(worst.sharedWavefronts, worst.sharedRequests),
                         eachText(worst.sharedWavefrontsIdeal, worst.sharedRequests))};
}

std::optional<Cause> idleLanes(const CounterTable& table, std::int64_t blockThreads) {
    const double active = table.total().activeShare();
    if (active >= 0.6) return std::nullopt;
    const int line = worstLine(table, [](const Counters& counters) {
                         return counters.requests() * warpSize - counters.activeLanes;
                     }).first;
    const double filled = ratio(blockThreads, divideRoundingUp(blockThreads, warpSize) * warpSize);
    return Cause{IdleLanes, message("cause.idle-lanes", percentText(1 - active)),
                 filled <= active / filled ? message("cause.idle-lanes.block", blockThreads)
                                           : message("cause.idle-lanes.branch", line)};
}

std::vector<Cause> causesOf(const Diagnosis& facts, const Launch& launch,
                            const GridSample& gridSample, const CounterTable* counters) {
    const ShapeRules shape(facts, launch, gridSample);
    if (facts.occupancy.blocksPerSm == 0) return {shape.doesNotFit()};
    std::vector<Cause> causes;
    const auto consider = [&causes](std::initializer_list<std::optional<Cause>> found) {
        for (const auto& cause : found) {
            if (cause) causes.push_back(*cause);
        }
    };
    if (!shape.isToy()) {
        consider(
            {shape.tooFewThreads(), shape.smallBlocks(), shape.scarceResource(), shape.lastWave()});
    }
    if (counters != nullptr) {
        consider({scattered(*counters), bankConflicts(*counters),
                  idleLanes(*counters, launch.block.count())});
    }

    if (shape.isToy()) causes.insert(causes.begin(), shape.toy());
    if (!causes.empty()) return causes;
    const std::string& gpu = facts.device.name;
    if (counters == nullptr)
        return {{Uncounted, message("cause.uncounted", gpu), message("cause.uncounted.advice")}};
    return {{Nothing, message("cause.nothing", gpu), message("cause.nothing.advice")}};
}

}  // namespace

double Diagnosis::waves() const {
    return blocksHeld() == 0 ? 0 : ratio(blocks, blocksHeld());
}

std::optional<Diagnosis> diagnose(const PreparedLaunch& prepared, const GridSample& gridSample,
                                  const DeviceProfile& device, const ResourceTable& counted,
                                  const CounterTable* counters) {
    const Launch& launch = prepared.launch();
    const Resources resources =
        resourcesOn(device.architecture(), counted, prepared.program().sharedBytes);
    const auto occupancy =
        occupancyOf(device, static_cast<int>(launch.block.count()), resources, launch.sharedBytes);
    if (!occupancy) return std::nullopt;
    Diagnosis diagnosis{.device = device,
                        .resources = resources,
                        .occupancy = *occupancy,
                        .threads = launch.threads(),
                        .blocks = launch.grid.count(),
                        .sharedBytes = resources.sharedBytes + launch.sharedBytes};
    diagnosis.causes = causesOf(diagnosis, launch, gridSample, counters);
    return diagnosis;
}

std::string countText(std::int64_t count) {
    return fmt::format("{}", fmt::group_digits(count));
}

std::string percentText(double share) {
    if (share > 0 && share < 0.005) return "<1%";
    const long percent = std::lround(100 * share);
    return fmt::format("{}%", share < 1 ? std::min(percent, 99L) : percent);
}

}  // namespace gridlens
