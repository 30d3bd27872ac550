#pragma once

#include <array>

#include "ui/chart_model/run_set.h"

namespace gridlens {

inline constexpr auto summaryFormats = std::to_array<std::string_view>({"csv", "md", "tex"});

/// For a lab report: a row for each size, with the times of the CPU, the GPU and the GPU with
/// copies, the speed-up, and where the times come from. Each is the fastest of the best source:
/// measured, then recorded, then estimated. `format` is one of `summaryFormats`. Throws a Failure
/// if there are no times.
std::string summaryTable(const RunSet& runSet, std::string_view format);

}  // namespace gridlens
