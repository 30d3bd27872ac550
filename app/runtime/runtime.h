#pragma once

#include <cuda_runtime_api.h>

#include "app/model/device_profile.h"
#include "app/runtime/graphs/captures.h"
#include "app/runtime/host_guard.h"
#include "app/runtime/launch/launch_time.h"
#include "app/runtime/launch/repeats.h"
#include "app/runtime/modules.h"
#include "app/runtime/textures/textures.h"
#include "app/runtime/timer_checks.h"

namespace gridlens::runtime {

/// Ends a call with one of CUDA's errors.
struct Refused {
    cudaError_t error;
    bool isExplained = false;  ///< It needs no finding, even if the program ignores it.
};

inline void require(bool holds, cudaError_t otherwise = cudaErrorInvalidValue) {
    if (!holds) throw Refused{otherwise};
}

/// Caps a size, so that adding a few sizes cannot overflow.
inline std::int64_t saturatedBytes(std::size_t bytes) {
    return static_cast<std::int64_t>(std::min<std::size_t>(bytes, std::size_t{1} << 60));
}

/// The GPU that the user chose. The program sees its limits and its estimated times.
const DeviceProfile& simulatedGpu();

/// From Ampere on, the system keeps 1 KiB of an SM's shared memory for each block.
inline std::int64_t mostSharedBytesOfBlock() {
    return simulatedGpu().sharedBytesPerSm - (simulatedGpu().major >= 8 ? 1024 : 0);
}

/// The one simulated GPU. Work is done at once, in the order that it is asked for, while `order`
/// keeps what a GPU promises about it. As on a GPU, a kernel's printf output and its errors appear
/// only when the program next waits.
class Runtime {
public:
    Runtime(const std::filesystem::path& folder, std::int64_t snapshotBytes)
        : recorder(folder, snapshotBytes) {}

    /// The GPU has used pinned or managed memory. This may be read without an Entry.
    static inline std::atomic<bool> hasHostVisibleMemory = false;

    Recorder recorder;
    DeviceHeap heap;
    Modules modules{heap};

    streams::HostClock clock;
    streams::WorkOrder order;
    streams::WorkTimes times{simulatedGpu()};
    LaunchSamples samples;
    Repeats repeats;
    Handles handles{recorder, order};
    PendingUses pending{recorder};
    HostGuard guard{pending};
    TimerChecks timers{recorder, order, clock};
    StepTimes currentStep;

    Graphs graphs{*this};
    Captures captures{*this};
    std::optional<GraphLaunch> graphLaunch;
    Textures textures{*this};

    cudaError_t fault = cudaSuccess;  ///< Sticky error from a kernel; reported at the next wait.
    bool faultIsSeen = false;
    std::string printed;                   ///< By kernels, since the last wait.
    SourcePlace printer;                   ///< The launch that printed last.
    std::optional<Call> uncheckedRefusal;  ///< A launch whose error the program has not asked for.
    std::optional<UnaskedFailure> unaskedFailure;  ///< Of the latest call.
    std::optional<ProgramNote> roughTime;          ///< It is given if the program times the GPU.
    bool anyLaunchRan = false;
    bool anyLaunchFailed = false;

    /// Gives a stream one more piece of work, and reports its races with other streams.
    streams::Work enqueue(const Stream& stream, const streams::Demand& demand, const Call& call,
                          std::vector<MemoryUse> uses = {});

    /// The host now knows that this work has finished. Throws Refused if a kernel has faulted.
    void learn(const streams::WorkSet& finished);
    /// The same, once the host's clock has reached the work's end.
    void wait(const streams::WorkSet& work);
    /// The same, as a step of the timeline.
    void waitAsStep(const char* call, const streams::WorkSet& work);
    /// Whether the work has finished. So that no program passes by luck, the first time that a line
    /// asks the answer is no, unless `trustsLongPause` and the work ended long ago.
    bool poll(const streams::WorkSet& work, bool trustsLongPause);
    void print(bool all);
    /// Reports why the current call fails, and throws Refused.
    [[noreturn]] void refuse(cudaError_t error, const Message& why,
                             FindingKind kind = FindingKind::FailedCall);

    AfterFault recoverFrom(const Crash& crash);
    void explain(const Crash& crash);

    void release(Allocation& allocation, std::optional<SourcePlace> place);
    void noteShortage(std::int64_t bytes);
    /// Reports the findings that can be known only when the program ends.
    void finish();
    /// Ends the program, because going on would give results that no GPU gives.
    [[noreturn]] void abandon();

private:
    /// The end of some unfinished work, and a site that has asked about it.
    std::set<std::pair<double, int>> polled_;
    bool isFinished_ = false;
};

/// Locks the runtime for one host thread, and stops the program's clock meanwhile.
class Entry {
public:
    explicit Entry(streams::HostClock::Caller caller = streams::HostClock::Caller::Cuda);
    Entry(const Entry&) = delete;
    Entry& operator=(const Entry&) = delete;
    ~Entry();
    Runtime* operator->() const { return runtime_; }
    Runtime& operator*() const { return *runtime_; }

private:
    std::unique_lock<std::recursive_mutex> lock_;
    Runtime* runtime_;
};

/// Runs one of CUDA's calls, and keeps its error for cudaGetLastError.
cudaError_t answer(const std::function<void(Runtime&)>& call);
/// The same for a call of the timeline, which is listed there even if a kernel's fault fails it.
cudaError_t answerStep(TimelineStep::Kind kind, const char* name,
                       const std::function<void(Runtime&)>& call);
/// The same for a call that goes on working after a kernel's fault.
cudaError_t answerAlways(const std::function<void(Runtime&)>& call);
/// The same for a call that asks whether some work has finished.
cudaError_t answerQuery(const std::function<streams::WorkSet(Runtime&)>& workOf);
cudaError_t lastError(bool clear);

/// A call that only gives a value back.
template <class T, class Value>
cudaError_t give(T* to, Value value) {
    return answerAlways([&](Runtime& /*runtime*/) {
        require(to != nullptr);
        *to = static_cast<T>(value);
    });
}

inline cudaError_t succeed() {
    return answer([](Runtime& /*runtime*/) {});
}

}  // namespace gridlens::runtime
