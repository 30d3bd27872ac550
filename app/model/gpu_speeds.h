#pragma once

#include <array>
#include <string_view>

namespace gridlens {

/// How fast a GPU's parts are. Each figure comes from a kernel that does one thing only: see
/// app/calibration.
struct GpuSpeeds {
    double clockMhz = 0;
    double launchMicroseconds = 0;   ///< An empty kernel, between two events.
    double blocksPerNanosecond = 0;  ///< That the whole GPU can start.

    // Threads that one SM serves in a cycle.
    double fp32Lanes = 0;
    double fp64Lanes = 0;
    double integerLanes = 0;
    double specialLanes = 0;

    double l1Kib = 0;  ///< For each SM, with its shared memory.
    double l2Mib = 0;
    double l2GigabytesPerSecond = 0;
    double l2WriteGigabytesPerSecond = 0;
    double dramGigabytesPerSecond = 0;

    // Requests for one sector each, all over memory, in a nanosecond.
    double scatteredL2Loads = 0;
    double scatteredL2Stores = 0;
    double scatteredDramLoads = 0;
    double scatteredAtomics = 0;

    double l2LatencyNanoseconds = 0;
    double dramLatencyNanoseconds = 0;
    double atomicNanoseconds = 0;  ///< From one atomic to the next on the same address.

    // Of pageable memory.
    double copyInGigabytesPerSecond = 0;
    double copyOutGigabytesPerSecond = 0;
    double copyMicroseconds = 0;  ///< A copy of a few bytes, with the wait for it.

    bool operator==(const GpuSpeeds&) const = default;
};

/// Each speed's key in a profile.
inline constexpr auto speedKeys = std::to_array<std::pair<std::string_view, double GpuSpeeds::*>>({
    {"clock_mhz", &GpuSpeeds::clockMhz},
    {"launch_us", &GpuSpeeds::launchMicroseconds},
    {"blocks_per_ns", &GpuSpeeds::blocksPerNanosecond},
    {"fp32_lanes", &GpuSpeeds::fp32Lanes},
    {"fp64_lanes", &GpuSpeeds::fp64Lanes},
    {"integer_lanes", &GpuSpeeds::integerLanes},
    {"special_lanes", &GpuSpeeds::specialLanes},
    {"l1_kib", &GpuSpeeds::l1Kib},
    {"l2_mib", &GpuSpeeds::l2Mib},
    {"l2_gb_per_s", &GpuSpeeds::l2GigabytesPerSecond},
    {"l2_write_gb_per_s", &GpuSpeeds::l2WriteGigabytesPerSecond},
    {"dram_gb_per_s", &GpuSpeeds::dramGigabytesPerSecond},
    {"scattered_l2_loads_per_ns", &GpuSpeeds::scatteredL2Loads},
    {"scattered_l2_stores_per_ns", &GpuSpeeds::scatteredL2Stores},
    {"scattered_dram_loads_per_ns", &GpuSpeeds::scatteredDramLoads},
    {"scattered_atomics_per_ns", &GpuSpeeds::scatteredAtomics},
    {"l2_latency_ns", &GpuSpeeds::l2LatencyNanoseconds},
    {"dram_latency_ns", &GpuSpeeds::dramLatencyNanoseconds},
    {"atomic_ns", &GpuSpeeds::atomicNanoseconds},
    {"copy_in_gb_per_s", &GpuSpeeds::copyInGigabytesPerSecond},
    {"copy_out_gb_per_s", &GpuSpeeds::copyOutGigabytesPerSecond},
    {"copy_us", &GpuSpeeds::copyMicroseconds},
});

}  // namespace gridlens
