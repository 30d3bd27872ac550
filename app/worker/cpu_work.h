#pragma once

#include "app/model/host_data.h"
#include "app/model/native_code.h"

namespace gridlens {

/// Code that does a launch's work on the CPU. Given the matrices and a number of threads, it
/// returns the call to time, with all preparation done.
using CpuWork = std::function<std::function<void()>(const Launch&, HostData&, int threads)>;

CpuWork cpuWorkOf(kernels::CpuVersion version);

/// Loads the user's own code into this process. Throws a Failure if it cannot be loaded.
CpuWork cpuWorkOf(const NativeCode& code);

}  // namespace gridlens
