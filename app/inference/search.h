#pragma once

#include "app/message/progress.h"
#include "app/model/kernel.h"

namespace gridlens::inference {

/// Searches for a small launch under which the kernel runs cleanly, with the simulator as the
/// judge. docs/inference.md gives the method. The result can always be resolved, and its `guess`
/// says how good it is.
LaunchRecipe searchForLaunch(const KernelPtr& kernel, const Progress& progress = {});

}  // namespace gridlens::inference
