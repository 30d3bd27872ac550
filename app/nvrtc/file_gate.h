#pragma once

#include <optional>

#include "app/system/shared_library.h"
#include "app/toolkit/include_rule.h"

namespace gridlens {

/// From now on, a file that the rule does not allow looks to NVRTC as if it did not exist. With no
/// rule, it sees every file. Call it between compiles.
void restrictFilesTo(std::optional<IncludeRule> rule);

bool isHidden(const std::filesystem::path& path);

/// NVRTC has no option or callback that limits what it reads, so its calls to the system are led
/// through isHidden.
void hookFilesOf(const SharedLibrary& nvrtc);

/// A name under which NVRTC can open the folder's files.
std::string nameForNvrtc(const std::filesystem::path& folder);

}  // namespace gridlens
