#pragma once

#include "app/sim/fast/fast_code.h"
#include "app/sim/observer.h"

// Loads and stores that go straight to memory. A request is checked as a whole against the region
// that its op used last. One that does not fit goes the plain way, which reports it.
namespace gridlens::sim {

/// The valid values of one op's in[0], which is an address or an index. Both are called keys here.
struct Window {
    std::uint64_t firstKey = 0;
    std::int64_t last = -1;  ///< The highest valid key, less the first. -1 if there is none.
    std::uint64_t misalignment = 0;  ///< The bits of that difference that must be clear.
    std::uint64_t keysPerLane = 0;   ///< Between lanes that lie side by side in memory.
    int shift = 0;                   ///< A key's bytes, as a power of two.
    Detail detail = Detail::Nothing;
    const Region* region = nullptr;
    std::int64_t firstOffset = 0;  ///< Of the first key, in the region.
    std::byte* data = nullptr;     ///< At the first key. Null for local memory.
    /// For native code: how many keys can start a row, and how many can be used with no report.
    std::uint64_t rowKeys = 0;
    std::uint64_t unwatchedKeys = 0;
    /// The rows that the observers accepted last. A loop that stays on them need not report again.
    std::uint64_t reportedLow = UINT64_MAX;
    std::uint64_t reportedHigh = 0;
    std::int64_t latest = -1;  ///< A recent key, less the first. It shows how far a loop has come.
};

constexpr bool isAccess(Role role) {
    return role == Role::Load || role == Role::SignedLoad || role == Role::Store;
}

/// Tells the observers of a request that takes a row in each half of the warp. `low` and `high`
/// are the rows' keys, less the window's first. False if the request must go the plain way.
bool reportRows(Warp& warp, const Op& op, std::uint64_t low, std::uint64_t high);

Handler directHandlerOf(const DirectAccess& access);

}  // namespace gridlens::sim
