#pragma once

#include "app/program_build/build_plan.h"

namespace gridlens {

/// The lines that bring back the names which CUDA has dropped, for those that a program uses.
struct OldNames {
    std::string beforePrelude;
    std::string afterPrelude;
};

/// Looks in the sources and in the user's headers, and adds notes to the plan.
OldNames findOldNames(BuildPlan& plan);

}  // namespace gridlens
