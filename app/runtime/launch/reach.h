#pragma once

#include "app/runtime/host_guard.h"
#include "app/runtime/modules.h"

namespace gridlens::runtime {

/// We do not see the host write to memory that it can use, but the system knows which pages it has
/// touched. That holds only until we touch them ourselves.
void catchUpWithHost(Allocation& allocation);

/// The allocations that a launch can get at: by its arguments, its variables, and the pointers
/// stored in any of those. Constants come last. Those that the host can use are added to `opened`.
std::vector<Allocation*> reachOf(DeviceHeap& heap, const Function& function,
                                 const LaunchRecord& launch, HostGuard::Opened& opened);

}  // namespace gridlens::runtime
