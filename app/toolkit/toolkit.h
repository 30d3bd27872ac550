#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace gridlens {

/// Where a CUDA toolkit may be, in the order that docs/installing.md gives.
std::vector<std::filesystem::path> toolkitFolders();

/// "nvcc" or "ptxas", from the first toolkit that has it.
std::optional<std::filesystem::path> findToolkitProgram(const char* name);

}  // namespace gridlens
