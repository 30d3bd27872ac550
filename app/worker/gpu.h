#pragma once

#include <map>
#include <string>

#include "app/model/launch.h"
#include "app/worker/instruments.h"

namespace gridlens {

/// The current CUDA context, and the kernels loaded into it. It is the device's primary context,
/// which libraries built on the CUDA runtime share.
class Gpu {
public:
    /// The room for printf cannot change once a kernel has used it, so it is chosen here.
    Gpu(int deviceNumber, GpuInfo info, std::int64_t printBytes);

    /// Enough that no line of this launch is lost: a full buffer overwrites its oldest lines.
    static std::int64_t printBytesFor(const Launch& launch);
    std::int64_t printBytes() const { return printBytes_; }

    /// The kernel's optimised PTX, compiled for this GPU the first time it is asked for.
    CUfunction function(const Kernel& kernel);

    /// The two steps of `function`, for a copy of the kernel that has never run.
    DeviceModule compile(const Kernel& kernel) const;
    static CUfunction entryOf(const DeviceModule& module, const Kernel& kernel);

    /// Made on first use, so that a plain run does not wait for the ceilings.
    Instruments& instruments() {
        return instruments_ ? *instruments_ : instruments_.emplace(info_);
    }

    const GpuInfo& info() const { return info_; }
    int otherProcesses() const;

    /// Throws a Failure with both figures if the launch's matrices do not fit.
    void requireMemory(const Launch& launch) const;

private:
    class Context {
    public:
        explicit Context(int deviceNumber);
        Context(const Context&) = delete;
        Context& operator=(const Context&) = delete;
        ~Context() { functions_->cuDevicePrimaryCtxRelease(device_); }

        CUcontext get() const { return context_; }
        CUdevice device() const { return device_; }

    private:
        const Driver* functions_ = &driver();
        CUdevice device_ = 0;
        CUcontext context_ = nullptr;
    };

    Context context_;
    GpuInfo info_;
    std::int64_t printBytes_;
    std::optional<Instruments> instruments_;
    std::map<std::string, DeviceModule> modules_;  ///< By their PTX.
};

}  // namespace gridlens
