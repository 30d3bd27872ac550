#pragma once

#include <chrono>
#include <cstdint>

namespace gridlens {

struct ProcessUsage {
    std::chrono::milliseconds processorTime{};  ///< So far, on all cores.
    std::int64_t memoryBytes = 0;               ///< Resident now.
};

/// The total over a process group. It takes a few milliseconds.
ProcessUsage usageOfProcessGroup(int group);

}  // namespace gridlens
