#pragma once

#include "app/analysis/finding.h"
#include "app/analysis/footprints.h"

namespace gridlens {

/// The checks run each block alone, and know no order but barriers. This takes back, or turns into
/// warnings, the findings that the kernel's atomics explain. `isWhole` if every block was checked.
void allowForAtomics(const Stage& stage, const Footprints& footprints, bool isWhole,
                     std::vector<Finding>& findings, const Progress& progress);

}  // namespace gridlens
