#pragma once

#include <cuda_runtime_api.h>

#include "app/runtime/modules.h"
#include "app/runtime/recorder.h"

namespace gridlens::runtime {

/// Ends a call with one of CUDA's errors.
struct Refused {
    cudaError_t error;
};

inline void require(bool holds, cudaError_t otherwise = cudaErrorInvalidValue) {
    if (!holds) throw Refused{otherwise};
}

/// Small enough that sums of a few cannot overflow.
inline std::int64_t saturatedBytes(std::size_t bytes) {
    return static_cast<std::int64_t>(std::min<std::size_t>(bytes, std::size_t{1} << 60));
}

/// The one simulated GPU. Work is done at once, in the order that it is asked for; what a program
/// could notice of a GPU's lag is held back until it next waits.
class Runtime {
public:
    Runtime(const std::filesystem::path& folder, std::int64_t snapshotBytes)
        : recorder(folder, snapshotBytes) {}

    Recorder recorder;
    DeviceHeap heap;
    Modules modules{heap};

    cudaError_t fault = cudaSuccess;  ///< A kernel's. It lasts, but shows only after a wait.
    bool faultIsSeen = false;
    std::string printed;                   ///< By kernels, since the last wait.
    SourcePlace printer;                   ///< The launch that printed last.
    std::optional<Call> uncheckedRefusal;  ///< A launch whose error the program has not asked for.
    bool anyLaunchRan = false;
    bool anyLaunchFailed = false;

    /// What every synchronising call does. Throws Refused if a kernel has faulted.
    void wait();
    void print(bool all);

    /// Bars the host from memory that a GPU would still be writing, to catch a missing wait.
    void setInFlight(Allocation& allocation, ByteRange range, const Call& call);
    /// While one lives, the runtime itself can use that memory.
    class Unbarred {
    public:
        explicit Unbarred(Runtime& runtime) : runtime_(runtime) { runtime_.liftBars(true); }
        Unbarred(const Unbarred&) = delete;
        Unbarred& operator=(const Unbarred&) = delete;
        ~Unbarred() { runtime_.liftBars(false); }

    private:
        Runtime& runtime_;
    };
    /// True if a bad access was only to barred memory, and may now go ahead.
    bool mend(const Crash& crash);
    void explain(const Crash& crash);

    void release(Allocation& allocation, std::optional<SourcePlace> place);
    void noteShortage(std::int64_t bytes);
    /// Gives the verdicts that had to wait for the end.
    void finish();
    /// Ends the program, when it could only go on to print what no GPU would.
    [[noreturn]] void abandon();

private:
    void liftBars(bool lifted);
    void land();

    std::map<Allocation*, Call> inFlight_;
    bool isFinished_ = false;
};

/// Holds the runtime for one thread.
class Entry {
public:
    Entry();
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
