#pragma once

#include "app/worker/device_launch.h"

namespace gridlens {

/// A library's way to a kernel's result. `name` is for Point::library.
template <class Work>
struct LibraryCall {
    std::string name;
    Work work;
};

/// A library that is missing or will not start costs only its own point.
struct LibraryAbsent : Failure {
    using Failure::Failure;
};

/// OpenBLAS's matrix product.
LibraryCall<kernels::CpuVersion> cpuLibraryCall();

/// CUB's or cuBLAS's, in the current context, for a kernel that Timer::GpuLibrary appliesTo.
LibraryCall<DeviceLaunch::Work> gpuLibraryCall(const Kernel& kernel, const GpuInfo& gpu);

}  // namespace gridlens
