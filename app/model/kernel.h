#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/model/launch_recipe.h"
#include "app/model/limits.h"
#include "app/model/resources.h"
#include "kernels/cpu_call.h"

namespace gridlens {

/// A compiled kernel, with all that is needed to launch and verify it.
struct Kernel {
    std::string id;
    std::string title;
    std::string summary;
    std::string source;
    std::string entry;  ///< Its name in the PTX.
    std::string debugPtx;
    std::string optimisedPtx;
    ResourceTable resources;
    LaunchRecipe recipe;

    // For a launch that a program made.
    std::vector<Buffer> memory;     ///< The allocations and `__device__` variables that it reaches.
    std::vector<Buffer> constants;  ///< Its `__constant__` variables.
    std::int64_t mostSharedBytes = maxSharedBytesPerBlock;

    bool prints = false;

    kernels::CpuVersion cpu = nullptr;
    double tolerance = 0;  ///< Allowed error in relative norm. 0 asks for equal bits.
};

using KernelPtr = std::shared_ptr<const Kernel>;

}  // namespace gridlens
