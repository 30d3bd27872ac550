#pragma once

#include "app/execution/prepared_launch.h"
#include "app/source/launches.h"

namespace gridlens::inference {

/// What a kernel's code and its source file say, before anything is run.
struct KernelFacts {
    explicit KernelFacts(KernelPtr given);

    KernelPtr kernel;
    std::shared_ptr<const Code> debug;
    std::shared_ptr<const Code> optimised;

    std::array<bool, 3> readsThreadIdx{};
    std::array<bool, 3> readsBlockIdx{};
    bool readsBlockDim = false;
    bool readsGridDim = false;
    bool worksByWarp = false;  ///< It shuffles or votes, so its blocks are whole warps.
    bool hasStaticShared = false;

    std::int64_t launchBound = 0;  ///< The threads that `__launch_bounds__` allows, or 0.
    std::optional<SourceLaunch> launchInFile;

    const std::vector<Parameter>& parameters() const { return kernel->recipe.parameters; }
    /// Nothing in its code ties it to one block size.
    bool takesAnyBlock() const { return readsBlockDim && !worksByWarp && !hasStaticShared; }
};

}  // namespace gridlens::inference
