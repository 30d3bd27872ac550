#pragma once

#include <filesystem>

#include "app/lessons/worksheet.h"

namespace gridlens {

/// A4 pages: every blank grid, and then every key. Saves atomically or throws a Failure.
void saveWorksheets(const std::vector<Worksheet>& sheets, const std::filesystem::path& path);

}  // namespace gridlens
