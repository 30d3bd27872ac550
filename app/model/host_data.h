#pragma once

#include <string>
#include <vector>

#include "app/message/progress.h"
#include "app/model/launch.h"
#include "app/system/host_memory.h"

namespace gridlens {

/// A launch's matrices in host memory, and what it printed.
struct HostData {
    std::vector<HostMemory> buffers;  ///< In the order of Launch::buffers.
    std::string printed;
};

/// One matrix as it is before the launch.
HostMemory generateBuffer(const Buffer& buffer, const Progress& progress = {});

/// All of them. Throws a Failure if they do not fit this machine.
HostData generateData(const Launch& launch, const Progress& progress = {});

/// Puts back what generateData gave.
void regenerate(const Launch& launch, HostData& data);

/// What to give the kernel's CPU version so that it works on `data`, on one thread.
kernels::CpuCall cpuCall(const Launch& launch, HostData& data);

std::uint64_t bitsAt(const Buffer& buffer, const HostMemory& memory, std::int64_t index);

}  // namespace gridlens
