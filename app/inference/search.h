#pragma once

#include "app/message/progress.h"
#include "app/model/kernel.h"

namespace gridlens::inference {

/// Searches for a small launch under which the kernel runs cleanly, with the simulator as the
/// judge. docs/own-kernels.md gives the method. The result can always be resolved, and its `guess`
/// says how good it is.
LaunchRecipe searchForLaunch(const KernelPtr& kernel, const Progress& progress = {});

/// Whether some block fills the kernel's shared arrays, and stays inside them. This is much quicker
/// than a search, and rules out most of the wrong numbers for a template.
bool hasSuitableBlock(const KernelPtr& kernel, const Progress& progress = {});

}  // namespace gridlens::inference
