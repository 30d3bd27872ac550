#pragma once

#include "app/checks/finding_detail.h"

namespace gridlens {

/// Which local array an access on `line` has left, at `offset` bytes into a function's local
/// memory. Empty if it could be one of several.
LocalOverrun localOverrunAt(const PreparedLaunch& prepared, const sim::Region& region,
                            std::int64_t offset, int line);

}  // namespace gridlens
