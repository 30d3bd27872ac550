#pragma once

#include "app/estimates/estimated_runs.h"

namespace gridlens {

struct RankedBlock {
    Scene scene;
    Estimate estimate;
    std::optional<double> measured;  ///< In milliseconds.

    Dim3 block() const { return scene.block.value(); }
    double milliseconds() const { return measured.value_or(estimate.milliseconds); }
};

/// The scene with each block of 32 to 1024 threads, in powers of two, that its kernel is right
/// with, and with its own block. The fastest comes first. With a `worker` they are measured too.
/// Throws a Failure if no block can be estimated.
std::vector<RankedBlock> rankBlocks(const Scene& scene, const EstimatedGpu& gpu,
                                    WorkerClient* worker, const Progress& progress = {});

}  // namespace gridlens
