#pragma once

#include "app/timing/results.h"

namespace gridlens {

/// Times that a user typed, or that their own program printed. The first column is the size. Each
/// other column's heading says CPU, GPU or copies, and may give a unit. Throws a Failure that names
/// the line at fault.
Results importTable(std::string_view text, const std::string& file);

}  // namespace gridlens
