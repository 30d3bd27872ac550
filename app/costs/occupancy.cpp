#include "app/costs/occupancy.h"

#include <cuda_occupancy.h>

#include "app/model/limits.h"

namespace gridlens {
namespace {

cudaOccDeviceProp propertiesOf(const DeviceProfile& device) {
    cudaOccDeviceProp properties;
    properties.computeMajor = device.major;
    properties.computeMinor = device.minor;
    properties.maxThreadsPerBlock = maxThreadsPerBlock;
    properties.maxThreadsPerMultiprocessor = device.threadsPerSm;
    properties.regsPerBlock = properties.regsPerMultiprocessor = device.registersPerSm;
    properties.warpSize = warpSize;
    properties.numSms = device.multiprocessors;
    properties.sharedMemPerBlock = maxSharedBytesPerBlock;
    properties.sharedMemPerMultiprocessor = device.sharedBytesPerSm;
    // From Ampere on, the driver keeps some shared memory of its own in every block.
    properties.reservedSharedMemPerBlock = device.major >= 8 ? 1024 : 0;
    properties.sharedMemPerBlockOptin =
        properties.sharedMemPerMultiprocessor - properties.reservedSharedMemPerBlock;
    return properties;
}

Occupancy::Limit limitOf(unsigned factors) {
    using enum Occupancy::Limit;
    if ((factors & OCC_LIMIT_WARPS) != 0) return Warps;
    if ((factors & OCC_LIMIT_BLOCKS) != 0) return BlockSlots;
    if ((factors & OCC_LIMIT_REGISTERS) != 0) return Registers;
    return (factors & OCC_LIMIT_SHARED_MEMORY) != 0 ? SharedMemory : BlockSlots;
}

}  // namespace

std::optional<Occupancy> occupancyOf(const DeviceProfile& device, int threadsPerBlock,
                                     const Resources& resources, std::int64_t dynamicSharedBytes) {
    const cudaOccDeviceProp properties = propertiesOf(device);
    cudaOccFuncAttributes kernel;
    kernel.maxThreadsPerBlock = maxThreadsPerBlock;
    kernel.numRegs = resources.registers;
    kernel.sharedSizeBytes = resources.sharedBytes;
    kernel.numBlockBarriers = 1;
    kernel.shmemLimitConfig = FUNC_SHMEM_LIMIT_OPTIN;
    kernel.maxDynamicSharedSizeBytes = dynamicSharedBytes;
    const cudaOccDeviceState state;
    cudaOccResult result{};
    if (cudaOccMaxActiveBlocksPerMultiprocessor(&result, &properties, &kernel, &state,
                                                threadsPerBlock,
                                                dynamicSharedBytes) != CUDA_OCC_SUCCESS) {
        return std::nullopt;
    }
    return Occupancy{.blocksPerSm = result.activeBlocksPerMultiprocessor,
                     .warpsPerBlock = static_cast<int>(divideRoundingUp(threadsPerBlock, warpSize)),
                     .mostWarpsPerSm = device.threadsPerSm / warpSize,
                     .limit = limitOf(result.limitingFactors)};
}

}  // namespace gridlens
