#include "app/checks/simulate.h"

#include "app/checks/block_checks.h"
#include "app/execution/grid_runner.h"
#include "app/execution/print_log.h"

namespace gridlens {
namespace {

constexpr std::size_t mostPrintedBytes = 256 << 20;

/// Also ends the launch after a block that used a wild pointer, as a GPU would.
class FaultCheck : public BoundsCheck {
public:
    using BoundsCheck::BoundsCheck;

    void onAccess(const sim::Access& access) override {
        sawWildPointer = sawWildPointer || access.region == nullptr;
        BoundsCheck::onAccess(access);
    }
    void onBlockEnd() override {
        if (sawWildPointer) throw sim::Halt(sim::Halt::Reason::Trap, 0, {}, 0);
    }
    void absorb(const FaultCheck& other) {
        sawWildPointer = sawWildPointer || other.sawWildPointer;
        BoundsCheck::absorb(other);
    }

    bool sawWildPointer = false;
};

}  // namespace

void requireSimulable(const Launch& launch, const Progress& progress) {
    if (launch.grid.count() <= mostStepsInRun / sim::stepBudget) return;
    const std::int64_t perBlock = PreparedLaunch(launch, Form::Optimised).replay({}, {}, progress);
    const std::int64_t steps = saturatingProduct(perBlock, launch.grid.count());
    // A block that never ends is a finding, which the run itself makes.
    if (perBlock < sim::stepBudget && steps > mostStepsInRun) {
        throw Failure(message("sim.too-much-work", steps, mostStepsInRun));
    }
}

void simulateAndCount(const Launch& launch, HostData& data, CostCounter* counter,
                      const Progress& progress) {
    requireSimulable(launch, progress);
    const PreparedLaunch prepared(launch, Form::Optimised, &data);
    FaultCheck faults(prepared);
    PrintLog printed(prepared, mostPrintedBytes);
    const auto undo = [&] { regenerate(launch, data); };
    const int threads = prepared.program().hasGlobalAtomics ? 1 : 0;
    const auto halt = runGrid(prepared, {&faults, &printed, counter},
                              {.threads = threads, .limitsPrinting = true, .undo = undo}, progress);
    if (halt && !faults.sawWildPointer)
        throw Failure(describe(findingOf(prepared, *halt)), Blame::Kernel);
    if (const auto found = faults.findings().list(); !found.empty())
        throw Failure(describe(found.front()), Blame::Kernel);
    if (printed.overflowed())
        throw Failure(message("sim.printed-too-much", ByteCount{mostPrintedBytes}), Blame::Kernel);
    for (const PrintedText& each : printed.texts()) data.printed += each.text;
}

}  // namespace gridlens
