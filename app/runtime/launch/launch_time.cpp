#include "app/runtime/launch/launch_time.h"

namespace gridlens::runtime {
namespace {

/// For one kernel. After these, a launch with a known grid and block takes that one's sample.
constexpr std::size_t mostSamplesByArguments = 64;
constexpr std::size_t mostSamples = 4096;
/// In warp instructions. A block that waits for other blocks never ends alone, as CUB's do.
constexpr std::int64_t leastStepsToSample = 200'000;
constexpr std::int64_t mostStepsToSample = 20'000'000;

std::optional<LaunchSamples::Sample> takeSample(const Function& function, Launch launch) {
    launch.stepBudget =
        std::clamp(8 * function.history.stepsPerBlock, leastStepsToSample, mostStepsToSample);
    const PreparedLaunch prepared(std::move(launch), function.optimised);
    try {
        LaunchSamples::Sample sample{measureWork(prepared)};
        for (const sim::Region& region : prepared.device().regions())
            sample.buffers.push_back(region.kind == sim::RegionKind::Allocation ? region.index
                                                                                : -1);
        return sample;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

}  // namespace

streams::MemoryTraffic trafficOf(const MemoryRegion& region) {
    using Home = streams::MemoryTraffic::Home;
    return {region.address, region.bytes,
            region.isOnHost()                            ? Home::Pinned
            : region.kind == MemoryRegion::Kind::Managed ? Home::Managed
                                                         : Home::Device};
}

std::vector<streams::MemoryTraffic> LaunchSamples::Sample::trafficOf(
    std::span<Allocation* const> allocations) const {
    std::vector<streams::MemoryTraffic> traffic(buffers.size());
    for (std::size_t i = 0; i < buffers.size(); ++i) {
        if (buffers[i] < 0 || buffers[i] >= std::ssize(allocations)) continue;
        traffic[i] = runtime::trafficOf(allocations[buffers[i]]->region);
    }
    return traffic;
}

const LaunchSamples::Sample* LaunchSamples::sampleOf(const Function& function,
                                                     const LaunchRecord& record, Launch launch) {
    auto& known = samples_[&function];
    const Shape shape{record.grid.x,  record.grid.y,  record.grid.z,     record.block.x,
                      record.block.y, record.block.z, record.sharedBytes};
    auto found = known.find({shape, record.arguments});
    if (found == known.end() && known.size() >= mostSamplesByArguments)
        found = known.lower_bound({shape, {}});
    if (found == known.end() || found->first.first != shape) {
        if (known.size() == mostSamples) known.erase(known.begin());
        found =
            known.try_emplace({shape, record.arguments}, takeSample(function, std::move(launch)))
                .first;
    }
    return found->second ? &*found->second : nullptr;
}

}  // namespace gridlens::runtime
