#include "app/runtime/launch_checks.h"

#include "app/checks/check.h"
#include "app/runtime/unset_variables.h"
#include "app/runtime/unwritten.h"

namespace gridlens::runtime {
namespace {

// For each kernel, in warp instructions. A check takes half of what is left.
constexpr std::int64_t stepsForKernel = 300'000'000;
constexpr std::int64_t leastStepsForCheck = 5'000'000;
constexpr std::int64_t mostStepsInBlock = 30'000'000;
constexpr std::int64_t checksBeforeThinning = 64;

bool isGlobalMemoryRace(const Finding& finding) {
    return finding.kind == FindingKind::WriteConflict || finding.kind == FindingKind::GlobalRace;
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
    const PreparedLaunch prepared(launch, function.debug);
    const GridSample gridSample(prepared);
    ++history.checks;
    history.stepsPerBlock = std::min(gridSample.stepsPerBlock(), mostStepsInBlock);
    const std::int64_t steps =
        std::max(leastStepsForCheck, (stepsForKernel - history.stepsSpent) / 2);
    history.stepsSpent += history.stepsPerBlock * 2;
    if (gridSample.stepsPerBlock() >= mostStepsInBlock) return {};

    CheckReport report = check(launch, gridSample, {.steps = steps}, progress);
    history.stepsSpent += history.stepsPerBlock * report.blocksChecked;
    record.blocksChecked = report.blocksChecked;
    recordMissedCells(prepared, function, allocations, report.findings, call);
    // The run itself sees these better, having every block and the memory that they share.
    const bool hasAtomics = function.debug->program.hasGlobalAtomics;
    std::erase_if(report.findings, [hasAtomics](const Finding& finding) {
        using enum FindingKind;
        return finding.kind == NeverWritten || finding.kind == StepLimit || finding.kind == Trap ||
               (hasAtomics && finding.kind == OutOfBounds);
    });
    if (history.checks == 1)
        std::ranges::move(findUnsetVariables(*function.debug), std::back_inserter(report.findings));
    history.races = history.races || std::ranges::any_of(report.findings, isGlobalMemoryRace);
    return std::move(report.findings);
}

}  // namespace gridlens::runtime
