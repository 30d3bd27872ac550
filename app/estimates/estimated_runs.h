#pragma once

#include "app/estimates/estimate.h"
#include "app/timing/sweep.h"

namespace gridlens {

/// The GPU that times are estimated for, and how to learn a kernel's registers on it.
struct EstimatedGpu {
    DeviceProfile profile;
    /// As countResources. Null where there is no compiler, and a typical count must do.
    ResourceTable (*count)(const Kernel&, int architecture, const Progress&) = nullptr;

    ResourceTable resourcesOf(const Kernel& kernel, const Progress& progress) const;
};

/// A scene that is too small for its speed to matter, at the largest size that its kernel is timed
/// at. Any other comes back as it is.
Scene atFullSize(const Scene& scene);

/// Estimates each launch of the sweep that has no GPU time in `known`, alone and with copies. A
/// launch that cannot be estimated is left out.
Results estimatedFor(const Sweep& sweep, const EstimatedGpu& gpu, const std::vector<Point>& known,
                     const Progress& progress = {});

}  // namespace gridlens
