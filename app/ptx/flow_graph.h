#pragma once

#include "app/ptx/module.h"

namespace gridlens::ptx {

/// Where a branch goes, as a place in the function's code. Throws a Failure for an unknown label.
int branchTarget(const Function& function, const Instruction& branch);

/// For each instruction, those that may run next.
std::vector<std::vector<int>> successorsOf(const Function& function);

/// For each instruction, the first one that every path from it must pass: where the lanes that a
/// branch splits reconverge. The function's end counts as the place after its last instruction.
std::vector<int> immediatePostDominators(const Function& function);

/// The registers that may carry a value past an instruction: those that are used both on some path
/// to it and on some path from it.
std::vector<int> registersAcross(const Function& function, int place);

}  // namespace gridlens::ptx
