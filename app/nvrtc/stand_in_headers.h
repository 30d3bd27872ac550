#pragma once

#include <span>

namespace gridlens {

struct Header {
    const char* name;
    const char* text;
};

/// NVRTC knows no standard headers. The first of these is included before every source.
std::span<const Header> standInHeaders();

}  // namespace gridlens
