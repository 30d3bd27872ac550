#pragma once

#include "app/checks/finding.h"
#include "app/execution/grid_sample.h"

namespace gridlens {

/// The name of the parameter that holds a length, or else the length itself.
std::string nameOfLength(const Launch& launch, std::int64_t length, int axis);

/// Each check sees only one symptom. This looks at the whole launch to give each finding its cause,
/// and drops the findings that only repeat another.
void findCauses(const PreparedLaunch& prepared, const GridSample& gridSample,
                std::vector<Finding>& findings);

}  // namespace gridlens
