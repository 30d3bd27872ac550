#pragma once

#include <optional>

#include "app/toolkit/include_rule.h"

namespace gridlens {

/// From now on, a file that the rule does not allow looks to NVRTC as if it did not exist. With no
/// rule, it sees every file. Call it between compiles.
void restrictFilesTo(std::optional<IncludeRule> rule);

}  // namespace gridlens
