#pragma once

#include <map>
#include <optional>
#include <string>

#include "app/model/kernel.h"

namespace gridlens {

/// What the user chose. Whatever is left out takes the kernel's own default.
struct Scene {
    KernelPtr kernel;
    std::optional<Dim3> size;
    std::optional<Dim3> block;
    std::optional<Dim3> grid;
    /// By parameter name: a number for a scalar, a fill for a matrix.
    std::map<std::string, std::string> arguments;
    std::int64_t sharedBytes = 0;  ///< Dynamic shared memory for each block.
    /// By matrix name, in place of the shape that the kernel gives it.
    std::map<std::string, Dim3> shapes;

    bool operator==(const Scene&) const = default;
};

}  // namespace gridlens
