#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gridlens {

/// What a GPU can hold at once. An SM (streaming multiprocessor) runs whole blocks.
struct DeviceProfile {
    std::string name;
    int major = 0, minor = 0;  ///< Its compute capability.
    int multiprocessors = 0;
    int threadsPerSm = 0;
    int sharedBytesPerSm = 0;
    int registersPerSm = 65'536;

    bool operator==(const DeviceProfile&) const = default;

    /// As files name it: rtx3090 for "RTX 3090".
    std::string id() const;
    /// 86 for sm_86.
    int architecture() const { return major * 10 + minor; }
    std::int64_t threadsHeld() const { return std::int64_t{multiprocessors} * threadsPerSm; }
};

/// The GPUs that courses use, for a learner who has none. The H100 comes last.
const std::vector<DeviceProfile>& deviceProfiles();

}  // namespace gridlens
