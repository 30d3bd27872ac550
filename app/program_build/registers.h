#pragma once

#include "app/compiler/tool_runner.h"

namespace gridlens {

/// Has ptxas count the registers of the kernels in a built program's folder, and leaves its reports
/// there for the runtime. Does nothing if they are there for that architecture. Throws a Failure if
/// no GPU would take the code.
void countRegisters(const std::filesystem::path& folder, int architecture, const std::string& title,
                    CompileLimits limits, std::stop_token stop);

}  // namespace gridlens
