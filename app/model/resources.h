#pragma once

#include <cstdint>
#include <map>
#include <string_view>

namespace gridlens {

/// What a kernel takes from an SM. Only ptxas knows: PTX has as many registers as it likes.
struct Resources {
    int registers = 0;             ///< For each thread.
    std::int64_t sharedBytes = 0;  ///< Static, for each block.
    bool estimated = false;        ///< Not counted for this architecture.

    bool operator==(const Resources&) const = default;
};

/// By architecture: 86 for sm_86.
using ResourceTable = std::map<int, Resources>;

/// Reads one kernel's figures from what `ptxas -v` printed, for any number of architectures.
ResourceTable readPtxasReport(std::string_view report, std::string_view entry);

/// Failing a count for that architecture, the nearest one's, or else a typical number of registers
/// with the shared memory that the PTX declares.
Resources resourcesOn(int architecture, const ResourceTable& table, std::int64_t declaredBytes);

}  // namespace gridlens
