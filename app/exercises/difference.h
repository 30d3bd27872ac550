#pragma once

#include "app/checks/finding.h"
#include "app/execution/grid_sample.h"
#include "app/exercises/puzzle.h"

namespace gridlens::exercises {

/// Runs an answer and the solution, whose matrices must be alike, and compares all of them, inputs
/// too. A difference is attributed to the thread that wrote its first cell.
std::optional<Finding> differenceOf(const PreparedLaunch& answer, const GridSample& gridSample,
                                    const Launch& solution, Tolerance tolerance,
                                    const Progress& progress);

}  // namespace gridlens::exercises
