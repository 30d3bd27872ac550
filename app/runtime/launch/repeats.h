#pragma once

#include "app/runtime/launch/run_result.h"
#include "app/runtime/modules.h"

namespace gridlens::runtime {

/// A timing loop makes one launch many times over. This keeps what such a launch stored, and stores
/// that again when the kernel, its arguments and the memory that it reads are all the same.
class Repeats {
public:
    using Simulate = std::function<RunResult(bool needsFootprint)>;

    /// Has the effect of `simulate`, but may not call it. `reached` goes with `launch.memory`.
    RunResult run(const Function& function, const LaunchRecord& launch,
                  std::span<Allocation* const> reached, const Simulate& simulate);

private:
    using Digest = std::pair<std::uint64_t, std::uint64_t>;

    struct Kept {
        RunResult result;
        std::vector<std::size_t> places;  ///< In `reached`, for each use of the footprint.
        /// What each allocation held before the launch. Nothing for one that it only writes.
        std::vector<std::optional<Digest>> inputs;
        std::vector<std::byte> stored;  ///< The footprint's written bytes, run after run.

        bool fits(std::span<Allocation* const> reached) const;
        RunResult replay(std::span<Allocation* const> reached) const;
        std::int64_t bytes() const;
    };

    /// Launches with one kernel, shape and arguments.
    struct Alike {
        bool canBeKept = false;
        std::optional<Kept> kept;
    };

    struct Habit {
        std::int64_t waste = 0;  ///< The launches that were kept since one was last of use.
        bool hasRepeated = false;
    };

    static Digest digestOf(const Allocation& allocation);
    static Kept keep(std::span<Allocation* const> reached, const Simulate& simulate);

    std::map<std::pair<const Function*, std::string>, Alike> launches_;
    std::map<const Function*, Habit> habits_;
    std::int64_t keptBytes_ = 0;
};

}  // namespace gridlens::runtime
