#pragma once

#include <chrono>
#include <string>

#include "app/system/descriptor.h"

namespace gridlens {

/// A lock shared by all processes of all users on this machine. It is released with this object or
/// when the process ends in any way, and leaves no file behind.
class MachineLock {
public:
    MachineLock() = default;

    /// Waits for the lock, but gives up on a holder that keeps it for longer than `patience`.
    MachineLock(const std::string& name, std::chrono::milliseconds patience);

    bool isHeld() const { return held_.isOpen(); }

private:
    Descriptor held_;
};

}  // namespace gridlens
