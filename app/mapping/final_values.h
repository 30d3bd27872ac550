#pragma once

#include "app/execution/grid_sample.h"

namespace gridlens {

/// What a launch leaves in its matrices. An AccessMap cannot tell that for a cell that atomics
/// change, and holds too few cells of a picture.
using FinalValues = std::shared_ptr<const HostData>;

/// Runs the whole launch, mistakes and all. Null if the map needs no such values, or if the launch
/// is too large.
FinalValues finalValuesOf(const PreparedLaunch& prepared, const GridSample& gridSample,
                          const Progress& progress = {});

}  // namespace gridlens
