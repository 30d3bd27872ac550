#pragma once

#include "app/runtime/modules.h"

namespace gridlens::runtime {

/// The allocations that a launch can get at: by its arguments, its variables, and the pointers
/// stored in any of those. Constants come last.
std::vector<Allocation*> reachOf(DeviceHeap& heap, const Function& function,
                                 const LaunchRecord& launch);

}  // namespace gridlens::runtime
