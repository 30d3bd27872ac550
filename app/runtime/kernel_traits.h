#pragma once

#include "app/sim/program.h"

namespace gridlens::runtime {

/// What a kernel's code shows without being run.
struct KernelTraits {
    std::array<bool, 3> readsThreadIndex{};
    std::array<bool, 3> readsBlockIndex{};
    bool readsGridSize = false;
    /// Something that it loads chooses a branch, or where or whether it stores.
    bool storesDependOnData = false;
};

KernelTraits traitsOf(const sim::Program& program);

}  // namespace gridlens::runtime
