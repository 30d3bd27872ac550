#pragma once

#include <filesystem>

#include "app/timing/sweep.h"

namespace gridlens {

inline constexpr auto sweepFormats = std::to_array<std::string_view>({"ipynb", "py"});

/// Saves the sweep as a notebook or a script, by the file's ending, in the language in use.
void saveSweep(const Sweep& sweep, const std::string& title, const std::string& author,
               const std::filesystem::path& file, const Progress& progress = {});

}  // namespace gridlens
