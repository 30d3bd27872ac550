#include "app/checks/check.h"

#include <limits>
#include <utility>

#include "app/checks/atomic_order.h"
#include "app/checks/causes.h"
#include "app/checks/heap_check.h"
#include "app/checks/lost_precision.h"
#include "app/checks/race_check.h"
#include "app/checks/shared_alias.h"
#include "app/checks/simulate.h"
#include "app/checks/undefined_values.h"
#include "app/checks/unread_cells.h"
#include "app/checks/unset_variables.h"
#include "app/checks/unwritten_check.h"
#include "app/checks/warp_masks.h"
#include "app/execution/grid_runner.h"
#include "app/execution/spread_blocks.h"
#include "app/mapping/cell_accesses.h"
#include "app/verification/verification.h"

namespace gridlens {
namespace {

/// Each CPU thread's Coverage may take a bit for every cell, so their number is limited.
constexpr int mostWorkers = 8;
/// A GPU ends the launch at a wild pointer, so what comes after is not worth a long wait.
constexpr std::int64_t stepsAfterWildPointer = 5'000'000;
constexpr std::int64_t raceWindowCells = 1 << 20;
constexpr std::int64_t mostCellsToShareWindow = 1024;
/// A launch whose blocks wait for each other cannot be sampled, so its size is all that limits it.
constexpr std::int64_t mostThreadsThatWait = 4 << 20;
constexpr std::int64_t mostBytesForSums = 128 << 20;

/// If all inputs were equal, any two stores would look like setting a flag, so the inputs are made
/// random. That also lets few wrong results pass. A kernel with no CPU version has varied inputs
/// already.
Launch withVariedInputs(const Launch& launch) {
    if (launch.kernel().prints || (launch.kernel().cpu == nullptr && !launch.kernel().hostFunction))
        return launch;
    Launch varied = launch.withRandomInputs();
    for (std::size_t i = 0; i < launch.buffers.size(); ++i) {
        if (launch.scene.arguments.contains(launch.buffers[i].name))
            varied.buffers[i] = launch.buffers[i];
    }
    return varied;
}

class Checker {
public:
    Checker(const Launch& launch, std::shared_ptr<const Code> debug, const GridSample& gridSample,
            CheckLimits limits)
        : prepared_(withVariedInputs(gridSample.withoutLongWaits(launch)), std::move(debug)),
          gridSample_(gridSample),
          limits_(std::move(limits)),
          stepBudget_(launch.stepBudget),
          findings_(prepared_),
          coverage_(prepared_),
          undefined_(prepared_),
          index_(std::make_shared<TouchIndex>(prepared_)) {
        if (gridSample.sawWildPointer() && limits_.steps == CheckLimits().steps)
            limits_.steps = stepsAfterWildPointer;
        report_.blocks = launch.grid.count();
        report_.blocksChecked = sample().count();
    }

    CheckReport run(const Progress& progress) {
        const bool ended = checkDebugForm(progress.part(0, 0.6));
        add(findUnsetVariables(*prepared_.code()));
        // Where there is a CPU version, its result says whether any data is left out.
        if (ended && !report_.hasErrors() && !prepared_.launch().isComparable())
            findUnread({progress.stop});
        recordGuiltyBlock({progress.stop});
        if (ended && isWhole()) report_.index = index_;
        if (ended) runOptimised(progress.part(0.6, 1));
        return std::move(report_);
    }

    const std::vector<Finding>& findings() const { return report_.findings; }

    /// False if the blocks halt when they run alone.
    bool checkDebugForm(const Progress& progress) {
        const Progress quiet{progress.stop};
        const bool ended = sweep(progress);
        // A kernel with locks or flags is checked in order at once, if it can be.
        const bool hasSignals = prepared_.program().hasSignals;
        const bool mayWait = !ended && report_.findings.back().kind == FindingKind::StepLimit &&
                             prepared_.launch().threads() <= mostThreadsThatWait;
        if (!(hasSignals && (ended ? isWhole() : mayWait) && replaceByCheckInOrder(quiet))) {
            ended ? checkAcrossBlocks(progress) : add(findings_.list());
            if (ended && dependsOnOtherBlocks(prepared_, report_.findings) &&
                (hasSignals || !isWhole() || !replaceByCheckInOrder(quiet))) {
                doubtRaces(prepared_, report_.findings);
                report_.allRacesChecked = false;
            }
        }
        coverage_.reset();
        if (ended) {
            add(undefined_.follow(gridSample_.stepsPerBlock(), quiet).list());
            findSharedAlias(prepared_, report_.findings, quiet);
        }
        findCauses(prepared_, gridSample_, report_.findings);
        return ended;
    }

private:
    bool isWhole() const { return report_.blocksChecked == report_.blocks; }
    void add(const std::vector<Finding>& found) {
        report_.findings.insert(report_.findings.end(), found.begin(), found.end());
    }

    void checkAcrossBlocks(const Progress& progress) {
        std::vector<Finding> unwritten;
        findRaces({progress.stop});
        for (int buffer = 0; isWhole() && buffer < std::ssize(prepared_.launch().buffers);
             ++buffer) {
            if (auto found = findUnwritten(prepared_, gridSample_, *coverage_, buffer, progress))
                unwritten.push_back(*found);
        }
        if (coverage_->mayRaceOnVariables()) findRacesOnVariables({progress.stop});
        add(findings_.list());
        add(unwritten);
    }

    /// False if that cannot be done.
    bool replaceByCheckInOrder(const Progress& progress) {
        Launch launch = prepared_.launch();
        launch.stepBudget = stepBudget_;
        auto found = checkInOrder(launch, prepared_, gridSample_, *coverage_, progress);
        if (!found) return false;
        report_.findings = std::move(*found);
        report_.blocksChecked = report_.blocks;
        return true;
    }

    void findUnread(const Progress& progress) {
        if (isWhole()) add(findUnreadTails(prepared_, gridSample_, progress));
        if (auto dropped = findDroppedValues(prepared_, gridSample_, progress)) add({*dropped});
    }

    SpreadBlocks sample() const {
        const std::int64_t wanted =
            isWhole() ? report_.blocks : limits_.steps / gridSample_.stepsPerBlock();
        return {prepared_.launch().grid, wanted};
    }

    GridPlan checkedBlocks(bool inOrder = false) const {
        const SpreadBlocks blocks = sample();
        const int threads =
            limits_.workers > 0 ? limits_.workers : std::min(mostWorkers, coreCount());
        return {blocks.count(), blocks, inOrder ? 1 : threads};
    }

    /// Runs the checks that need only one block at a time. False if the launch halted.
    bool sweep(const Progress& progress) {
        BoundsCheck bounds(prepared_);
        BarrierCheck barriers(prepared_);
        MaskCheck masks(prepared_);
        RaceCheck races(prepared_);
        HeapCheck heap(prepared_);
        PrintLog printed(prepared_, CheckReport::mostPrintedBytes);
        GridPlan plan = checkedBlocks();
        plan.limitsPrinting = true;
        if (limits_.compile) {
            plan.compile = [this](std::int64_t steps) {
                return limits_.compile(prepared_.program(),
                                       std::max(steps, gridSample_.stepsPerBlock()));
            };
        }
        std::optional<sim::Halt> ending = gridSample_.endlessLoop();
        // Each observer is told of every access, so those with nothing to see are left out.
        const bool usesMasks =
            std::ranges::count(prepared_.program().ops, sim::Flow::WarpSync, &sim::Op::flow) > 0;
        const bool scouts = usesMasks || undefined_.wantsLocalAccesses();
        const auto runWith = [&](auto*... checks) {
            auto halt = runGrid(
                prepared_,
                {checks..., scouts ? &undefined_ : nullptr, &*coverage_, index_.get(), &printed},
                plan, progress);
            for (Check* check : std::initializer_list<Check*>{checks...}) {
                if (check != nullptr) findings_.absorb(check->findings());
            }
            return halt;
        };
        if (const auto halt = runWith(&bounds, &barriers, usesMasks ? &masks : nullptr, &races,
                                      prepared_.program().features.heap ? &heap : nullptr)) {
            // Once a block is known to be endless the others get few steps, and may only be slow.
            if (!ending || halt->reason != sim::Halt::Reason::StepLimit) ending = halt;
            report_.blocksChecked =
                std::min(report_.blocksChecked, prepared_.launch().grid.numberOf(halt->block));
        }
        if (ending) report_.findings.push_back(findingOf(prepared_, *ending));
        report_.printed = printed.texts();
        report_.printedAll = isWhole() && !printed.overflowed();
        return !ending;
    }

    /// The cells that could have a race, by the coverage.
    SparseBits suspectsIn(int buffer) const {
        const Coverage::Bits& bits = coverage_->of(buffer);
        const bool poisoned = prepared_.launch().buffers[buffer].fill.kind == Fill::Kind::Poison;
        SparseBits suspects(bits.written.size());
        if (!bits.stored && !bits.loaded && !poisoned) return suspects;  // Atomics do not race.
        const SparseBits& overwritten =
            prepared_.matrices()[buffer].isOutput ? bits.writtenTwice : bits.written;
        suspects.addCommon(overwritten, overwritten);
        suspects.addCommon(bits.read, poisoned && isWhole() ? bits.read : bits.written);
        return suspects;
    }

    /// Cells to watch, and the blocks that may touch their suspects, ascending.
    struct RaceWindow {
        std::vector<std::pair<int, CellRun>> cells;  ///< With their buffer.
        std::vector<std::int64_t> blocks;
    };

    void addTo(RaceWindow& window, int buffer, const SparseBits& suspects, std::int64_t first) {
        const std::int64_t end = std::min(first + raceWindowCells, suspects.size());
        std::vector<std::int64_t> tiles;
        for (auto cell = first; cell < end;
             cell = suspects.next(true, (cell | (index_->cellsPerTile(buffer) - 1)) + 1))
            tiles.push_back(cell);
        window.cells.push_back({buffer, {first, end - first}});
        std::ranges::set_union(std::exchange(window.blocks, {}), index_->blocksNear(buffer, tiles),
                               std::back_inserter(window.blocks));
    }

    /// The blocks that touch suspect cells run again, in order and for one window of cells at a
    /// time, to see whether they race, and in which threads. Small matrices share one window, since
    /// a table of pointers may lead to thousands of them.
    void findRaces(const Progress& progress) {
        const std::int64_t mostBlocks = limits_.steps / gridSample_.stepsPerBlock();
        RaceWindow ofSmallOnes;
        for (int buffer = 0; buffer < std::ssize(prepared_.launch().buffers); ++buffer) {
            const SparseBits suspects = suspectsIn(buffer);
            std::int64_t blocksLeft = mostBlocks;
            for (auto first = suspects.next(true); first < suspects.size();
                 first = suspects.next(true, first + raceWindowCells)) {
                const bool isSmall = suspects.size() <= mostCellsToShareWindow;
                RaceWindow own;
                addTo(isSmall ? ofSmallOnes : own, buffer, suspects, first);
                if (!isSmall && !findRacesIn(own, blocksLeft, progress)) break;
                blocksLeft -= std::ssize(own.blocks);
            }
        }
        if (!ofSmallOnes.cells.empty()) findRacesIn(ofSmallOnes, mostBlocks, progress);
    }

    /// False if not all of its blocks ran.
    bool findRacesIn(const RaceWindow& window, std::int64_t mostBlocks, const Progress& progress) {
        RaceCheck races(prepared_, RaceCheck::Shared::Ignored);
        for (const auto& [buffer, cells] : window.cells) races.watch(buffer, cells);
        const std::int64_t count = std::min(mostBlocks, std::ssize(window.blocks));
        const auto blockAt = [&window](std::int64_t at) { return window.blocks[at]; };
        const bool halted = runGrid(prepared_, {&races}, {count, blockAt, 1}, progress).has_value();
        findings_.absorb(races.findings());
        const bool ranAll = !halted && count == std::ssize(window.blocks);
        report_.allRacesChecked = report_.allRacesChecked && ranAll;
        return ranAll;
    }

    /// On a launch of its own, where the variables have their first values again.
    void findRacesOnVariables(const Progress& progress) {
        const PreparedLaunch fresh(prepared_.launch(), prepared_.code());
        RaceCheck races(fresh, RaceCheck::Shared::Ignored);
        races.watchVariables(raceWindowCells);
        // It halts if a block waits for a later one, which ran at the same time in the sweep.
        if (runGrid(fresh, {&races}, checkedBlocks(true), progress))
            report_.allRacesChecked = false;
        findings_.absorb(races.findings());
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

    /// The finding names the thread and the line that wrote the first wrong cell.
    Finding findingOfMismatch(const Verdict& verdict, const Progress& progress) const {
        Finding finding{.kind = FindingKind::WrongResult,
                        .count = 1,
                        .detail = *verdict.mismatch,
                        .launch = ThreadLayout::of(prepared_)};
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
        const Matrix& matrix = prepared_.matrices()[finding.matrix];
        if (finding.thread != ThreadNumber::None && !verdict.got.empty())
            finding.detail = WrongCells{matrix.name, matrix.shape, verdict.got, verdict.expected};
        return finding;
    }

    void runOptimised(const Progress& progress) {
        const Launch& launch = prepared_.launch();
        const PreparedLaunch optimised(launch, Form::Optimised);
        if (limits_.runsOptimisedForm) countAndCompare(optimised, progress);
        if (report_.hasErrors()) return;
        add(findRoundedSumsInLoops(optimised, gridSample_.stepsPerBlock(), {progress.stop}));
        findRoundedAtomicSums(optimised, {progress.stop});
    }

    void countAndCompare(const PreparedLaunch& optimised, const Progress& progress) {
        const Launch& launch = prepared_.launch();
        const bool compares = launch.isComparable() && isWhole() && !report_.hasErrors() &&
                              report_.printedAll && launch.bufferBytes() <= limits_.storedBytes;
        try {
            compares ? runAndCompare(progress) : runAlone(optimised, progress);
        } catch (const Failure& failure) {
            // A run on real memory stops at a fault, which blocks that run alone give as a finding.
            if (compares && failure.blame() == Blame::Kernel) runAlone(optimised, progress);
            if (!compares || !report_.hasErrors()) throw;
        }
    }

    void runAndCompare(const Progress& progress) {
        const Launch& launch = prepared_.launch();
        CostCounter counter;
        HostData data = generateData(launch, progress);
        simulateAndCount(launch, data, &counter, progress);
        report_.counters = counter.table();
        const Verdict verdict = compareWithCpu(launch, data, progress);
        if (verdict.mismatch)
            report_.findings.push_back(findingOfMismatch(verdict, {progress.stop}));
        report_.whyNotCompared = verdict.whyNotCompared;
        report_.compared = !verdict.whyNotCompared;
    }

    void runAlone(const PreparedLaunch& optimised, const Progress& progress) {
        CostCounter counter;
        BoundsCheck bounds(optimised);
        const auto halt = runGrid(optimised, {&counter, &bounds}, checkedBlocks(), progress);
        if (!halt) report_.counters = counter.table();
        // The optimiser makes a trap or a fault of some mistakes, which the debug form has named.
        if (report_.hasErrors()) return;
        if (halt) report_.findings.push_back(findingOf(optimised, *halt));
        // It also joins narrow accesses into wide ones, which need more alignment.
        for (Finding& fault : bounds.findings().list()) {
            // Blocks that run alone may draw the wrong numbers from a counter.
            if (fault.kind == FindingKind::OutOfBounds && optimised.program().hasGlobalAtomics)
                continue;
            // The two forms may number their shared arrays differently.
            if (fault.matrix >= std::ssize(optimised.launch().buffers)) {
                fault.matrix = -1;
                fault.cells = {};
                fault.landings.clear();
            }
            report_.findings.push_back(std::move(fault));
        }
    }

    /// A program's own run finds these, since it has the blocks in order.
    void findRoundedAtomicSums(const PreparedLaunch& optimised, const Progress& progress) {
        const Launch& launch = optimised.launch();
        if (!isWhole() || !launch.kernel().memory.empty() ||
            launch.bufferBytes() > mostBytesForSums ||
            gridSample_.stepsInGrid() < fewestAdditions ||
            !addsFloatsAtomically(optimised.program()))
            return;
        HostData data = generateData(launch, progress);
        const PreparedLaunch inOrder(launch, Form::Optimised, &data);
        AtomicSumCheck sums(inOrder);
        if (runGrid(inOrder, {&sums}, {.threads = 1}, progress)) return;
        sums.finish();
        add(sums.findings().list());
    }

    const PreparedLaunch prepared_;
    const GridSample& gridSample_;
    CheckLimits limits_;
    std::int64_t stepBudget_;  ///< The launch's own, which prepared_ may have lowered.
    FindingSet findings_;
    std::optional<Coverage> coverage_;  ///< Freed before the optimised form runs.
    UndefinedValueScout undefined_;
    std::shared_ptr<TouchIndex> index_;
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
               finding.as<Halted>() != nullptr || finding.kind == StepLimit || finding.kind == Trap;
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
    return Checker(launch, std::make_shared<Code>(launch.kernel(), Form::Debug), gridSample,
                   std::move(limits))
        .run(progress);
}

std::vector<Finding> findMistakes(const PreparedLaunch& debug, const GridSample& gridSample,
                                  CheckLimits limits, const Progress& progress) {
    Checker checker(debug.launch(), debug.code(), gridSample, std::move(limits));
    checker.checkDebugForm(progress);
    return checker.findings();
}

}  // namespace gridlens
