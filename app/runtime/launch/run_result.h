#pragma once

#include "app/runtime/launch/memory_watch.h"
#include "app/runtime/pending_uses.h"

namespace gridlens::runtime {

/// All that a launch's run gives, beside its stores.
struct RunResult {
    std::int64_t launch = 0;             ///< The number of the launch that ran.
    std::vector<MemoryWatch::Use> uses;  ///< One for each buffer.
    std::vector<MemoryUse> footprint;    ///< Its exact bytes, if they were asked for.
    std::int64_t blocksCounted = 0;
    Counters counters;
    std::string printed;
    bool printedTooMuch = false;

    std::vector<Finding> findings;
    MemoryWatch::Stray stray;
    bool misaligned = false;
    std::optional<sim::Halt> halt;
    bool ranTwice = false;  ///< Its blocks depended on each other, so it ran again in order.
};

}  // namespace gridlens::runtime
