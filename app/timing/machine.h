#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/message/message.h"
#include "app/model/dim3.h"

namespace gridlens {

/// One GPU, as its driver describes it.
struct GpuInfo {
    std::string name;
    int major = 0, minor = 0;  ///< Its compute capability.
    int multiprocessors = 0;
    std::int64_t memoryBytes = 0;
    std::int64_t l2Bytes = 0;
    int threadsPerBlock = 0;
    int threadsPerMultiprocessor = 0;
    int registersPerMultiprocessor = 0;
    int sharedBytesPerBlock = 0;
    int sharedBytesPerMultiprocessor = 0;
    Dim3 maxBlock;
    Dim3 maxGrid;

    bool operator==(const GpuInfo&) const = default;

    /// 75 is compute capability 7.5.
    int architecture() const { return major * 10 + minor; }
    /// GeForce GTX 10 and later.
    bool isUsable() const { return major >= 6; }
    std::string capability() const { return std::to_string(major) + "." + std::to_string(minor); }
};

/// The computer that a worker runs on.
struct Machine {
    std::string cpu;
    int cpuThreads = 1;
    std::string driver;  ///< The newest CUDA that NVIDIA's driver supports: "13.0", or empty.
    std::vector<GpuInfo> gpus;
    std::optional<Message> whyNoGpu;  ///< Set when no kernel can run on a GPU here.

    bool operator==(const Machine&) const = default;

    /// The GPU that kernels run on, which is the first usable one. Null if whyNoGpu is set.
    const GpuInfo* gpu() const {
        for (const auto& candidate : gpus) {
            if (!whyNoGpu && candidate.isUsable()) return &candidate;
        }
        return nullptr;
    }
};

}  // namespace gridlens
