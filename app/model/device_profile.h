#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/model/gpu_speeds.h"

namespace gridlens {

/// What a GPU can hold at once, and how fast it is. An SM (streaming multiprocessor) runs whole
/// blocks.
struct DeviceProfile {
    std::string name;
    int major = 0, minor = 0;  ///< Its compute capability.
    int multiprocessors = 0;
    int threadsPerSm = 0;
    int sharedBytesPerSm = 0;
    int registersPerSm = 65'536;
    std::optional<GpuSpeeds> speeds;
    bool isCalibrated =
        false;  ///< Its speeds were measured, and not derived from published figures.

    bool operator==(const DeviceProfile&) const = default;

    /// As files name it: rtx3090 for "RTX 3090".
    std::string id() const;
    /// 86 for sm_86.
    int architecture() const { return major * 10 + minor; }
    std::int64_t threadsHeld() const { return std::int64_t{multiprocessors} * threadsPerSm; }
};

/// The GPUs that courses use, for a learner who has none. The H100 comes last.
const std::vector<DeviceProfile>& deviceProfiles();

/// The id of one of those, or a file that `gridlens calibrate` wrote. Throws a Failure for another.
DeviceProfile findProfile(const std::string& idOrFile);

/// As a file. docs/estimates.md has the keys.
std::string textOf(const DeviceProfile& profile);

/// The files of resources/gpus, by name.
std::vector<std::pair<std::string_view, std::string_view>> profileTexts();

}  // namespace gridlens
