#include "app/program_build/prelude.h"

#include <algorithm>
#include <array>

namespace gridlens {

// The properties are filled in here, and not in the runtime, so that they follow the layout that
// the user's own toolkit gives the struct.
const std::string_view programPrelude = R"(
#include <cuda_runtime.h>
#include <string.h>

// A quick build has no special functions. It keeps the headers that come with them, and makes each
// use of their names an error, so that no program means something else in it.
#if defined(GRIDLENS_QUICK_BUILD) && defined(__GLIBCXX__)
#include <bits/stl_algobase.h>
#include <limits>
namespace std {
struct gridlensLeftOut;
extern gridlensLeftOut assoc_laguerre, assoc_legendre, beta, comp_ellint_1, comp_ellint_2,
    comp_ellint_3, cyl_bessel_i, cyl_bessel_j, cyl_bessel_k, cyl_neumann, ellint_1, ellint_2,
    ellint_3, expint, hermite, laguerre, legendre, riemann_zeta, sph_bessel, sph_legendre,
    sph_neumann;
}
#endif

#if defined(GRIDLENS_OLD_PROPERTIES) && CUDART_VERSION >= 13000 && defined(__cplusplus)
struct gridlensDeviceProp : cudaDeviceProp {
    int clockRate, memoryClockRate, deviceOverlap, kernelExecTimeoutEnabled, computeMode,
        cooperativeMultiDeviceLaunch, singleToDoublePrecisionPerfRatio, maxTexture1DLinear;
};
#define cudaDeviceProp gridlensDeviceProp
#endif

#ifdef __cplusplus
extern "C"
#endif
void cudaGridlensDeviceName(char* name, size_t room);

static inline int gridlensAttribute(enum cudaDeviceAttr attribute) {
    int value = 0;
    cudaDeviceGetAttribute(&value, attribute, 0);
    return value;
}

static inline cudaError_t gridlensDeviceProperties(struct cudaDeviceProp* to, int device) {
    int axis = 0;
    size_t spare = 0;
    const cudaError_t error = cudaDeviceGetAttribute(to ? &axis : 0, cudaDevAttrWarpSize, device);
    if (error != cudaSuccess) return error;
    memset((void*)to, 0, sizeof *to);
    cudaGridlensDeviceName(to->name, sizeof to->name);
    cudaMemGetInfo(&spare, &to->totalGlobalMem);
    for (axis = 0; axis < 3; ++axis) {
        to->maxThreadsDim[axis] = gridlensAttribute((enum cudaDeviceAttr)(cudaDevAttrMaxBlockDimX + axis));
        to->maxGridSize[axis] = gridlensAttribute((enum cudaDeviceAttr)(cudaDevAttrMaxGridDimX + axis));
    }
#define GRIDLENS_GET(field, attribute) to->field = gridlensAttribute(cudaDevAttr##attribute);
    GRIDLENS_GET(asyncEngineCount, AsyncEngineCount)
    GRIDLENS_GET(canMapHostMemory, CanMapHostMemory)
    GRIDLENS_GET(concurrentKernels, ConcurrentKernels)
    GRIDLENS_GET(concurrentManagedAccess, ConcurrentManagedAccess)
    GRIDLENS_GET(cooperativeLaunch, CooperativeLaunch)
    GRIDLENS_GET(globalL1CacheSupported, GlobalL1CacheSupported)
    GRIDLENS_GET(hostRegisterSupported, HostRegisterSupported)
    GRIDLENS_GET(l2CacheSize, L2CacheSize)
    GRIDLENS_GET(localL1CacheSupported, LocalL1CacheSupported)
    GRIDLENS_GET(major, ComputeCapabilityMajor)
    GRIDLENS_GET(managedMemory, ManagedMemory)
    GRIDLENS_GET(maxBlocksPerMultiProcessor, MaxBlocksPerMultiprocessor)
    GRIDLENS_GET(maxThreadsPerBlock, MaxThreadsPerBlock)
    GRIDLENS_GET(maxThreadsPerMultiProcessor, MaxThreadsPerMultiProcessor)
    GRIDLENS_GET(memPitch, MaxPitch)
    GRIDLENS_GET(memoryBusWidth, GlobalMemoryBusWidth)
    GRIDLENS_GET(memoryPoolsSupported, MemoryPoolsSupported)
    GRIDLENS_GET(minor, ComputeCapabilityMinor)
    GRIDLENS_GET(multiProcessorCount, MultiProcessorCount)
    GRIDLENS_GET(regsPerBlock, MaxRegistersPerBlock)
    GRIDLENS_GET(regsPerMultiprocessor, MaxRegistersPerMultiprocessor)
    GRIDLENS_GET(sharedMemPerBlock, MaxSharedMemoryPerBlock)
    GRIDLENS_GET(sharedMemPerBlockOptin, MaxSharedMemoryPerBlockOptin)
    GRIDLENS_GET(sharedMemPerMultiprocessor, MaxSharedMemoryPerMultiprocessor)
    GRIDLENS_GET(streamPrioritiesSupported, StreamPrioritiesSupported)
    GRIDLENS_GET(textureAlignment, TextureAlignment)
    GRIDLENS_GET(texturePitchAlignment, TexturePitchAlignment)
    GRIDLENS_GET(surfaceAlignment, SurfaceAlignment)
    GRIDLENS_GET(maxTexture1D, MaxTexture1DWidth)
    GRIDLENS_GET(maxTextureCubemap, MaxTextureCubemapWidth)
    GRIDLENS_GET(maxSurface1D, MaxSurface1DWidth)
#define GRIDLENS_GET_ALL(field, first) \
    for (axis = 0; axis < (int)(sizeof to->field / sizeof(int)); ++axis) \
        to->field[axis] = gridlensAttribute((enum cudaDeviceAttr)(cudaDevAttr##first + axis));
    GRIDLENS_GET_ALL(maxTexture2D, MaxTexture2DWidth)
    GRIDLENS_GET_ALL(maxTexture2DLinear, MaxTexture2DLinearWidth)
    GRIDLENS_GET_ALL(maxTexture2DGather, MaxTexture2DGatherWidth)
    GRIDLENS_GET_ALL(maxTexture3D, MaxTexture3DWidth)
    GRIDLENS_GET_ALL(maxTexture1DLayered, MaxTexture1DLayeredWidth)
    GRIDLENS_GET_ALL(maxTexture2DLayered, MaxTexture2DLayeredWidth)
    GRIDLENS_GET_ALL(maxSurface2D, MaxSurface2DWidth)
    GRIDLENS_GET_ALL(maxSurface3D, MaxSurface3DWidth)
    GRIDLENS_GET(totalConstMem, TotalConstantMemory)
    GRIDLENS_GET(unifiedAddressing, UnifiedAddressing)
    GRIDLENS_GET(warpSize, WarpSize)
#if defined(cudaDeviceProp) || CUDART_VERSION < 13000
    GRIDLENS_GET(clockRate, ClockRate)
    GRIDLENS_GET(deviceOverlap, GpuOverlap)
    GRIDLENS_GET(memoryClockRate, MemoryClockRate)
#endif
    return cudaSuccess;
}
#undef cudaGetDeviceProperties
#define cudaGetDeviceProperties gridlensDeviceProperties

#if CUDART_VERSION < 13000
#undef cudaEventElapsedTime
#endif

#ifdef GRIDLENS_OLD_THREAD_CALLS
#define cudaThreadSynchronize cudaDeviceSynchronize
#define cudaThreadExit cudaDeviceReset
#endif

#if CUDART_VERSION >= 13000 && defined(__cplusplus)
static inline cudaError_t cudaMemPrefetchAsync(const void* start, size_t bytes, int device, cudaStream_t stream = 0) {
    const cudaMemLocation to = {device == cudaCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice};
    return cudaMemPrefetchAsync(start, bytes, to, 0, stream);
}
static inline cudaError_t cudaMemAdvise(const void* start, size_t bytes, cudaMemoryAdvise advice, int) {
    return cudaMemAdvise(start, bytes, advice, cudaMemLocation());
}
static inline cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, size_t count) {
    return cudaGraphAddDependencies(graph, from, to, 0, count);
}
static inline cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t* from, const cudaGraphNode_t* to, size_t count) {
    return cudaGraphRemoveDependencies(graph, from, to, 0, count);
}
static inline cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t* from, cudaGraphNode_t* to, size_t* count) {
    return cudaGraphGetEdges(graph, from, to, 0, count);
}
static inline cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t* nodes, size_t* count) {
    return cudaGraphNodeGetDependencies(node, nodes, 0, count);
}
static inline cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t* nodes, size_t* count) {
    return cudaGraphNodeGetDependentNodes(node, nodes, 0, count);
}
static inline cudaError_t cudaGraphAddNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after, size_t count, cudaGraphNodeParams* given) {
    return cudaGraphAddNode(node, graph, after, 0, count, given);
}
#endif
)";

namespace {

// Its functions are templates, so that a program's own of the same name is preferred to them.
constexpr const char* helpers = R"(
#ifndef GRIDLENS_STAND_IN
#define GRIDLENS_STAND_IN
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>

static inline void gridlensCheck(cudaError_t error, const char* file, int line) {
    if (error == cudaSuccess) return;
    fprintf(stderr, "%s:%d: %s\n", file, line, cudaGetErrorString(error));
    exit(1);
}
template <class Status> void gridlensCheck(Status status, const char* file, int line) {
    if (status == 0) return;
    fprintf(stderr, "%s:%d: the call failed with status %d\n", file, line, (int)status);
    exit(1);
}
#define GRIDLENS_CHECK(...) gridlensCheck((__VA_ARGS__), __FILE__, __LINE__)
#ifndef CHECK
#define CHECK(...) { GRIDLENS_CHECK(__VA_ARGS__); }
#endif
#ifndef CHECK_CUBLAS
#define CHECK_CUBLAS CHECK
#endif
#ifndef CHECK_CURAND
#define CHECK_CURAND CHECK
#endif
#ifndef HANDLE_ERROR
#define HANDLE_ERROR GRIDLENS_CHECK
#endif
#ifndef checkCudaErrors
#define checkCudaErrors GRIDLENS_CHECK
#endif
#define getLastCudaError(text) GRIDLENS_CHECK(cudaGetLastError())
#define HANDLE_NULL(pointer) GRIDLENS_CHECK((pointer) ? cudaSuccess : cudaErrorMemoryAllocation)

template <int = 0> double seconds() {
    timeval now;
    gettimeofday(&now, 0);
    return now.tv_sec + now.tv_usec * 1e-6;
}
template <int = 0> double cpuSecond() { return seconds<0>(); }
template <int = 0> int findCudaDevice(int, const char**) { return 0; }
#endif
)";

// The stopwatch of NVIDIA's samples, which came with the toolkit up to CUDA 11.5. The guards are
// those of the real header, which a program may have as well.
constexpr const char* stopwatch = R"(
#if !defined(COMMON_HELPER_TIMER_H_) && !defined(HELPER_TIMER_H)
#define COMMON_HELPER_TIMER_H_
#define HELPER_TIMER_H
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

class StopWatchInterface {
public:
    void start() { since_ = now(), isRunning_ = true; }
    void stop() { total_ += now() - since_, ++rounds_, isRunning_ = false; }
    void reset() {
        total_ = rounds_ = 0;
        if (isRunning_) start();
    }
    float getTime() { return isRunning_ ? total_ + (now() - since_) : total_; }
    float getAverageTime() { return rounds_ > 0 ? total_ / rounds_ : 0; }

private:
    static double now() {
        timeval time;
        gettimeofday(&time, 0);
        return time.tv_sec * 1e3 + time.tv_usec * 1e-3;
    }

    double since_ = 0, total_ = 0;
    int rounds_ = 0;
    bool isRunning_ = false;
};

inline bool sdkCreateTimer(StopWatchInterface** timer) { return (*timer = new StopWatchInterface); }
inline bool sdkDeleteTimer(StopWatchInterface** timer) { return delete *timer, *timer = 0, true; }
inline bool sdkStartTimer(StopWatchInterface** timer) { if (*timer) (*timer)->start(); return true; }
inline bool sdkStopTimer(StopWatchInterface** timer) { if (*timer) (*timer)->stop(); return true; }
inline bool sdkResetTimer(StopWatchInterface** timer) { if (*timer) (*timer)->reset(); return true; }
inline float sdkGetTimerValue(StopWatchInterface** timer) { return *timer ? (*timer)->getTime() : 0; }
inline float sdkGetAverageTimerValue(StopWatchInterface** timer) { return *timer ? (*timer)->getAverageTime() : 0; }
#endif
)";

}  // namespace

std::span<const Retired> retiredWords() {
    constexpr std::string_view properties = "GRIDLENS_OLD_PROPERTIES";
    constexpr std::string_view threads = "GRIDLENS_OLD_THREAD_CALLS";
    static constexpr auto all = std::to_array<Retired>({
        {"clockRate", properties},
        {"memoryClockRate", properties},
        {"deviceOverlap", properties},
        {"kernelExecTimeoutEnabled", properties},
        {"computeMode", properties},
        {"cooperativeMultiDeviceLaunch", properties},
        {"singleToDoublePrecisionPerfRatio", properties},
        {"maxTexture1DLinear", properties},
        {"cudaThreadSynchronize", threads},
        {"cudaThreadExit", threads},
    });
    return all;
}

std::optional<std::string> standInFor(std::string_view fileName) {
    constexpr std::array checking{"common.h", "book.h", "helper_cuda.h", "error.cuh"};
    if (std::ranges::find(checking, fileName) != checking.end()) return helpers;
    if (fileName == "helper_functions.h") return std::string(helpers) + stopwatch;
    if (fileName == "helper_timer.h") return stopwatch;
    if (fileName == "stdafx.h" || fileName == "pch.h") return "";
    return std::nullopt;
}

}  // namespace gridlens
