#include "app/checks/check.h"

#include <deque>
#include <limits>

#include "app/checks/atomic_order.h"
#include "app/checks/causes.h"
#include "app/checks/race_check.h"
#include "app/checks/simulate.h"
#include "app/checks/unwritten_check.h"
#include "app/mapping/cell_accesses.h"
#include "app/verification/verification.h"

namespace gridlens {
namespace {

/// Each worker's coverage may come to a bit for every cell, so their number is bounded too.
constexpr int mostWorkers = 8;
/// A GPU ends the launch at a wild pointer, so what comes after is not worth a long wait.
constexpr std::int64_t stepsAfterWildPointer = 5'000'000;
constexpr std::int64_t raceWindowCells = 1 << 20;

struct CheckObservers {
    explicit CheckObservers(const PreparedLaunch& prepared)
        : bounds(prepared, findings),
          barriers(prepared, findings),
          races(prepared, findings),
          coverage(prepared),
          index(prepared),
          printed(prepared, CheckReport::mostPrintedBytes) {}

    FindingSet findings;
    BoundsCheck bounds;
    BarrierCheck barriers;
    RaceCheck races;
    Coverage coverage;
    TouchIndex index;
    PrintLog printed;
};

/// Inputs that are the same everywhere would make any two stores look like a flag. A kernel from a
/// file has telling ones already, and may use them as indices.
Launch withTellingInputs(const Launch& launch) {
    if (launch.kernel().prints || launch.kernel().cpu == nullptr) return launch;
    Launch telling = launch.withRandomInputs();
    for (std::size_t i = 0; i < launch.buffers.size(); ++i) {
        if (launch.scene.arguments.contains(launch.buffers[i].name))
            telling.buffers[i] = launch.buffers[i];
    }
    return telling;
}

class Checker {
public:
    Checker(const Launch& launch, const GridSample& gridSample, CheckLimits limits)
        : prepared_(withTellingInputs(gridSample.withoutLongWaits(launch)), Form::Debug),
          gridSample_(gridSample),
          limits_(limits) {
        if (gridSample.sawWildPointer() && limits.steps == CheckLimits().steps)
            limits_.steps = stepsAfterWildPointer;
        report_.blocks = launch.grid.count();
        report_.blocksChecked = std::min(
            report_.blocks, std::max<std::int64_t>(2, limits_.steps / gridSample.stepsPerBlock()));
    }

    CheckReport run(const Progress& progress) {
        const bool ended = sweep(progress.part(0, 0.6));
        CheckObservers& all = workers_.front();
        std::vector<Finding> late;
        for (int buffer = 0; ended && buffer < std::ssize(prepared_.launch().buffers); ++buffer) {
            findRaces(buffer, {progress.stop});
            if (!isWhole()) continue;
            if (auto found = findUnwritten(prepared_, gridSample_, all.coverage, buffer, progress))
                late.push_back(*found);
        }
        if (ended && all.coverage.mayRaceOnVariables()) findRacesOnVariables({progress.stop});
        for (const auto& found : {all.findings.list(), late})
            report_.findings.insert(report_.findings.end(), found.begin(), found.end());
        if (ended)
            allowForAtomics(prepared_, gridSample_, isWhole(), report_.findings, {progress.stop});
        traceCauses(prepared_, gridSample_, report_.findings);
        recordGuiltyBlock({progress.stop});
        report_.printed = all.printed.texts();
        report_.printedAll = isWhole() && !all.printed.overflowed();
        if (ended && isWhole()) report_.index = std::make_shared<TouchIndex>(std::move(all.index));
        workers_.clear();
        if (ended) runOptimised(progress.part(0.6, 1));
        return std::move(report_);
    }

private:
    bool isWhole() const { return report_.blocksChecked == report_.blocks; }
    int workerCount() const {
        if (limits_.workers > 0) return limits_.workers;
        return std::min(mostWorkers, sim::workersFor(report_.blocksChecked));
    }

    /// A sample is spread evenly, and has the first block and the last, where overruns are.
    void runChecked(const PreparedLaunch& prepared, const sim::ObserversOf& observersOf,
                    const Progress& progress, int workers = 0) const {
        const auto blockAt = [this](std::int64_t at) {
            if (isWhole()) return at;
            return static_cast<std::int64_t>(static_cast<std::uint64_t>(at) * (report_.blocks - 1) /
                                             (report_.blocksChecked - 1));
        };
        sim::runBlocks(prepared.device(), report_.blocksChecked, blockAt,
                       workers > 0 ? workers : workerCount(), observersOf, progress);
    }

    /// False if the launch halted.
    bool sweep(const Progress& progress) {
        std::optional<sim::Halt> ending = gridSample_.endlessLoop();
        try {
            runChecked(
                prepared_,
                [this](int /*number*/) {
                    CheckObservers& worker = workers_.emplace_back(prepared_);
                    worker.printed.countWith(workers_.front().printed);
                    return std::vector<sim::Observer*>{&worker.bounds, &worker.barriers,
                                                       &worker.races,  &worker.coverage,
                                                       &worker.index,  &worker.printed};
                },
                progress);
        } catch (const sim::Halt& halt) {
            // Once a block is known to be endless the others get few steps, and may only be slow.
            if (!ending || halt.reason != sim::Halt::Reason::StepLimit) ending = halt;
            report_.blocksChecked =
                std::min(report_.blocksChecked, prepared_.launch().grid.numberOf(halt.block));
        }
        if (ending) report_.findings.push_back(findingOf(prepared_, *ending));
        for (CheckObservers& all = workers_.front(); workers_.size() > 1; workers_.pop_back()) {
            all.findings.absorb(workers_.back().findings);
            all.coverage.absorb(std::move(workers_.back().coverage));
            all.index.absorb(workers_.back().index);
            all.printed.absorb(workers_.back().printed);
        }
        return !ending;
    }

    /// The sweep's bits say which cells could be fought over. Their blocks are replayed, in order
    /// and a window of cells at a time, to see whether they are, and by whom.
    void findRaces(int buffer, const Progress& progress) {
        CheckObservers& all = workers_.front();
        const Coverage::Bits& bits = all.coverage.of(buffer);
        SparseBits suspects(bits.written.size());
        const bool poisoned = prepared_.launch().buffers[buffer].fill.kind == Fill::Kind::Poison;
        const SparseBits& contested =
            prepared_.matrices()[buffer].isOutput ? bits.writtenTwice : bits.written;
        suspects.addCommon(contested, contested);
        suspects.addCommon(bits.read, poisoned && isWhole() ? bits.read : bits.written);

        std::int64_t blocksLeft = limits_.steps / gridSample_.stepsPerBlock();
        for (auto first = suspects.next(true); first < suspects.size();
             first = suspects.next(true, first + raceWindowCells)) {
            const std::int64_t end = std::min(first + raceWindowCells, suspects.size());
            std::vector<std::int64_t> tiles;
            for (auto cell = first; cell < end;
                 cell = suspects.next(true, (cell | (all.index.cellsPerTile(buffer) - 1)) + 1))
                tiles.push_back(cell);
            const auto blocks = all.index.blocksNear(buffer, tiles);
            const std::int64_t count = std::min(blocksLeft, std::ssize(blocks));
            blocksLeft -= count;
            RaceCheck races(prepared_, all.findings, buffer, {first, end - first});
            sim::runBlocks(
                prepared_.device(), count, [&blocks](std::int64_t at) { return blocks[at]; }, 1,
                [&races](int /*number*/) { return std::vector<sim::Observer*>{&races}; }, progress);
            if (count == std::ssize(blocks)) continue;
            report_.allRacesChecked = false;
            return;
        }
    }

    /// On a launch of its own, where the variables have their first values again.
    void findRacesOnVariables(const Progress& progress) {
        const PreparedLaunch fresh(prepared_.launch(), Form::Debug);
        RaceCheck races(fresh, workers_.front().findings, RaceCheck::OfVariables(),
                        raceWindowCells);
        try {
            runChecked(
                fresh, [&races](int /*number*/) { return std::vector<sim::Observer*>{&races}; },
                progress, 1);
        } catch (const sim::Halt&) {  // A block waits for a later one, which ran beside it before.
            report_.allRacesChecked = false;
        }
        for (const sim::Region& region : fresh.device().regions()) {
            if (region.kind == sim::RegionKind::Variable && region.bytes > 4 * raceWindowCells)
                report_.allRacesChecked = false;
        }
    }

    void recordGuiltyBlock(const Progress& progress) {
        for (const Finding& finding : report_.findings) {
            if (finding.matrix < 0 || !prepared_.matrices()[finding.matrix].isShared) continue;
            report_.guiltyBlock = std::make_shared<Recording>(
                record(prepared_, prepared_.blockOf(finding.thread), progress));
            return;
        }
    }

    /// It is put down to the thread and the line that wrote the first wrong cell.
    Finding findingOfMismatch(const Verdict& verdict, const Progress& progress) const {
        Finding finding{
            .kind = FindingKind::WrongResult, .count = 1, .description = *verdict.mismatch};
        if (verdict.buffer < 0) return finding;
        finding.count = verdict.wrongCount;
        finding.matrix = verdict.buffer;
        finding.cells = verdict.wrongCells;
        finding.cell = ElementIndex{finding.cells.front().first};
        for (const CellAccess& access :
             findAccesses(prepared_, gridSample_, report_.index.get(),
                          {{finding.matrix, *finding.cell}}, Search::Likely, progress)
                 .accesses) {
            if (access.kind == sim::AccessKind::Read) continue;
            finding.thread = access.thread;
            finding.line = access.line;
        }
        if (finding.thread == ThreadNumber::None || finding.description.id != "verify.wrong-cells")
            return finding;
        const auto [thread, block] = placeTexts(prepared_, finding.thread);
        finding.description = message("finding.wrong-result", thread, block);
        const auto& figures = verdict.mismatch->arguments;
        finding.description.arguments.insert(finding.description.arguments.end(), figures.begin(),
                                             figures.end());
        return finding;
    }

    void runOptimised(const Progress& progress) {
        const Launch& launch = prepared_.launch();
        report_.compared = launch.isComparable() && isWhole() && !report_.hasErrors() &&
                           report_.printedAll && launch.bufferBytes() <= limits_.storedBytes;
        if (report_.compared) {
            HostData data = generateData(launch, progress);
            report_.counters = simulateAndCount(launch, data, progress);
            if (const Verdict verdict = compareWithCpu(launch, data, progress); verdict.mismatch)
                report_.findings.push_back(findingOfMismatch(verdict, {progress.stop}));
            return;
        }
        std::deque<CostCounter> counters;
        const PreparedLaunch optimised(launch, Form::Optimised);
        try {
            runChecked(
                optimised,
                [&counters](int /*number*/) {
                    return std::vector<sim::Observer*>{&counters.emplace_back()};
                },
                progress);
        } catch (const sim::Halt& halt) {
            // The optimiser makes a trap of some mistakes, which the debug form has already named.
            if (!report_.hasErrors()) report_.findings.push_back(findingOf(optimised, halt));
            return;
        }
        for (; counters.size() > 1; counters.pop_back()) counters.front().absorb(counters.back());
        report_.counters = counters.front().table();
    }

    const PreparedLaunch prepared_;
    const GridSample& gridSample_;
    CheckLimits limits_;
    std::deque<CheckObservers> workers_;
    CheckReport report_;
};

}  // namespace

bool CheckReport::hasErrors() const {
    return std::ranges::any_of(findings, &Finding::isError);
}

bool CheckReport::endedEarly() const {
    return std::ranges::any_of(findings, [](const Finding& finding) {
        using enum FindingKind;
        return finding.kind == InvalidLaunch || finding.kind == Unsupported ||
               finding.kind == StepLimit || finding.kind == Trap;
    });
}

CheckLimits limitsForEveryBlock(const GridSample& gridSample) {
    // A block that halts is a finding, which the check itself makes.
    if (gridSample.stepsPerBlock() < sim::stepBudget && gridSample.stepsInGrid() > mostStepsInRun)
        throw Failure(message("sim.too-much-work", gridSample.stepsInGrid(), mostStepsInRun));
    return {.steps = std::numeric_limits<std::int64_t>::max()};
}

CheckReport check(const Launch& launch, const GridSample& gridSample, CheckLimits limits,
                  const Progress& progress) {
    return Checker(launch, gridSample, limits).run(progress);
}

}  // namespace gridlens
