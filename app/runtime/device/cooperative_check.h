#pragma once

#include "app/runtime/runtime.h"

namespace gridlens::runtime {

/// The usual advice for a race between blocks is a second launch, which a cooperative one need not
/// have.
void adviseGridSync(const PreparedLaunch& prepared, Finding& finding);

/// The debug form's checks for a launch with grid.sync(), whose blocks cannot run alone. They run
/// together on a copy of the memory, for about `steps` warp instructions. A note says what was left
/// out. Fills in `record.blocksChecked`.
std::vector<Finding> checkCooperativeLaunch(Function& function, const Launch& launch,
                                            std::int64_t steps, const Call& call,
                                            LaunchRecord& record, const Progress& progress);

}  // namespace gridlens::runtime
