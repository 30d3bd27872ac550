#pragma once

#include <cuda.h>

#include <cstdint>
#include <string>
#include <utility>

// From CUDA 12.8 on, this would be a function that older drivers lack.
#undef cuEventElapsedTime
extern "C" CUresult CUDAAPI cuEventElapsedTime(float* milliseconds, CUevent start,
                                               CUevent end);  // NOLINT

// cuda.h renames some of these by macro (cuMemAlloc is cuMemAlloc_v2), and this list follows it.
#define GRIDLENS_DRIVER_FUNCTIONS(EACH) \
    EACH(cuCtxSetCurrent)               \
    EACH(cuCtxSetLimit)                 \
    EACH(cuDeviceGet)                   \
    EACH(cuDeviceGetAttribute)          \
    EACH(cuDeviceGetCount)              \
    EACH(cuDeviceGetName)               \
    EACH(cuDeviceGetPCIBusId)           \
    EACH(cuDevicePrimaryCtxRelease)     \
    EACH(cuDevicePrimaryCtxRetain)      \
    EACH(cuDeviceTotalMem)              \
    EACH(cuEventCreate)                 \
    EACH(cuEventDestroy)                \
    EACH(cuEventElapsedTime)            \
    EACH(cuEventRecord)                 \
    EACH(cuFuncGetModule)               \
    EACH(cuFuncSetAttribute)            \
    EACH(cuGetErrorName)                \
    EACH(cuGetErrorString)              \
    EACH(cuInit)                        \
    EACH(cuLaunchKernel)                \
    EACH(cuMemAlloc)                    \
    EACH(cuMemAllocHost)                \
    EACH(cuMemFree)                     \
    EACH(cuMemFreeHost)                 \
    EACH(cuMemGetInfo)                  \
    EACH(cuMemcpyDtoH)                  \
    EACH(cuMemcpyHtoD)                  \
    EACH(cuModuleGetFunction)           \
    EACH(cuModuleGetGlobal)             \
    EACH(cuModuleLoadDataEx)            \
    EACH(cuModuleUnload)                \
    EACH(cuStreamSynchronize)

/// Calls a driver function, and throws a Failure that names it unless it succeeds.
#define GRIDLENS_CUDA(function, ...) \
    ::gridlens::check(::gridlens::driver().function(__VA_ARGS__), #function)

namespace gridlens {

/// NVIDIA's driver API. It is loaded on first use, so that the worker starts without it.
struct Driver {
    int version = 0;  ///< The newest CUDA that it supports: 13000 is 13.0.
#define GRIDLENS_DECLARE(function) decltype(&::function) function = nullptr;
    GRIDLENS_DRIVER_FUNCTIONS(GRIDLENS_DECLARE)
#undef GRIDLENS_DECLARE
};

/// Throws a Failure if there is no driver, or one older than CUDA 12.0.
const Driver& driver();

/// "13.0" for 13000.
std::string cudaVersionText(int version);

/// "CUDA_ERROR_OUT_OF_MEMORY (out of memory)".
std::string errorText(CUresult result);

void check(CUresult result, const char* call);

/// Waits for the default stream, which all work goes on.
void synchronize();

std::int64_t freeDeviceBytes();

/// Owns a driver handle. A failed release is let pass: it only repeats a fault already reported.
template <class Handle, auto release>
class Owned {
public:
    Owned() = default;
    Owned(Owned&& other) noexcept : handle_(std::exchange(other.handle_, Handle{})) {}
    Owned& operator=(Owned&&) = delete;
    ~Owned() {
        if (handle_ != Handle{}) (functions_->*release)(handle_);
    }

    Handle get() const { return handle_; }
    Handle* toFill() { return &handle_; }

private:
    const Driver* functions_ = &driver();
    Handle handle_{};
};

using DeviceMemory = Owned<CUdeviceptr, &Driver::cuMemFree>;
using PinnedMemory = Owned<void*, &Driver::cuMemFreeHost>;
using DeviceModule = Owned<CUmodule, &Driver::cuModuleUnload>;
using DeviceEvent = Owned<CUevent, &Driver::cuEventDestroy>;

/// Gives the driver PTX that it and a GPU of that architecture accept. A Failure names `kernel`.
DeviceModule loadModule(const std::string& ptx, int architecture, const std::string& kernel);

}  // namespace gridlens
