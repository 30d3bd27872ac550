#pragma once

#include <optional>

#include "app/model/device_profile.h"
#include "app/model/resources.h"

namespace gridlens {

/// How many of a kernel's blocks one SM runs at once.
struct Occupancy {
    /// What leaves no room for one more block. When several do, the first of these.
    enum class Limit : std::uint8_t { Warps, BlockSlots, Registers, SharedMemory };

    int blocksPerSm = 0;  ///< 0 if not even one fits, so that the launch fails.
    int warpsPerBlock = 0;
    int mostWarpsPerSm = 0;
    Limit limit = Limit::Warps;

    int warpsPerSm() const { return blocksPerSm * warpsPerBlock; }
    /// Nsight Compute's theoretical occupancy, from 0 to 1.
    double share() const { return static_cast<double>(warpsPerSm()) / mostWarpsPerSm; }
};

/// A kernel with over 48 KiB of shared memory is taken to have asked for it.
/// Nothing for a GPU newer than the toolkit that this program was built with.
std::optional<Occupancy> occupancyOf(const DeviceProfile& device, int threadsPerBlock,
                                     const Resources& resources, std::int64_t dynamicSharedBytes);

}  // namespace gridlens
