#include "app/checks/simulate.h"

#include <deque>

#include "app/checks/block_checks.h"
#include "app/execution/coverage.h"
#include "app/execution/print_log.h"

namespace gridlens {
namespace {

constexpr std::size_t mostPrintedBytes = 256 << 20;

[[noreturn]] void fail(const Finding& finding) {
    throw Failure(finding.description, Blame::Kernel);
}

/// Ends the launch with the block that used a wild pointer, as a GPU would.
class WildPointerStop : public sim::Observer {
public:
    explicit WildPointerStop(const FindingSet& faults) : faults_(faults) {}

    void onAccess(const sim::Access& access) override { seen_ = seen_ || access.region == nullptr; }
    void onBlockEnd() override {
        if (seen_) fail(faults_.list().front());
    }

private:
    const FindingSet& faults_;
    bool seen_ = false;
};

struct RunObservers {
    explicit RunObservers(const PreparedLaunch& prepared)
        : bounds(prepared, faults), coverage(prepared), printed(prepared, mostPrintedBytes) {}

    FindingSet faults;
    BoundsCheck bounds;
    WildPointerStop stop{faults};
    Coverage coverage;
    PrintLog printed;
    CostCounter counter;
};

/// Nothing if the blocks turn out to depend on each other, so that the result cannot be trusted.
std::optional<CounterTable> attempt(const Launch& launch, HostData& data, bool inOrder,
                                    bool counting, const Progress& progress) {
    const PreparedLaunch prepared(launch, Form::Optimised, &data);
    const int count =
        inOrder || prepared.program().hasGlobalAtomics ? 1 : sim::workersFor(launch.grid.count());
    std::deque<RunObservers> workers;
    const auto observersOf = [&](int /*number*/) {
        RunObservers& worker = workers.emplace_back(prepared);
        worker.printed.countWith(workers.front().printed);
        std::vector<sim::Observer*> observers{&worker.bounds, &worker.stop, &worker.printed};
        if (count > 1) observers.push_back(&worker.coverage);
        if (counting) observers.push_back(&worker.counter);
        return observers;
    };
    try {
        sim::runGrid(prepared.device(), count, observersOf, progress);
    } catch (const sim::Halt& halt) {
        fail(findingOf(prepared, halt));
    }
    RunObservers& all = workers.front();
    for (std::size_t i = 1; i < workers.size(); ++i) {
        if (all.coverage.absorb(std::move(workers[i].coverage))) return std::nullopt;
        all.faults.absorb(workers[i].faults);
        all.printed.absorb(workers[i].printed);
        all.counter.absorb(workers[i].counter);
    }
    if (const auto faults = all.faults.list(); !faults.empty()) fail(faults.front());
    if (all.printed.overflowed()) {
        throw Failure(message("sim.printed-too-much", ByteCount{mostPrintedBytes}), Blame::Kernel);
    }
    for (const auto& printed : all.printed.texts()) data.printed += printed.text;
    return all.counter.table();
}

CounterTable run(const Launch& launch, HostData& data, bool counting, const Progress& progress) {
    requireSimulable(launch, progress);
    for (bool inOrder = false;; inOrder = true) {
        if (auto counters = attempt(launch, data, inOrder, counting, progress)) return *counters;
        for (std::size_t i = 0; i < launch.buffers.size(); ++i) {
            launch.buffers[i].generate(0, launch.buffers[i].cells(), data.buffers[i].data());
        }
    }
}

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

void simulate(const Launch& launch, HostData& data, const Progress& progress) {
    run(launch, data, false, progress);
}

CounterTable simulateAndCount(const Launch& launch, HostData& data, const Progress& progress) {
    return run(launch, data, true, progress);
}

}  // namespace gridlens
