#include "app/runtime/launch/launch_checks.h"

#include "app/checks/check.h"
#include "app/checks/lost_precision.h"
#include "app/execution/kernel_traits.h"
#include "app/native/compiler.h"
#include "app/runtime/device/cooperative_check.h"
#include "app/runtime/unwritten.h"

namespace gridlens::runtime {
namespace {

// For each kernel, in warp instructions. A check takes half of what is left.
constexpr std::int64_t stepsForKernel = 300'000'000;
/// What a request costs to check, in a kernel that does little else.
constexpr std::int64_t stepsForRequest = 12;
constexpr std::int64_t leastStepsForCheck = 5'000'000;
constexpr std::int64_t mostStepsInBlock = 30'000'000;
constexpr std::int64_t checksBeforeThinning = 64;
constexpr std::int64_t stepsForSample = 12'000'000;
// For each kernel, the steps in which requests are counted.
constexpr std::int64_t stepsToCount = 20'000'000;
constexpr std::int64_t leastStepsToCount = 20'000;

std::size_t hashOf(const LaunchRecord& launch) {
    std::string shape =
        toText(launch.grid) + "," + toText(launch.block) + "," + std::to_string(launch.sharedBytes);
    for (const auto& bytes : launch.arguments)
        shape.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    return std::hash<std::string>()(shape);
}

std::int64_t stepsForCheck(const CheckHistory& history) {
    return std::max(leastStepsForCheck, (stepsForKernel - history.stepsSpent) / 2);
}

}  // namespace

std::int64_t stepsOf(const CheckHistory& history, const LaunchRecord& launch) {
    return saturatingProduct(history.checks > 0 ? history.stepsPerBlock : 8 * launch.block.count(),
                             launch.grid.count());
}

bool isDueForChecks(CheckHistory& history, const LaunchRecord& launch) {
    const bool isMilestone = std::has_single_bit(static_cast<std::uint64_t>(++history.launches));
    if (history.stepsSpent >= stepsForKernel) return false;
    if (history.checks >= checksBeforeThinning) return isMilestone;
    const auto [same, isNew] = history.seen.try_emplace(hashOf(launch));
    // Where the data does not choose the stores, a second check is less likely to find anything.
    const bool isCheap = stepsOf(history, launch) < leastStepsForCheck / (same->second ? 10 : 1);
    return isNew || (isMilestone && isCheap);
}

bool wasCheckedForRaces(const CheckHistory& history, const LaunchRecord& launch) {
    const auto same = history.seen.find(hashOf(launch));
    return launch.blocksChecked > 0 || (same != history.seen.end() && same->second);
}

decltype(GridPlan::compile) compilerFor(Function& function, const LaunchRecord& launch) {
    function.compiler->startRun();
    // The optimised form takes about half of the debug form's steps.
    return [&function, expected = stepsOf(function.history, launch) / 2](std::int64_t steps) {
        return function.compiler->codeFor(function.optimised->program, std::max(steps, expected));
    };
}

std::vector<ByteRange>* storesOfSameLaunch(CheckHistory& history, const LaunchRecord& launch) {
    const auto same = history.seen.find(hashOf(launch));
    return same != history.seen.end() && same->second ? &history.stores[same->first] : nullptr;
}

double shareToCount(CheckHistory& history, const LaunchRecord& launch) {
    const std::int64_t steps = stepsOf(history, launch);
    const std::int64_t counted = std::min(
        steps,
        std::max({(stepsToCount - history.stepsCounted) / 2, leastStepsToCount, steps / 256}));
    history.stepsCounted += counted;
    return counted == steps ? 1 : static_cast<double>(counted) / static_cast<double>(steps);
}

std::vector<Finding> checkBeforeRunning(Function& function, Launch launch,
                                        std::span<Allocation* const> allocations, const Call& call,
                                        LaunchRecord& record, const Progress& progress) {
    CheckHistory& history = function.history;
    if (record.device.isCooperative && function.debug->program.features.gridSync) {
        ++history.checks;
        return checkCooperativeLaunch(function, launch, stepsForCheck(history), call, record,
                                      progress);
    }
    launch.stepBudget = mostStepsInBlock;
    const PreparedLaunch prepared(launch, function.debug);
    const GridSample gridSample(prepared);
    ++history.checks;
    history.stepsPerBlock = std::min(gridSample.stepsPerBlock(), mostStepsInBlock);
    std::int64_t steps = stepsForCheck(history);
    // A sample shows what its blocks do alone, and a large one shows little more than a small one.
    if (stepsOf(history, record) > steps) steps = std::min(steps, stepsForSample);
    history.stepsSpent += history.stepsPerBlock * 2;
    // Its blocks may be waiting for each other, which the checks can follow.
    const bool hasSignals = function.debug->program.hasSignals;
    history.needsOrder = history.needsOrder || hasSignals;
    const bool isLong = gridSample.stepsPerBlock() >= mostStepsInBlock;
    if (isLong && !hasSignals) {
        launch.stepBudget = 0;
        if (history.checks > 1) return {};
        return findRoundedSumsInLoops(PreparedLaunch(launch, function.optimised), mostStepsInBlock,
                                      progress);
    }

    native::LazyCompiler compiler;
    CheckReport report =
        check(launch, gridSample,
              {.steps = steps,
               .runsOptimisedForm = false,
               .compile = std::bind_front(&native::LazyCompiler::codeFor, &compiler)},
              progress);
    history.stepsSpent +=
        report.blocksChecked *
        std::max(history.stepsPerBlock, stepsForRequest * gridSample.requestsPerBlock());
    record.blocksChecked = report.blocksChecked;
    if (!isLong)
        recordMissedCells(prepared, function, allocations, report.findings, call,
                          record.device.parent != 0);
    recordUnreadTails(Entry()->recorder, record, allocations, report.findings, call);
    history.needsOrder = history.needsOrder || report.endedEarly() ||
                         std::ranges::any_of(report.findings, &Finding::isGlobalRace);
    history.seen[hashOf(record)] = !traitsOf(function.optimised->program).storesDependOnData &&
                                   !function.optimised->program.features.any();
    // The real run finds these more exactly, since it runs every block on the same memory.
    const sim::Program& program = function.debug->program;
    const bool indicesMayDiffer = program.hasGlobalAtomics || program.features.clockLine;
    std::erase_if(report.findings, [indicesMayDiffer](const Finding& finding) {
        using enum FindingKind;
        return finding.kind == NeverWritten || finding.as<Halted>() != nullptr ||
               (indicesMayDiffer && finding.kind == OutOfBounds) ||
               finding.as<UnreadTail>() != nullptr;
    });
    if (record.device.isCooperative) {
        for (Finding& finding : report.findings) adviseGridSync(prepared, finding);
    }
    return std::move(report.findings);
}

}  // namespace gridlens::runtime
