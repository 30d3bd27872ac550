#include "app/worker/instruments.h"

#include <algorithm>
#include <array>
#include <atomic>

#include "app/timing/statistics.h"

namespace gridlens {
namespace {

constexpr const char* instrumentsPtx =
#include "instruments.ptx.inc"
    ;

constexpr int blockThreads = 256;
constexpr std::int64_t bytesReadByABlock = std::int64_t{64} * blockThreads;

std::int64_t inWholeBlocks(std::int64_t bytes) {
    return std::max<std::int64_t>(bytes / bytesReadByABlock, 1) * bytesReadByABlock;
}

template <class... Arguments>
void start(CUfunction function, std::int64_t blocks, int threads, Arguments... arguments) {
    std::array<void*, sizeof...(arguments)> parameters{static_cast<void*>(&arguments)...};
    GRIDLENS_CUDA(cuLaunchKernel, function, blocks, 1, 1, threads, 1, 1, 0, nullptr,
                  parameters.data(), nullptr);
}

}  // namespace

Instruments::Instruments(const GpuInfo& gpu)
    : module_(loadModule(instrumentsPtx, gpu.architecture(), "GridLens")),
      hold_(function("gridlensHold")),
      read_(function("gridlensRead")),
      scratchBytes_(inWholeBlocks(3 * gpu.l2Bytes)) {
    GRIDLENS_CUDA(cuEventCreate, before_.toFill(), CU_EVENT_DEFAULT);
    GRIDLENS_CUDA(cuEventCreate, after_.toFill(), CU_EVENT_DEFAULT);
    GRIDLENS_CUDA(cuMemAllocHost, released_.toFill(), sizeof(int));
    GRIDLENS_CUDA(cuMemAlloc, scratch_.toFill(), scratchBytes_);
    ceilings_.gigabytesPerSecond = measureBandwidth();
    ceilings_.gigaflops = measureArithmetic(gpu.multiprocessors);
}

double Instruments::betweenEvents(const Method& method, const std::function<void()>& enqueue) {
    const std::atomic_ref released(*static_cast<int*>(released_.get()));
    released = 0;
    flushIfAsked(method);
    if (method.holdsStream) start(hold_, 1, 1, released_.get());
    GRIDLENS_CUDA(cuEventRecord, before_.get(), nullptr);
    enqueue();
    GRIDLENS_CUDA(cuEventRecord, after_.get(), nullptr);
    released = 1;
    synchronize();
    float milliseconds = 0;
    GRIDLENS_CUDA(cuEventElapsedTime, &milliseconds, before_.get(), after_.get());
    return milliseconds;
}

void Instruments::prepare(const Method& method) {
    flushIfAsked(method);
    synchronize();
}

CUfunction Instruments::function(const char* name) const {
    CUfunction found = nullptr;
    GRIDLENS_CUDA(cuModuleGetFunction, &found, module_.get(), name);
    return found;
}

void Instruments::read(CUdeviceptr memory, std::int64_t bytes) {
    start(read_, bytes / bytesReadByABlock, blockThreads, memory);
}

// Reading leaves L2 full of clean lines. A memset would leave dirty ones, and the timed kernel
// would pay for writing them back.
void Instruments::flushIfAsked(const Method& method) {
    if (method.cache == Cache::Flushed) read(scratch_.get(), scratchBytes_);
}

double Instruments::measureBandwidth() {
    const std::int64_t bytes =
        inWholeBlocks(std::min(freeDeviceBytes() / 2, std::int64_t{2} << 30));
    DeviceMemory memory;
    GRIDLENS_CUDA(cuMemAlloc, memory.toFill(), bytes);
    return gigabytesPerSecond(bytes, fastestOf([&] { read(memory.get(), bytes); }));
}

double Instruments::measureArithmetic(int multiprocessors) {
    constexpr int rounds = 256;
    constexpr std::int64_t flopsARound = 512;
    const std::int64_t blocks = std::int64_t{24} * multiprocessors;  // Whole waves on every GPU.
    CUfunction multiplyAdd = function("gridlensMultiplyAdd");
    const double milliseconds = fastestOf(
        [&] { start(multiplyAdd, blocks, blockThreads, scratch_.get(), rounds, 0.999F); });
    return gigaflops(blocks * blockThreads * rounds * flopsARound, milliseconds);
}

double Instruments::fastestOf(const std::function<void()>& enqueue) {
    std::array<double, 10> times{};
    for (double& time : times) time = betweenEvents({}, enqueue);
    return std::ranges::min(times);
}

}  // namespace gridlens
