#pragma once

#include "app/checks/finding.h"
#include "app/execution/coverage.h"
#include "app/execution/grid_sample.h"

namespace gridlens {

/// The cells of an output that no block wrote, given the coverage of the whole grid.
std::optional<Finding> findUnwritten(const PreparedLaunch& prepared, const GridSample& gridSample,
                                     const Coverage& coverage, int buffer,
                                     const Progress& progress);

}  // namespace gridlens
