#pragma once

#include <cstring>

#include "app/sim/device.h"

namespace gridlens {

/// The bytes of an argument that points at one of a sim::Device's allocations.
inline std::vector<std::byte> pointerTo(const Buffer& buffer, int allocation) {
    const std::uint64_t address = sim::Device::addressOf(buffer, allocation);
    std::vector<std::byte> bytes(sizeof address);
    std::memcpy(bytes.data(), &address, sizeof address);
    return bytes;
}

}  // namespace gridlens
