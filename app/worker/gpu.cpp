#include "app/worker/gpu.h"

#include <algorithm>
#include <array>

#include "app/verification/verification.h"
#include "app/worker/gpu_load.h"

namespace gridlens {

DeviceModule Gpu::compile(const Kernel& kernel) const {
    return loadModule(kernel.optimisedPtx, info_.architecture(), kernel.id);
}

CUfunction Gpu::entryOf(const DeviceModule& module, const Kernel& kernel) {
    CUfunction entry = nullptr;
    GRIDLENS_CUDA(cuModuleGetFunction, &entry, module.get(), kernel.entry.c_str());
    return entry;
}

Gpu::Context::Context(int deviceNumber) {
    GRIDLENS_CUDA(cuDeviceGet, &device_, deviceNumber);
    GRIDLENS_CUDA(cuDevicePrimaryCtxRetain, &context_, device_);
}

Gpu::Gpu(int deviceNumber, GpuInfo info, std::int64_t printBytes)
    : context_(deviceNumber), info_(std::move(info)), printBytes_(printBytes) {
    GRIDLENS_CUDA(cuCtxSetCurrent, context_.get());
    GRIDLENS_CUDA(cuCtxSetLimit, CU_LIMIT_PRINTF_FIFO_SIZE, printBytes);
}

std::int64_t Gpu::printBytesFor(const Launch& launch) {
    constexpr std::int64_t least = 32 << 20;
    constexpr std::int64_t perThread = 512;
    if (!launch.kernel().prints) return least;
    return std::max(least, std::min(launch.threads(), maxPrintingThreads) * perThread);
}

CUfunction Gpu::function(const Kernel& kernel) {
    auto loaded = modules_.find(kernel.optimisedPtx);
    if (loaded == modules_.end()) {
        loaded = modules_.emplace(kernel.optimisedPtx, compile(kernel)).first;
    }
    return entryOf(loaded->second, kernel);
}

int Gpu::otherProcesses() const {
    std::array<char, 32> address{};
    GRIDLENS_CUDA(cuDeviceGetPCIBusId, address.data(), address.size() - 1, context_.device());
    return otherProcessesOn(address.data());
}

void Gpu::requireMemory(const Launch& launch) const {
    const std::int64_t free = freeDeviceBytes();
    if (launch.bufferBytes() <= free) return;
    throw Failure(message("gpu.memory", ByteCount{launch.bufferBytes()}, ByteCount{free}),
                  Blame::Machine);
}

}  // namespace gridlens
