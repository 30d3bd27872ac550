#pragma once

#include "app/checks/finding.h"
#include "app/execution/grid_sample.h"

namespace gridlens {

/// The name of the parameter that holds a length, for a cure, or else the length itself.
std::string nameOfLength(const Launch& launch, std::int64_t length, int axis);

/// Each check sees one symptom. This retells them by their causes, from the launch as a whole, and
/// drops those that only echo another.
void traceCauses(const PreparedLaunch& prepared, const GridSample& gridSample,
                 std::vector<Finding>& findings);

}  // namespace gridlens
