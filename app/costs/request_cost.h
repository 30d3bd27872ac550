#pragma once

#include "app/sim/observer.h"

/// What one warp's request costs the memory system. docs/costs.md gives the rules and their checks.
namespace gridlens {

constexpr int sectorBytes = 32;
constexpr int bankCount = 32;
constexpr int bankBytes = 4;

struct GlobalCost {
    int sectors = 0;
    int usedBytes = 0;  ///< Bytes that several lanes share count once.
};

GlobalCost globalCost(const sim::Access& access);

struct SharedCost {
    int wavefronts = 0;
    int ideal = 0;  ///< If the lanes' bytes filled each wavefront.
};

SharedCost sharedCost(const sim::Access& access);

/// The wavefront that serves each lane of a shared request, from 0. -1 for an idle lane.
std::array<int, warpSize> wavefrontOfEachLane(const sim::Access& access);

/// The share of a request's work that was needed, from 0 to 1.
double efficiencyOf(const sim::Access& access);

}  // namespace gridlens
