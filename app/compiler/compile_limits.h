#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "app/system/process_usage.h"

namespace gridlens {

/// What one run of a compiler may take. The defaults are those for a kernel.
struct CompileLimits {
    std::chrono::seconds time{20};
    std::int64_t memoryBytes = std::int64_t{2} << 30;
};

class ChildProcess;

/// Holds one compile to its limits, from the moment that this object is made.
class LimitWatch {
public:
    LimitWatch(CompileLimits limits, std::string file) : limits_(limits), file_(std::move(file)) {}

    /// Call it often. Throws a Failure that names the file once a limit is passed.
    void check(const ChildProcess& compiler);

    /// At the last check.
    const ProcessUsage& usage() const { return last_; }

private:
    using Clock = std::chrono::steady_clock;

    CompileLimits limits_;
    std::string file_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point lastCheck_ = start_;
    Clock::time_point lastSeenWorking_ = start_;
    std::optional<ProcessUsage> first_;
    ProcessUsage last_;
};

}  // namespace gridlens
