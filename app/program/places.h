#pragma once

#include "app/program_build/program.h"
#include "app/trace/spool.h"

namespace gridlens {

std::string ptxOf(const Program& program, int unit, Form form);

/// In Program::files, or -1.
int fileOfKernel(const Program& program, int unit, const std::string& entry);

/// For host code, the innermost call that is in one of the user's files.
std::vector<SourcePlace> placesOf(const Program& program, const std::vector<spool::Site>& sites);

}  // namespace gridlens
