#pragma once

#include "app/runtime/modules.h"
#include "app/streams/work_times.h"

namespace gridlens::runtime {

streams::MemoryTraffic trafficOf(const MemoryRegion& region);

/// Samples what a program's launches ask of a GPU, once for all that are alike.
class LaunchSamples {
public:
    struct Sample {
        LaunchWork work;
        std::vector<int> buffers;  ///< For each of the work's matrices. -1 for other memory.

        /// `allocations` go with the launch's buffers.
        std::vector<streams::MemoryTraffic> trafficOf(
            std::span<Allocation* const> allocations) const;
    };

    /// Call it before the launch runs. Null if one of its blocks does not end when it runs alone.
    const Sample* sampleOf(const Function& function, const LaunchRecord& record, Launch launch);

private:
    using Shape = std::array<std::int64_t, 7>;
    using Arguments = std::vector<std::vector<std::byte>>;

    std::map<const Function*, std::map<std::pair<Shape, Arguments>, std::optional<Sample>>>
        samples_;
};

}  // namespace gridlens::runtime
