#include "app/runtime/launcher.h"

#include <deque>
#include <utility>

#include "app/execution/print_log.h"
#include "app/runtime/launch_checks.h"
#include "app/runtime/memory_watch.h"
#include "app/runtime/reach.h"
#include "app/system/address_space.h"
#include "app/trace/recorded_kernel.h"

namespace gridlens::runtime {
namespace {

constexpr std::size_t mostPrintedBytes = 256 << 20;
constexpr std::size_t mostBlocksToCheck = 4096;
/// Below this, starting threads costs more than it saves.
constexpr std::int64_t leastStepsForThreads = 20'000;
/// One thread may be given a whole array to go through, so the budget grows with the data.
constexpr std::int64_t stepsForByte = 8;
constexpr double shareOfChecks = 0.2;

struct LaunchObservers {
    LaunchObservers(const PreparedLaunch& prepared, std::span<Allocation* const> allocations)
        : bounds(prepared, findings),
          watch(prepared, findings, allocations),
          printed(prepared, mostPrintedBytes) {}

    FindingSet findings;
    BoundsCheck bounds;
    MemoryWatch watch;
    PrintLog printed;
    CostCounter counter;
};

class Launcher {
public:
    Launcher(Runtime& runtime, Function& function, const Configuration& configuration,
             void** arguments)
        : runtime_(runtime),
          recorder_(runtime.recorder),
          function_(function),
          call_{configuration.place} {
        const auto extent = [](dim3 given) { return Dim3{given.x, given.y, given.z}; };
        const auto declared = function.debugInfo().functions.find(function.entry);
        record_ = {.number = recorder_.countLaunch(),
                   .unit = function.unit->number,
                   .entry = function.entry,
                   .kernel = declared != function.debugInfo().functions.end()
                                 ? declared->second.name
                                 : function.entry,
                   .grid = extent(configuration.grid),
                   .block = extent(configuration.block),
                   .sharedBytes = saturatedBytes(configuration.sharedBytes),
                   .mostSharedBytes = function.mostSharedBytes};
        const ptx::Function& kernel = *function.optimised->program.functions.front().source;
        for (const int parameter : kernel.parameters) {
            const auto* bytes = static_cast<const std::byte*>(*arguments++);
            record_.arguments.emplace_back(bytes, bytes + kernel.variables[parameter].bytes);
        }
    }

    void launch() {
        const auto refusal = whyRefused();
        call_ = recorder_.add({.kind = TimelineStep::Kind::Launch,
                               .call = record_.kernel,
                               .place = call_.place,
                               .error = refusal ? cudaGetErrorName(cudaErrorInvalidValue) : ""});
        bind();
        if (refusal) {
            snapshot(true);
            recorder_.report(FindingKind::InvalidLaunch, call_, *refusal);
            runtime_.uncheckedRefusal = call_;
            runtime_.anyLaunchFailed = true;
            throw Refused{cudaErrorInvalidValue};
        }
        const Scene scene = recordedScene(function_.kernel, record_);
        const Progress progress{
            .onShare = [this](double share) { recorder_.showProgress(record_, share); }};
        if (!function_.debug)
            recorder_.note(call_.place, message("program.not-checked", record_.kernel));
        const bool checks = isDueForChecks(function_.history, record_) && function_.debug &&
                            !function_.isFromLibrary() && reached_.size() <= mostBlocksToCheck;
        if (checks) {
            inferShapes(*function_.kernel, scene, function_.debug);
            findings_ = checkBeforeRunning(function_, resolve(scene), matrices(), call_, record_,
                                           progress.part(0, shareOfChecks));
        }
        snapshot(function_.history.launches == 1 || (checks && !findings_.empty()));
        run(resolve(scene), progress.part(checks ? shareOfChecks : 0, 1));
    }

private:
    std::span<Allocation* const> matrices() const {
        return std::span(reached_).first(function_.kernel->memory.size());
    }

    std::optional<Message> whyRefused() const {
        const std::int64_t shared = function_.optimised->program.sharedBytes + record_.sharedBytes;
        if (auto broken = brokenLimit(record_.grid, record_.block, shared, record_.mostSharedBytes))
            return broken;
        if (record_.block.count() <= function_.mostThreads) return std::nullopt;
        return message("program.launch-bounds", record_.block, record_.block.count(),
                       function_.mostThreads);
    }

    void bind() {
        reached_ = reachOf(runtime_.heap, function_, record_);
        std::vector<BoundBlock> blocks;
        for (Allocation* allocation : reached_) {
            // Past the end of the timeline, a block gets a name only if a finding needs one.
            if (call_.step >= 0 || allocation->number >= 0)
                allocation->block.name = recorder_.nameOf(*allocation);
            record_.memory.push_back({.block = allocation->number,
                                      .holdsPointers = !allocation->pointersHeld->empty(),
                                      .isBlank = !allocation->defined.hasAny(allocation->whole())});
            blocks.push_back({&allocation->block,
                              {std::shared_ptr<void>(), allocation->data},
                              allocation->block.bytes});
        }
        bindRecorded(*function_.kernel, function_.debugInfo(), record_, blocks);
        function_.kernel->id = record_.kernel;
        std::size_t at = 0;
        for (const auto* buffers : {&function_.kernel->memory, &function_.kernel->constants}) {
            for (const Buffer& buffer : *buffers) {
                reached_[at]->cellBytes = record_.memory[at].cellBytes = buffer.type.bytes;
                ++at;
            }
        }
    }

    void snapshot(bool matters) {
        for (std::size_t i = 0; call_.step >= 0 && i < reached_.size(); ++i)
            recorder_.snapshot(*reached_[i], record_.memory[i], matters);
        recorder_.update(call_, record_);
    }

    /// Blocks spread over the cores unless they are known to depend on each other.
    int workerCount() const {
        const CheckHistory& history = function_.history;
        const bool isSmall = history.checks > 0 &&
                             history.stepsPerBlock * record_.grid.count() < leastStepsForThreads;
        if (isSmall || history.races || function_.isFromLibrary() ||
            function_.optimised->program.hasGlobalAtomics)
            return 1;
        return sim::workersFor(record_.grid.count());
    }

    void run(Launch launch, const Progress& progress) {
        launch.stepBudget = sim::stepBudget + stepsForByte * launch.bufferBytes();
        std::vector<std::byte*> memory;
        for (Allocation* allocation : matrices()) {
            memory.push_back(allocation->data);
            for (ByteSet* set : {&allocation->defined, &allocation->written, &allocation->used})
                set->prepare();
        }
        const PreparedLaunch prepared(std::move(launch), function_.optimised, memory);
        std::deque<LaunchObservers> workers;
        const auto observersOf = [&](int /*number*/) {
            LaunchObservers& worker = workers.emplace_back(prepared, matrices());
            return std::vector<sim::Observer*>{&worker.bounds, &worker.watch, &worker.printed,
                                               &worker.counter};
        };
        std::optional<sim::Halt> halt;
        try {
            sim::runGrid(prepared.device(), workerCount(), observersOf, progress);
        } catch (const sim::Halt& thrown) {
            halt = thrown;
        }
        LaunchObservers& all = workers.front();
        for (; workers.size() > 1; workers.pop_back()) {
            all.findings.absorb(workers.back().findings);
            all.watch.absorb(workers.back().watch);
            all.printed.absorb(workers.back().printed);
            all.counter.absorb(workers.back().counter);
        }
        record_.ran = !halt;
        record_.counters = all.counter.table().total();
        keepEffects(all);
        if (!explainStray(prepared, all.watch.stray)) reportFindings(all.findings.list());
        endWith(prepared, all.watch, halt);
    }

    void keepEffects(const LaunchObservers& all) {
        for (std::size_t i = 0; i < all.watch.uses.size(); ++i) {
            Allocation& allocation = *reached_[i];
            const auto [read, written] = all.watch.uses[i];
            record_.memory[i].read = read;
            record_.memory[i].writtenEnd = written.end;
            allocation.wasLaunchedOn = true;
            allocation.wasReadByKernel = allocation.wasReadByKernel || read;
            if (written.isEmpty()) continue;
            allocation.forgetContents();
            allocation.defined.compact();
            allocation.written.compact();
            runtime_.setInFlight(allocation, written, call_);
        }
        recorder_.update(call_, record_);
        runtime_.anyLaunchRan = true;
        for (const auto& printed : all.printed.texts()) runtime_.printed += printed.text;
        if (!all.printed.texts().empty()) runtime_.printer = call_.place;
        if (all.printed.overflowed())
            recorder_.note(call_.place,
                           message("sim.printed-too-much", ByteCount{mostPrintedBytes}));
        runtime_.print(false);
    }

    /// A line of the kernel, or the launch's own if there is none.
    Call atLine(int line) const {
        if (line == 0) return call_;
        return {recorder_.placeOf({callStack(), record_.unit, record_.entry}, line), call_.step};
    }

    /// True if the host gave the kernel a bad pointer, from which all its other findings follow.
    bool explainStray(const PreparedLaunch& prepared, const MemoryWatch::Stray& stray) {
        if (stray.count == 0) return false;
        const Argument* nearest = nullptr;
        for (const Argument& argument : prepared.launch().arguments) {
            const std::uint64_t distance = stray.address - argument.bits;
            if (!argument.isPointer() && argument.type.bytes == 8 && distance < 1U << 30 &&
                (nearest == nullptr || argument.bits > nearest->bits))
                nearest = &argument;
        }
        const auto report = [&](FindingKind kind, Message description) {
            recorder_.report(kind, call_, std::move(description), true, stray.count);
            return true;
        };
        const bool wasStored = function_.followsPointers;
        const auto* freed = runtime_.heap.freedAt(stray.address);
        if (freed != nullptr && (nearest != nullptr || wasStored)) {
            return report(FindingKind::OutOfBounds,
                          freed->place
                              ? message("program.kernel-uses-freed", freed->name,
                                        Recorder::lineOf(*freed->place), stray.line)
                              : message("program.kernel-uses-reset", freed->name, stray.line));
        }
        if (nearest != nullptr && nearest->bits == 0)
            return report(FindingKind::OutOfBounds,
                          message("program.null-argument", nearest->name, stray.line));
        const std::uint64_t start = nearest != nullptr ? nearest->bits : stray.address;
        if (DeviceHeap::isInWindow(start) || !addressSpace::isMapped(start)) return false;
        return report(FindingKind::HostPointer,
                      nearest != nullptr
                          ? message("program.host-argument", nearest->name, stray.line)
                          : message("program.host-pointer-stored", stray.line));
    }

    /// The debug form has said more about any mistake that both forms show.
    void reportFindings(const std::vector<Finding>& ofRun) {
        std::vector<Finding> all = findings_;
        for (Finding finding : ofRun) {
            const bool isUnwritten = finding.kind == FindingKind::UninitializedRead;
            const auto isSame = [&](const Finding& other) {
                if (isUnwritten)
                    return other.matrix == finding.matrix && other.kind == FindingKind::GlobalRace;
                return other.kind == finding.kind;
            };
            if (isUnwritten) blameCopy(finding);
            if (std::ranges::none_of(findings_, isSame)) all.push_back(std::move(finding));
        }
        for (const Finding& finding : all)
            recorder_.report(finding.kind, atLine(finding.line), finding.description,
                             finding.isError, finding.count);
    }

    void blameCopy(Finding& unwrittenRead) {
        Allocation& allocation = *reached_.at(unwrittenRead.matrix);
        unwrittenRead.description.arguments.push_back({recorder_.nameOf(allocation)});
        // The host's own writes are known only by the page, and fresh pages are zero in practice.
        unwrittenRead.isError = !allocation.hostCanUse();
        if (const auto fetch = std::exchange(allocation.blankFetch, std::nullopt)) {
            recorder_.report(
                FindingKind::BadCopy, *fetch,
                message("program.input-copied-backwards", recorder_.nameOf(allocation)));
        }
    }

    void endWith(const PreparedLaunch& prepared, const MemoryWatch& watch,
                 const std::optional<sim::Halt>& halt) {
        if (watch.stray.count > 0) {
            runtime_.fault = cudaErrorIllegalAddress;
        } else if (watch.misaligned) {
            runtime_.fault = cudaErrorMisalignedAddress;
        } else if (halt) {
            const Finding finding = findingOf(prepared, *halt);
            if (finding.kind == FindingKind::StepLimit) {
                const auto [thread, block] = placeTexts(prepared, finding.thread);
                const bool loops = halt->reason == sim::Halt::Reason::StepLimit;
                recorder_.report(finding.kind, atLine(finding.line),
                                 loops ? message("finding.step-limit", thread, block,
                                                 prepared.launch().stepBudget)
                                       : finding.description);
                runtime_.abandon();
            }
            recorder_.report(finding.kind, atLine(finding.line), finding.description);
            runtime_.fault = halt->reason == sim::Halt::Reason::Assertion ? cudaErrorAssert
                                                                          : cudaErrorLaunchFailure;
        }
        runtime_.anyLaunchFailed = runtime_.anyLaunchFailed || runtime_.fault != cudaSuccess;
    }

    Runtime& runtime_;
    Recorder& recorder_;
    Function& function_;
    Call call_;
    LaunchRecord record_;
    std::vector<Allocation*> reached_;  ///< With the record's memory.
    std::vector<Finding> findings_;     ///< Of the checks before the run.
};

}  // namespace

Function& decodedFunction(Runtime& runtime, const void* stub) {
    Function* function = runtime.modules.function(stub);
    require(function != nullptr, cudaErrorInvalidResourceHandle);
    try {
        runtime.modules.decode(*function);
    } catch (const Failure& failure) {
        const auto finding = findingOf(failure);
        if (!finding) throw;
        const spool::Site site{callStack(), function->unit->number, function->entry};
        runtime.recorder.report(finding->kind, {runtime.recorder.placeOf(site, finding->line)},
                                finding->description);
        runtime.abandon();
    }
    return *function;
}

void launchKernel(Runtime& runtime, const void* stub, const Configuration& configuration,
                  void** arguments) {
    Function& function = decodedFunction(runtime, stub);
    if (runtime.fault != cudaSuccess) return;
    const Runtime::Unbarred unbarred(runtime);
    Launcher(runtime, function, configuration, arguments).launch();
}

}  // namespace gridlens::runtime
