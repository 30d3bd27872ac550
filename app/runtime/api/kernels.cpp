#include <utility>

#include "app/costs/occupancy.h"
#include "app/ptx/retarget.h"
#include "app/runtime/launch/launcher.h"

namespace gridlens::runtime {
namespace {

/// A stack, since evaluating a launch's arguments may make another launch.
thread_local std::vector<Configuration> pushed;
/// The line of the <<< >>>. Inside the stub, the call stack would give the kernel's line instead.
thread_local std::optional<SourcePlace> poppedPlace;

Unit& unitOf(void** handle) {
    return *reinterpret_cast<Unit*>(handle);
}

Resources resourcesOf(const Function& function) {
    return resourcesOn(simulatedGpu().architecture(), function.kernel->resources,
                       function.optimised->program.sharedBytes);
}

}  // namespace
}  // namespace gridlens::runtime

using namespace gridlens::runtime;

// What nvcc's own code calls, at start-up and for <<< >>>.
extern "C" {

void** __cudaRegisterFatBinary(void*) {
    return reinterpret_cast<void**>(&Entry()->modules.addUnit());
}

/// For relocatable device code. The build gives each file's own function this name.
void __cudaRegisterLinkedBinary(void (*registerAll)(void**), void* binary, void*, void (*)(void*)) {
    registerAll(__cudaRegisterFatBinary(binary));
}

void __cudaRegisterFatBinaryEnd(void**) {}
void __cudaUnregisterFatBinary(void**) {}

char __cudaInitModule(void**) {
    return 1;
}

void __cudaRegisterFunction(void** unit, const char* stub, char*, const char* entry, int, uint3*,
                            uint3*, dim3*, dim3*, int*) {
    Entry()->modules.addFunction(unitOf(unit), stub, entry);
}

void __cudaRegisterVar(void** unit, char* shadow, char*, const char* symbol, int, size_t, int,
                       int) {
    Entry()->modules.addVariable(unitOf(unit), shadow, symbol);
}

void __cudaRegisterManagedVar(void** unit, void** pointer, char*, const char* symbol, int, size_t,
                              int, int) {
    answer([&](Runtime& runtime) {
        *pointer = runtime.modules.addManagedVariable(unitOf(unit), symbol);
    });
}

unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t sharedBytes,
                                     cudaStream_t stream) {
    pushed.push_back({grid, block, sharedBytes, stream, Entry()->recorder.here()});
    return 0;
}

cudaError_t __cudaPopCallConfiguration(dim3* grid, dim3* block, size_t* sharedBytes, void* stream) {
    if (pushed.empty())
        return answer([](Runtime& /*runtime*/) { require(false, cudaErrorMissingConfiguration); });
    *grid = pushed.back().grid;
    *block = pushed.back().block;
    *sharedBytes = pushed.back().sharedBytes;
    *static_cast<cudaStream_t*>(stream) = pushed.back().stream;
    poppedPlace = pushed.back().place;
    pushed.pop_back();
    return cudaSuccess;
}

cudaError_t __cudaGetKernel(const void** handle, const void* stub) {
    return give(handle, stub);
}

cudaError_t __cudaLaunchKernel(const void* handle, dim3 grid, dim3 block, void** arguments,
                               size_t sharedBytes, cudaStream_t stream) {
    return cudaLaunchKernel(handle, grid, block, arguments, sharedBytes, stream);
}
}

cudaError_t cudaLaunchKernel(const void* stub, dim3 grid, dim3 block, void** arguments,
                             size_t sharedBytes, cudaStream_t stream) {
    const auto place = std::exchange(poppedPlace, std::nullopt);
    return answer([&](Runtime& runtime) {
        launchKernel(runtime, stub,
                     {grid, block, sharedBytes, stream, place ? *place : runtime.recorder.here()},
                     arguments);
    });
}

cudaError_t cudaLaunchCooperativeKernel(const void* stub, dim3 grid, dim3 block, void** arguments,
                                        size_t sharedBytes, cudaStream_t stream) {
    return answer([&](Runtime& runtime) {
        launchKernel(runtime, stub,
                     {grid, block, sharedBytes, stream, runtime.recorder.here(), true}, arguments);
    });
}

cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* given, const void* stub,
                                void** arguments) {
    const bool isCooperative =
        std::ranges::any_of(std::span(given->attrs, given->numAttrs), [](const auto& each) {
            return each.id == cudaLaunchAttributeCooperative && each.val.cooperative != 0;
        });
    const auto launch = isCooperative ? cudaLaunchCooperativeKernel : cudaLaunchKernel;
    return launch(stub, given->gridDim, given->blockDim, arguments, given->dynamicSmemBytes,
                  given->stream);
}

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, const void* stub) {
    return answer([&](Runtime& runtime) {
        require(attributes != nullptr);
        const Function& function = decodedFunction(runtime, stub);
        runtime.clock.advance(runtime.times.ofModuleLoad());
        const auto& program = function.optimised->program;
        // One by one, since a later toolkit's struct is longer.
        attributes->sharedSizeBytes = program.sharedBytes;
        attributes->constSizeBytes = 0;
        attributes->localSizeBytes = program.localBytes;
        attributes->maxThreadsPerBlock = static_cast<int>(function.mostThreads);
        attributes->numRegs = resourcesOf(function).registers;
        // CUB chooses among its compiled variants by this.
        attributes->ptxVersion = gridlens::ptx::architectureOf(function.unit->optimisedPtx);
        attributes->binaryVersion = simulatedGpu().architecture();
        attributes->cacheModeCA = 0;
        attributes->maxDynamicSharedSizeBytes =
            static_cast<int>(function.mostSharedBytes - program.sharedBytes);
        attributes->preferredShmemCarveout = -1;
    });
}

cudaError_t cudaFuncSetAttribute(const void* stub, cudaFuncAttribute attribute, int value) {
    return answer([&](Runtime& runtime) {
        Function& function = decodedFunction(runtime, stub);
        if (attribute != cudaFuncAttributeMaxDynamicSharedMemorySize) return;
        const std::int64_t bytes = function.optimised->program.sharedBytes + value;
        require(value >= 0 && bytes <= mostSharedBytesOfBlock());
        function.mostSharedBytes = bytes;
    });
}

cudaError_t cudaFuncSetCacheConfig(const void*, cudaFuncCache) {
    return succeed();
}

cudaError_t cudaFuncSetSharedMemConfig(const void*, cudaSharedMemConfig) {
    return succeed();
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* stub,
                                                          int threads, size_t sharedBytes) {
    return answer([&](Runtime& runtime) {
        require(blocks != nullptr && threads > 0);
        const Function& function = decodedFunction(runtime, stub);
        const std::int64_t dynamic = saturatedBytes(sharedBytes);
        const auto occupancy =
            gridlens::occupancyOf(simulatedGpu(), threads, resourcesOf(function), dynamic);
        const bool isAllowed =
            function.optimised->program.sharedBytes + dynamic <= function.mostSharedBytes;
        *blocks = occupancy && isAllowed ? occupancy->blocksPerSm : 0;
    });
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* stub,
                                                                   int threads, size_t sharedBytes,
                                                                   unsigned) {
    return cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, stub, threads, sharedBytes);
}
