#include "app/runtime/launch_checks.h"

#include "app/analysis/check.h"
#include "app/analysis/race_check.h"
#include "app/runtime/kernel_traits.h"
#include "app/runtime/unset_variables.h"
#include "app/runtime/unwritten.h"

namespace gridlens::runtime {
namespace {

// For each kernel, in warp instructions. A check takes half of what is left.
constexpr std::int64_t stepsForKernel = 300'000'000;
constexpr std::int64_t leastStepsForCheck = 5'000'000;
constexpr std::int64_t mostStepsInBlock = 30'000'000;
constexpr std::int64_t checksBeforeThinning = 64;
constexpr std::int64_t mostBytesToConfirm = 16 << 20;

bool isRace(const Finding& finding) {
    return finding.kind == FindingKind::WriteConflict || finding.kind == FindingKind::GlobalRace;
}

/// In the checks a block sees no other block's atomics, so all blocks draw the same tickets from a
/// counter. A race counts only if it is still there with the blocks run in order on a copy.
void confirmRaces(const Launch& launch, const Function& function, bool isWhole,
                  std::vector<Finding>& findings) {
    if (std::ranges::none_of(findings, isRace)) return;
    if (!isWhole || launch.bufferBytes() > mostBytesToConfirm) {
        for (Finding& finding : findings) finding.isError = finding.isError && !isRace(finding);
        return;
    }
    HostData copy = generateData(launch);
    const Stage stage(launch, Form::Debug, &copy);
    FindingSet confirmed;
    std::map<int, RaceCheck> checks;
    std::vector<sim::Observer*> observers;
    for (const Finding& finding : findings) {
        if (!isRace(finding) || checks.contains(finding.matrix)) continue;
        const CellRun all{0, launch.buffers.at(finding.matrix).cells()};
        observers.push_back(
            &checks.try_emplace(finding.matrix, stage, confirmed, finding.matrix, all)
                 .first->second);
    }
    std::erase_if(findings, isRace);
    try {
        sim::runGrid(stage.device(), 1, [&observers](int /*worker*/) { return observers; }, {});
    } catch (const sim::Halt&) {
        return;  // The run itself reports it.
    }
    for (Finding finding : confirmed.list()) {
        finding.isError = finding.isError && !function.debug->program.hasFences;
        findings.push_back(std::move(finding));
    }
}

/// A loop around atomicCAS starts from a plain read that may be stale, and is right all the same. A
/// lock is made of one too, and orders accesses in ways that are not followed.
void allowForSwaps(const Function& function, std::vector<Finding>& findings) {
    const std::set<int> lines = traitsOf(function.optimised->program).swapLines;
    if (lines.empty()) return;
    const auto isAnyRace = [](const Finding& finding) {
        return isRace(finding) || finding.kind == FindingKind::SharedRace;
    };
    std::erase_if(findings, [&](const Finding& finding) {
        return isAnyRace(finding) && lines.contains(finding.line);
    });
    for (Finding& finding : findings) finding.isError = finding.isError && !isAnyRace(finding);
}

}  // namespace

bool isDueForChecks(CheckHistory& history, const LaunchRecord& launch) {
    const bool isMilestone = std::has_single_bit(static_cast<std::uint64_t>(++history.launches));
    if (history.stepsSpent >= stepsForKernel) return false;
    if (history.checks >= checksBeforeThinning) return isMilestone;
    std::string shape =
        toText(launch.grid) + "," + toText(launch.block) + "," + std::to_string(launch.sharedBytes);
    for (const auto& bytes : launch.arguments)
        shape.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    const bool isCheap = history.stepsPerBlock * launch.grid.count() < leastStepsForCheck;
    return history.timesSeen[std::hash<std::string>()(shape)]++ == 0 || (isMilestone && isCheap);
}

std::vector<Finding> checkBeforeRunning(Function& function, Launch launch,
                                        std::span<Allocation* const> allocations, const Call& call,
                                        LaunchRecord& record, const Progress& progress) {
    CheckHistory& history = function.history;
    launch.stepBudget = mostStepsInBlock;
    const Stage stage(launch, function.debug);
    const Footprints footprints(stage);
    ++history.checks;
    history.stepsPerBlock = std::min(footprints.stepsPerBlock(), mostStepsInBlock);
    const std::int64_t steps =
        std::max(leastStepsForCheck, (stepsForKernel - history.stepsSpent) / 2);
    history.stepsSpent += history.stepsPerBlock * 2;
    if (footprints.stepsPerBlock() >= mostStepsInBlock) return {};

    CheckReport report = check(launch, footprints, {.steps = steps}, progress);
    history.stepsSpent += history.stepsPerBlock * report.blocksChecked;
    record.blocksChecked = report.blocksChecked;
    noteDebts(stage, function, allocations, report.findings, call);
    // The run itself sees these better, having every block and the memory that they share.
    const bool hasAtomics = function.debug->program.hasGlobalAtomics;
    std::erase_if(report.findings, [hasAtomics](const Finding& finding) {
        using enum FindingKind;
        return finding.kind == NeverWritten || finding.kind == StepLimit || finding.kind == Trap ||
               (hasAtomics && finding.kind == OutOfBounds);
    });
    if (hasAtomics)
        confirmRaces(launch, function, report.blocksChecked == report.blocks, report.findings);
    allowForSwaps(function, report.findings);
    if (history.checks == 1)
        std::ranges::move(findUnsetVariables(*function.debug), std::back_inserter(report.findings));
    history.races = history.races || std::ranges::any_of(report.findings, isRace);
    return std::move(report.findings);
}

}  // namespace gridlens::runtime
