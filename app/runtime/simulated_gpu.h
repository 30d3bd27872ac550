#pragma once

#include "app/model/device_profile.h"

namespace gridlens::runtime {

/// The limits that a program is told of: a T4's, the card whose PTX the simulator runs.
inline const DeviceProfile& simulatedGpu() {
    return deviceProfiles().front();
}

}  // namespace gridlens::runtime
