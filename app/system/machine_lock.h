#pragma once

#include <chrono>
#include <string>

#include "app/system/descriptor.h"

namespace gridlens {

/// The use of something that this machine's processes share, whoever runs them. It ends with this
/// object or with the process, however that dies, and leaves no file behind.
class MachineLock {
public:
    MachineLock() = default;

    /// Waits for the turn, but gives up on a holder that keeps it for longer than `patience`.
    MachineLock(const std::string& name, std::chrono::milliseconds patience);

    bool isHeld() const { return held_.isOpen(); }

private:
    Descriptor held_;
};

}  // namespace gridlens
