#pragma once

#include "app/runtime/runtime.h"

namespace gridlens::runtime {

struct FinishedLaunch {
    Function& function;
    const LaunchRecord& record;
    const PreparedLaunch& prepared;
    std::span<Allocation* const> reached;     ///< In the order of record.memory.
    const std::vector<Finding>& foundBefore;  ///< By the checks before the run.
    const RunResult& result;
};

/// Reports its findings, and sets the error that a GPU would give. An endless loop ends the
/// program.
void reportLaunch(Runtime& runtime, const Call& call, const FinishedLaunch& launch);

}  // namespace gridlens::runtime
