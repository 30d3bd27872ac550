#include <cmath>
#include <cstdio>

#include "app/costs/occupancy.h"
#include "app/runtime/device/device_facts.h"
#include "app/runtime/runtime.h"

// cudaGetDeviceProperties is in app/program's prelude, since its struct changes with the toolkit.

namespace gridlens::runtime {
namespace {

struct ErrorText {
    int code;
    const char* name;
    const char* meaning;
};

/// The last entry is for a code that CUDA does not know.
const ErrorText& textOf(cudaError_t error) {
    static constexpr std::array all{
#include "cuda_errors.inc"
    };
    return *std::ranges::find(all.begin(), all.end() - 1, static_cast<int>(error),
                              &ErrorText::code);
}

/// A profile has no memory bus. Graphics cards have a narrow one, and the others stacked memory.
int memoryBusBits(const DeviceProfile& gpu) {
    const double rate = gpu.speeds.value().dramGigabytesPerSecond;
    if (gpu.minor == 0) return gpu.major < 8 ? 4096 : rate < 4000 ? 5120 : 6144;
    return rate < 260 ? 128 : rate < 310 ? 256 : rate < 500 ? 192 : 384;
}

/// The clock that gives the GPU's peak bandwidth on that bus, at two transfers a cycle.
std::int64_t memoryKilohertz(const DeviceProfile& gpu) {
    const double shareOfPeak = gpu.isCalibrated ? 0.96 : 0.9;
    const double bitsPerMillisecond = gpu.speeds.value().dramGigabytesPerSecond / shareOfPeak * 8e6;
    return std::llround(bitsPerMillisecond / memoryBusBits(gpu) / 2 / 1000) * 1000;
}

/// Features that the simulator lacks give 0.
std::int64_t attributeOf(cudaDeviceAttr attribute) {
    const DeviceProfile& gpu = simulatedGpu();
    switch (attribute) {
        case cudaDevAttrMaxThreadsPerBlock: return maxThreadsPerBlock;
        case cudaDevAttrMaxBlockDimX: return maxBlock.x;
        case cudaDevAttrMaxBlockDimY: return maxBlock.y;
        case cudaDevAttrMaxBlockDimZ: return maxBlock.z;
        case cudaDevAttrMaxGridDimX: return maxGrid.x;
        case cudaDevAttrMaxGridDimY: return maxGrid.y;
        case cudaDevAttrMaxGridDimZ: return maxGrid.z;
        case cudaDevAttrMaxSharedMemoryPerBlock: return maxSharedBytesPerBlock;
        case cudaDevAttrMaxSharedMemoryPerBlockOptin: return mostSharedBytesOfBlock();
        case cudaDevAttrMaxSharedMemoryPerMultiprocessor: return gpu.sharedBytesPerSm;
        case cudaDevAttrTotalConstantMemory: return 65'536;
        case cudaDevAttrWarpSize: return warpSize;
        case cudaDevAttrMaxPitch: return INT32_MAX;
        case cudaDevAttrMaxRegistersPerBlock:
        case cudaDevAttrMaxRegistersPerMultiprocessor: return gpu.registersPerSm;
        case cudaDevAttrMultiProcessorCount: return gpu.multiprocessors;
        case cudaDevAttrMaxThreadsPerMultiProcessor: return gpu.threadsPerSm;
        case cudaDevAttrMaxBlocksPerMultiprocessor:
            return occupancyOf(gpu, warpSize, {.registers = 1}, 0)
                .value_or(Occupancy{32})
                .blocksPerSm;
        case cudaDevAttrComputeCapabilityMajor: return gpu.major;
        case cudaDevAttrComputeCapabilityMinor: return gpu.minor;
        case cudaDevAttrClockRate: return std::llround(gpu.speeds.value().clockMhz * 1000);
        case cudaDevAttrMemoryClockRate: return memoryKilohertz(gpu);
        case cudaDevAttrGlobalMemoryBusWidth: return memoryBusBits(gpu);
        case cudaDevAttrL2CacheSize: return std::llround(gpu.speeds.value().l2Mib * (1 << 20));
        case cudaDevAttrAsyncEngineCount: return 2;
        case cudaDevAttrGpuOverlap:
        case cudaDevAttrCanMapHostMemory:
        case cudaDevAttrConcurrentKernels:
        case cudaDevAttrCooperativeLaunch:
        case cudaDevAttrUnifiedAddressing:
        case cudaDevAttrManagedMemory:
        case cudaDevAttrConcurrentManagedAccess:
        case cudaDevAttrStreamPrioritiesSupported:
        case cudaDevAttrGlobalL1CacheSupported:
        case cudaDevAttrLocalL1CacheSupported:
        case cudaDevAttrHostRegisterSupported:
        case cudaDevAttrMemoryPoolsSupported: return 1;
        default:
            require(attribute > 0 && attribute < cudaDevAttrMax);
            return textureLimits::of(attribute);
    }
}

/// Most of these change nothing here, and are kept so that a program reads back what it set.
struct Settings {
    std::array<std::size_t, 8> limits{1024, 1 << 20, sim::Heap::defaultLimit, 0, 2048};
    unsigned flags = 0;
    cudaFuncCache cache = cudaFuncCachePreferNone;
    cudaSharedMemConfig banks = cudaSharedMemBankSizeFourByte;
} settings;

/// From compute capability 9.0 on, a kernel can never wait for its children.
bool hasLimit(cudaLimit limit) {
    return limit != cudaLimitDevRuntimeSyncDepth || simulatedGpu().major < 9;
}

template <class T>
cudaError_t keep(T& setting, T value) {
    return answer([&](Runtime& /*runtime*/) { setting = value; });
}

}  // namespace

std::int64_t deviceAttribute(cudaDeviceAttr attribute) {
    return attributeOf(attribute);
}

std::size_t deviceLimit(cudaLimit limit) {
    return settings.limits[limit % settings.limits.size()];
}

const char* nameOfError(cudaError_t error) {
    return textOf(error).name;
}

const char* meaningOfError(cudaError_t error) {
    return textOf(error).meaning;
}

}  // namespace gridlens::runtime

using namespace gridlens::runtime;

cudaError_t cudaGetLastError() {
    return lastError(true);
}

cudaError_t cudaPeekAtLastError() {
    return lastError(false);
}

const char* cudaGetErrorName(cudaError_t error) {
    if (error != cudaSuccess) Entry()->unaskedFailure.reset();
    return textOf(error).name;
}

const char* cudaGetErrorString(cudaError_t error) {
    if (error != cudaSuccess) Entry()->unaskedFailure.reset();
    return textOf(error).meaning;
}

cudaError_t cudaDeviceSynchronize() {
    return answerAlways([call = __func__](Runtime& runtime) {
        runtime.captures.allow(call, Captures::Unsafe::WaitForAll);
        runtime.waitAsStep(call, runtime.order.all());
    });
}

cudaError_t cudaDeviceReset() {
    return answerAlways([](Runtime& runtime) {
        runtime.fault = cudaSuccess;
        runtime.graphs.reportPageableCopies();
        runtime.wait(runtime.order.all());
        runtime.captures.finish();
        runtime.graphs.finish();
        runtime.textures.forgetAll();
        runtime.handles.destroyAll();
        runtime.modules.resetVariables();
        runtime.heap.ofKernels = std::make_unique<KernelHeap>();
        settings.limits = Settings().limits;
        for (Allocation* allocation : runtime.heap.all()) {
            if (allocation->region.symbol.empty()) runtime.release(*allocation, std::nullopt);
        }
    });
}

cudaError_t cudaGetDeviceCount(int* count) {
    return give(count, 1);
}

cudaError_t cudaGetDevice(int* device) {
    return give(device, 0);
}

cudaError_t cudaChooseDevice(int* device, const cudaDeviceProp*) {
    return give(device, 0);
}

cudaError_t cudaSetDevice(int device) {
    return answerAlways(
        [&](Runtime& /*runtime*/) { require(device == 0, cudaErrorInvalidDevice); });
}

cudaError_t cudaInitDevice(int device, unsigned, unsigned) {
    return cudaSetDevice(device);
}

cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device) {
    return answerAlways([&](Runtime& /*runtime*/) {
        require(value != nullptr);
        require(device == 0, cudaErrorInvalidDevice);
        *value = static_cast<int>(attributeOf(attribute));
    });
}

cudaError_t cudaDeviceCanAccessPeer(int* can, int, int) {
    return give(can, 0);
}

cudaError_t cudaDeviceEnablePeerAccess(int device, unsigned) {
    return answerAlways([&](Runtime& /*runtime*/) {
        throw Refused{device == 0 ? cudaErrorPeerAccessUnsupported : cudaErrorInvalidDevice};
    });
}

cudaError_t cudaDeviceDisablePeerAccess(int device) {
    return answerAlways([&](Runtime& /*runtime*/) {
        throw Refused{device == 0 ? cudaErrorPeerAccessNotEnabled : cudaErrorInvalidDevice};
    });
}

cudaError_t cudaDriverGetVersion(int* version) {
    return give(version, CUDART_VERSION);
}

cudaError_t cudaRuntimeGetVersion(int* version) {
    return give(version, CUDART_VERSION);
}

cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value) {
    return answer([&](Runtime& runtime) {
        require(hasLimit(limit), cudaErrorUnsupportedLimit);
        if (limit == cudaLimitMallocHeapSize) {
            if (runtime.heap.ofKernels->isInUse) {
                runtime.recorder.report(gridlens::FindingKind::FailedCall,
                                        {runtime.recorder.here()},
                                        gridlens::message("device.heap-limit-too-late"));
                throw Refused{cudaErrorInvalidValue};
            }
            runtime.heap.ofKernels->blocks.limit = saturatedBytes(value);
        }
        settings.limits[limit % settings.limits.size()] = value;
    });
}

cudaError_t cudaDeviceGetLimit(size_t* value, cudaLimit limit) {
    if (!hasLimit(limit))
        return answer([](Runtime& /*runtime*/) { throw Refused{cudaErrorUnsupportedLimit}; });
    return give(value, deviceLimit(limit));
}

cudaError_t cudaSetDeviceFlags(unsigned flags) {
    return keep(settings.flags, flags);
}

cudaError_t cudaGetDeviceFlags(unsigned* flags) {
    return give(flags, settings.flags);
}

cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache cache) {
    return keep(settings.cache, cache);
}

cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache* cache) {
    return give(cache, settings.cache);
}

cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig banks) {
    return keep(settings.banks, banks);
}

cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig* banks) {
    return give(banks, settings.banks);
}

/// For the prelude's cudaGetDeviceProperties.
extern "C" void cudaGridlensDeviceName(char* name, size_t room) {
    std::snprintf(name, room, "%s (GridLens simulator)", simulatedGpu().name.c_str());
}

extern "C" cudaError_t cudaProfilerStart() {
    return succeed();
}

extern "C" cudaError_t cudaProfilerStop() {
    return succeed();
}
