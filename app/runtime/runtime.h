#pragma once

#include <cuda_runtime_api.h>

#include "app/model/device_profile.h"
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

/// Caps a size, so that adding a few sizes cannot overflow.
inline std::int64_t saturatedBytes(std::size_t bytes) {
    return static_cast<std::int64_t>(std::min<std::size_t>(bytes, std::size_t{1} << 60));
}

/// The GPU whose limits a program sees: a T4, since the simulator runs PTX for that card.
inline const DeviceProfile& simulatedGpu() {
    return deviceProfiles().front();
}

/// The one simulated GPU. Work is done at once, in the order that it is asked for. As on a GPU, a
/// kernel's printf output and its errors appear only when the program next waits.
class Runtime {
public:
    Runtime(const std::filesystem::path& folder, std::int64_t snapshotBytes)
        : recorder(folder, snapshotBytes) {}

    Recorder recorder;
    DeviceHeap heap;
    Modules modules{heap};

    cudaError_t fault = cudaSuccess;  ///< Sticky error from a kernel; reported at the next wait.
    bool faultIsSeen = false;
    std::string printed;                   ///< By kernels, since the last wait.
    SourcePlace printer;                   ///< The launch that printed last.
    std::optional<Call> uncheckedRefusal;  ///< A launch whose error the program has not asked for.
    bool anyLaunchRan = false;
    bool anyLaunchFailed = false;

    /// What every synchronising call does. Throws Refused if a kernel has faulted.
    void wait();
    void print(bool all);

    /// Protects from the host the memory that a GPU would still be writing, to catch a missing
    /// wait.
    void setInFlight(Allocation& allocation, ByteRange range, const Call& call);
    /// While this object exists, the runtime itself can use that memory.
    class Unprotected {
    public:
        explicit Unprotected(Runtime& runtime) : runtime_(runtime) {
            runtime_.protectInFlight(false);
        }
        Unprotected(const Unprotected&) = delete;
        Unprotected& operator=(const Unprotected&) = delete;
        ~Unprotected() { runtime_.protectInFlight(true); }

    private:
        Runtime& runtime_;
    };
    /// True if the crash was only an access to protected memory, which may now go ahead.
    bool recoverFrom(const Crash& crash);
    void explain(const Crash& crash);

    void release(Allocation& allocation, std::optional<SourcePlace> place);
    void noteShortage(std::int64_t bytes);
    /// Reports the findings that can be known only when the program ends.
    void finish();
    /// Ends the program, because going on would give results that no GPU gives.
    [[noreturn]] void abandon();

private:
    void protectInFlight(bool protect);
    void completeInFlight();

    std::map<Allocation*, Call> inFlight_;
    bool isFinished_ = false;
};

/// Locks the runtime for one host thread.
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
