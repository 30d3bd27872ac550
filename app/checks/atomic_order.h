#pragma once

#include "app/checks/finding.h"
#include "app/execution/grid_sample.h"

namespace gridlens {

/// The checks run each block alone, and know no order but barriers. This removes, or turns into
/// warnings, the findings that the kernel's atomics explain. `isWhole` if every block was checked.
void allowForAtomics(const PreparedLaunch& prepared, const GridSample& gridSample, bool isWhole,
                     std::vector<Finding>& findings, const Progress& progress);

}  // namespace gridlens
