#pragma once

#include "app/execution/prepared_launch.h"

namespace gridlens {

/// As the source would spell them: "few[4]", "few[0]" and "few[3]".
struct LocalOverrun {
    std::string cell;
    std::string first;
    std::string last;
};

/// Which local array an access on `line` has left, at `offset` bytes into a function's local
/// memory. Nothing if it could be one of several.
std::optional<LocalOverrun> localOverrunAt(const PreparedLaunch& prepared,
                                           const sim::Region& region, std::int64_t offset,
                                           int line);

}  // namespace gridlens
