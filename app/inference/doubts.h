#pragma once

#include "app/checks/finding.h"

namespace gridlens {

/// Marks the findings that a guess of GridLens may have caused, and gives each the change of launch
/// that removes it, if there is one. What the user typed is never changed.
void markGuessedCauses(const Launch& launch, std::vector<Finding>& findings,
                       const Progress& progress = {});

}  // namespace gridlens
