#include "app/runtime/launch/launcher.h"

#include <utility>

#include "app/checks/launch_limits.h"
#include "app/checks/lost_precision.h"
#include "app/execution/grid_runner.h"
#include "app/execution/print_log.h"
#include "app/runtime/device/device_side.h"
#include "app/runtime/graphs/tasks.h"
#include "app/runtime/launch/footprint_watch.h"
#include "app/runtime/launch/launch_checks.h"
#include "app/runtime/launch/launch_findings.h"
#include "app/runtime/launch/reach.h"
#include "app/trace/recorded_kernel.h"

namespace gridlens::runtime {
namespace {

constexpr std::size_t mostPrintedBytes = 256 << 20;
constexpr std::size_t mostRegionsToCheck = 4096;
/// Below this, starting threads costs more than it saves.
constexpr std::int64_t leastStepsForThreads = 20'000;
/// One thread may be given a whole array to go through, so the budget grows with the data.
constexpr std::int64_t stepsForByte = 8;
constexpr double shareOfChecks = 0.2;
constexpr std::int64_t mostBytesToUndo = 128 << 20;
/// With fewer steps than this for each sector that its atomics change, cores would fight over it.
constexpr double stepsToShareAtomic = 400;

class Launcher {
public:
    Launcher(Runtime& runtime, Function& function, const Configuration& configuration,
             void** arguments)
        : runtime_(runtime),
          recorder_(runtime.recorder),
          function_(function),
          stream_(runtime.handles.stream(configuration.stream)),
          call_{configuration.place},
          opened_(runtime.guard),
          side_(runtime, function, configuration, record_) {
        const auto extent = [](dim3 given) { return Dim3{given.x, given.y, given.z}; };
        record_ = {.unit = function.unit->number,
                   .entry = function.entry,
                   .kernel = function.name,
                   .grid = extent(configuration.grid),
                   .block = extent(configuration.block),
                   .sharedBytes = saturatedBytes(configuration.sharedBytes),
                   .mostSharedBytes = function.mostSharedBytes};
        const ptx::Function& kernel = *function.optimised->program.functions.front().source;
        for (const int parameter : kernel.parameters) {
            requireAddressOfArgument(*arguments);
            const auto* bytes = static_cast<const std::byte*>(*arguments++);
            record_.arguments.emplace_back(bytes, bytes + kernel.variables[parameter].bytes);
        }
    }

    bool isRefused() const { return whyRefused().has_value(); }

    void launch() {
        record_.number = recorder_.countLaunch();
        const auto refusal = whyRefused();
        call_ = recorder_.add({.kind = TimelineStep::Kind::Launch,
                               .call = record_.kernel,
                               .place = call_.place,
                               .error = refusal ? cudaGetErrorName(errorOfRefusal()) : ""});
        bind();
        if (refusal) {
            snapshot(true);
            recorder_.report(FindingKind::InvalidLaunch, call_, *refusal);
            runtime_.uncheckedRefusal = call_;
            runtime_.anyLaunchFailed = true;
            throw Refused{errorOfRefusal()};
        }
        const Scene scene = recordedScene(function_.kernel, record_);
        const Progress progress{
            .onShare = [this](double share) { recorder_.showProgress(record_, share); }};
        if (!function_.debug && !record_.isFromLibrary())
            recorder_.note(call_.place, message("program.not-checked", record_.kernel));
        const bool checks = isDueForChecks(function_.history, record_) && function_.debug &&
                            reached_.size() <= mostRegionsToCheck;
        if (checks) {
            inferShapes(*function_.kernel, scene, function_.debug);
            findings_ = checkBeforeRunning(function_, resolve(scene), matrices(), call_, record_,
                                           progress.part(0, shareOfChecks));
        }
        snapshot(function_.history.launches == 1 || (checks && !findings_.empty()));
        run(resolve(scene), progress.part(checks ? shareOfChecks : 0, 1));
        side_.runDescendants(stream_);
    }

private:
    /// CUDA reads each argument through its pointer, and crashes on device memory.
    void requireAddressOfArgument(const void* argument) const {
        const auto address = std::bit_cast<std::uint64_t>(argument);
        Allocation* const given =
            DeviceHeap::isInWindow(address) ? runtime_.heap.at(address) : nullptr;
        if (given == nullptr || given->hostCanUse()) return;
        recorder_.report(FindingKind::HostPointer, call_,
                         message("program.argument-without-address", record_.arguments.size(),
                                 recorder_.nameOf(*given)));
        runtime_.abandon();
    }

    std::span<Allocation* const> matrices() const {
        return std::span(reached_).first(function_.kernel->memory.size());
    }

    std::optional<Message> whyRefused() const {
        const std::int64_t shared = function_.optimised->program.sharedBytes + record_.sharedBytes;
        if (auto broken = brokenLimit(record_.grid, record_.block, shared, record_.mostSharedBytes))
            return broken;
        const auto refused = whyBlockIsRefused(*function_.kernel, record_.block, simulatedGpu(),
                                               function_.kernel->resources);
        return refused ? refused : side_.whyTooLarge();
    }

    cudaError_t errorOfRefusal() const {
        if (whyRefused() == side_.whyTooLarge()) return cudaErrorCooperativeLaunchTooLarge;
        const std::int64_t shared = function_.optimised->program.sharedBytes + record_.sharedBytes;
        const bool lacksRegisters =
            !brokenLimit(record_.grid, record_.block, shared, record_.mostSharedBytes) &&
            record_.block.count() <= boundOnThreads(*function_.kernel);
        return lacksRegisters ? cudaErrorLaunchOutOfResources : cudaErrorInvalidValue;
    }

    void bind() {
        reached_ = reachOf(runtime_.heap, function_, record_, opened_);
        side_.prepare(reached_);
        std::vector<BoundRegion> regions;
        for (Allocation* allocation : reached_) {
            // Past the end of the timeline, a region gets a name only if a finding needs one.
            if (call_.step >= 0 || allocation->number >= 0)
                allocation->region.name = recorder_.nameOf(*allocation);
            record_.memory.push_back({.region = allocation->number,
                                      .holdsPointers = !allocation->pointersHeld->empty(),
                                      .isBlank = !allocation->defined.hasAny(allocation->whole())});
            regions.push_back({&allocation->region,
                               {std::shared_ptr<void>(), allocation->data},
                               allocation->region.bytes});
        }
        bindRecorded(*function_.kernel, function_.debugInfo(), record_, regions);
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

    /// Returns a function that puts back all that the launch can change.
    std::function<void()> backUp(RunResult& result) const {
        std::vector<std::pair<std::byte*, std::vector<std::byte>>> copies;
        for (const Allocation* each : matrices()) {
            for (const std::span<std::byte> bytes :
                 {std::span(each->data, each->region.bytes), each->defined.bits(),
                  each->written.bits(), each->used.bits()})
                copies.emplace_back(bytes.data(), std::vector(bytes.begin(), bytes.end()));
        }
        return [copies = std::move(copies), &result] {
            result.ranTwice = true;
            for (const auto& [home, bytes] : copies) std::ranges::copy(bytes, home);
        };
    }

    bool atomicsNeedOneCore() const {
        const sim::Program& program = function_.optimised->program;
        if (!program.hasGlobalAtomics) return false;
        if (program.atomicsNeedOrder || program.hasSignals || sample_ == nullptr) return true;
        // A finding names the first thread that adds to unwritten memory.
        for (std::size_t i = 0; i < sample_->buffers.size(); ++i) {
            const int buffer = sample_->buffers[i];
            if (buffer >= 0 && sample_->work.matrices[i].atomicsOnBusiest > 0 &&
                !reached_[buffer]->defined.isFull())
                return true;
        }
        return sample_->work.mean.atomicSectors * stepsToShareAtomic >
               static_cast<double>(function_.history.stepsPerBlock);
    }

    /// A launch that was not checked may have a race. It uses several cores only if it can be
    /// undone.
    GridPlan planFor(const Launch& launch, RunResult& result) const {
        const CheckHistory& history = function_.history;
        const bool isSmall = launch.grid.count() == 1 ||
                             (history.checks > 0 &&
                              history.stepsPerBlock * launch.grid.count() < leastStepsForThreads);
        const GridPlan inOrder{.threads = 1, .limitsPrinting = true};
        if (isSmall || coreCount() == 1 || history.needsOrder || record_.isFromLibrary() ||
            atomicsNeedOneCore())
            return inOrder;
        if (wasCheckedForRaces(history, record_))
            return {.limitsPrinting = true, .canRepeat = false};
        if (launch.bufferBytes() > mostBytesToUndo) return inOrder;
        return {.limitsPrinting = true, .undo = backUp(result)};
    }

    void run(Launch launch, const Progress& progress) {
        sample_ = runtime_.samples.sampleOf(function_, record_, launch);
        launch.stepBudget = sim::stepBudget + stepsForByte * launch.bufferBytes();
        std::vector<std::byte*> memory;
        for (Allocation* allocation : matrices()) {
            // The runner compares reads with writes only in outputs.
            launch.buffers[memory.size()].output =
                function_.history.writtenBuffers.contains(memory.size());
            memory.push_back(allocation->data);
            for (ByteSet* set : {&allocation->defined, &allocation->written, &allocation->used})
                set->prepare();
        }
        const PreparedLaunch prepared(std::move(launch), function_.optimised, memory);
        side_.startRealRun(prepared, sample_, call_);
        RunResult result = runtime_.repeats.run(function_, record_, reached_, [&](bool exact) {
            return simulate(prepared, exact || canRace(), progress);
        });
        side_.endRealRun(findings_);
        keepEffects(result);
        enqueue(canRace() ? std::move(result.footprint) : writtenSpansOf(result));
        reportLaunch(runtime_, call_, {function_, record_, prepared, reached_, findings_, result});
    }

    RunResult simulate(const PreparedLaunch& prepared, bool needsFootprint,
                       const Progress& progress) {
        RunResult result{.launch = record_.number};
        BoundsCheck bounds(prepared);
        MemoryWatch watch(prepared, matrices());
        auto* const stores = storesOfSameLaunch(function_.history, record_);
        if (stores != nullptr) watch.takeStoresAsMarked(*stores);
        PrintLog printed(prepared, mostPrintedBytes);
        CostCounter counter;
        AtomicSumCheck sums(prepared);
        std::optional<FootprintWatch> footprint;
        if (needsFootprint) footprint.emplace(reached_);
        GridPlan plan = planFor(prepared.launch(), result);
        plan.compile = compilerFor(function_, record_);
        plan.sampledShare = shareToCount(function_.history, record_);
        result.halt = runGrid(
            prepared,
            {&bounds, &watch, &printed, addsFloatsAtomically(prepared.program()) ? &sums : nullptr,
             footprint ? &*footprint : nullptr, &counter},
            plan, progress);
        if (stores != nullptr && stores->empty() && !result.halt)
            std::ranges::transform(watch.uses, std::back_inserter(*stores),
                                   &MemoryWatch::Use::written);
        result.uses = watch.uses;
        if (footprint) result.footprint = footprint->uses();
        result.blocksCounted = counter.blocks();
        result.counters =
            counter.table().total().times(result.halt ? 1
                                                      : static_cast<double>(record_.grid.count()) /
                                                            static_cast<double>(counter.blocks()));
        for (const PrintedText& each : printed.texts()) result.printed += each.text;
        result.printedTooMuch = printed.overflowed();
        sums.finish();
        bounds.absorb(sums);
        bounds.absorb(watch);
        result.findings = bounds.findings().list();
        result.stray = watch.stray;
        result.misaligned = watch.misaligned;
        return result;
    }

    /// With another stream, or with the host. Only then are its exact bytes worth their cost.
    bool canRace() const {
        return runtime_.handles.anyStreamWasMade() || side_.isInTree() ||
               std::ranges::any_of(matrices(), &Allocation::hostCanUse);
    }

    /// For a stream that the program makes only later.
    std::vector<MemoryUse> writtenSpansOf(const RunResult& result) const {
        std::vector<MemoryUse> uses;
        for (std::size_t i = 0; i < result.uses.size(); ++i)
            uses.emplace_back(MemoryUse{reached_[i], sim::AccessKind::Write})
                .add(result.uses[i].written);
        return uses;
    }

    void enqueue(std::vector<MemoryUse> uses) {
        const bool isFirst = function_.history.launches == 1;
        if (!side_.isChild())
            runtime_.clock.advance(streams::overhead::launchCall + runtime_.times.ofModuleLoad() +
                                   (isFirst ? streams::overhead::firstLaunch : 0));
        if (sample_ == nullptr)
            runtime_.roughTime = {call_.place, message("program.rough-time", record_.kernel)};
        const streams::Demand demand = side_.lengthened(
            sample_ != nullptr ? runtime_.times.ofLaunch(sample_->work, function_.kernel->resources,
                                                         sample_->trafficOf(matrices()))
                               : runtime_.times.ofTraffic(
                                     static_cast<double>(record_.counters.global().usedBytes)));
        if (side_.giveToTree(demand, uses)) return;
        const streams::Work work = runtime_.enqueue(stream_, demand, call_, std::move(uses));
        runtime_.timers.noteWork(work, call_, true);
    }

    void keepEffects(const RunResult& result) {
        record_.ran = !result.halt;
        record_.sameAs = result.launch == record_.number ? 0 : result.launch;
        record_.blocksCounted = result.blocksCounted;
        record_.counters = result.counters;
        CheckHistory& history = function_.history;
        const std::size_t knownOutputs = history.writtenBuffers.size();
        for (std::size_t i = 0; i < result.uses.size(); ++i) {
            Allocation& allocation = *reached_[i];
            const auto [read, written] = result.uses[i];
            record_.memory[i].read = read;
            record_.memory[i].writtenEnd = written.end;
            allocation.wasLaunchedOn = true;
            allocation.wasReadByKernel = allocation.wasReadByKernel || read;
            if (written.isEmpty()) continue;
            history.writtenBuffers.insert(i);
            allocation.mayHaveGaps = allocation.mayHaveGaps || record_.isFromLibrary();
            allocation.forgetContents();
            allocation.defined.compact();
            allocation.written.compact();
        }
        // A launch also runs twice if it writes a matrix that was not known to be an output.
        if (result.ranTwice && history.writtenBuffers.size() == knownOutputs)
            history.needsOrder = true;
        recorder_.update(call_, record_);
        runtime_.anyLaunchRan = true;
        if (!result.printed.empty()) {
            runtime_.printed += result.printed;
            runtime_.printer = call_.place;
            recorder_.totals().kernelsPrinted = true;
        }
        if (result.printedTooMuch)
            recorder_.note(call_.place,
                           message("sim.printed-too-much", ByteCount{mostPrintedBytes}));
        runtime_.print(false);
    }

    Runtime& runtime_;
    Recorder& recorder_;
    Function& function_;
    const Stream& stream_;
    Call call_;
    LaunchRecord record_;
    HostGuard::Opened opened_;
    DeviceSide side_;
    std::vector<Allocation*> reached_;  ///< In the order of record_.memory.
    std::vector<Finding> findings_;     ///< From the checks before the run.
    const LaunchSamples::Sample* sample_ = nullptr;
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
                                failure.reason());
        runtime.abandon();
    }
    return *function;
}

void requireValidLaunch(Runtime& runtime, const void* stub, const Configuration& configuration,
                        void** arguments) {
    Launcher launcher(runtime, decodedFunction(runtime, stub), configuration, arguments);
    if (launcher.isRefused()) launcher.launch();
}

void launchChild(Runtime& runtime, Function& function, const Configuration& configuration,
                 void** arguments) {
    Launcher(runtime, function, configuration, arguments).launch();
}

void launchKernel(Runtime& runtime, const void* stub, const Configuration& configuration,
                  void** arguments) {
    Function& function = decodedFunction(runtime, stub);
    if (runtime.captures.claimsLaunch(configuration.stream, configuration.place)) {
        return runtime.captures.add(configuration.stream,
                                    kernelTask(runtime, stub, configuration, arguments));
    }
    if (runtime.fault != cudaSuccess) return;
    Launcher(runtime, function, configuration, arguments).launch();
}

}  // namespace gridlens::runtime
