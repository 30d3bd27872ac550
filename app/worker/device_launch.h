#pragma once

#include <functional>

#include "app/model/host_data.h"
#include "app/worker/gpu.h"

namespace gridlens {

/// Where each of a launch's matrices lies on the host, in pageable or in pinned memory.
using HostPointers = std::vector<void*>;

HostPointers pointersTo(const HostData& data);

/// A launch with its matrices allocated on the GPU. The Gpu and the Launch must outlive it.
class DeviceLaunch {
public:
    /// Puts work on the default stream that fills the outputs: the kernel, or a library's call.
    using Work = std::function<void(DeviceLaunch&)>;

    DeviceLaunch(Gpu& gpu, const Launch& launch)
        : DeviceLaunch(gpu.function(launch.kernel()), launch) {}
    DeviceLaunch(CUfunction function, const Launch& launch);

    /// Every matrix goes to the GPU, so that outputs start poisoned; the outputs come back.
    void execute(HostData& data, const Work& work = &DeviceLaunch::start);

    void copyIn(const HostPointers& host, bool outputsToo = false);
    void start() { startAs(function_); }
    void startAs(CUfunction function);  ///< Another copy of the same kernel.
    void copyOut(const HostPointers& host);

    const Launch& launch() const { return launch_; }
    CUdeviceptr buffer(std::size_t index) const { return addresses_.at(index); }

private:
    /// Gives one copy of the kernel its constants, and the shared memory that it may ask for.
    void prepare(CUfunction function);
    void upload(CUdeviceptr to, const Buffer& buffer, const void* from) const;

    const Launch& launch_;
    CUfunction function_;
    std::vector<DeviceMemory> allocations_;
    std::vector<CUdeviceptr> addresses_;  ///< Of each buffer. A variable is in the kernel's module.
    std::vector<std::vector<std::byte>> values_;  ///< Of the kernel's parameters.
    std::vector<void*> parameters_;               ///< Points at each of values_.
};

}  // namespace gridlens
