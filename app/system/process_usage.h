#pragma once

#include <chrono>
#include <cstdint>

namespace gridlens {

struct ProcessUsage {
    std::chrono::milliseconds processorTime{};  ///< So far, on all cores.
    std::int64_t memoryBytes = 0;               ///< Resident now.
};

}  // namespace gridlens
