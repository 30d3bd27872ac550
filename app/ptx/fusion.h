#pragma once

#include "app/ptx/module.h"

namespace gridlens::ptx {

/// Does what ptxas does to optimised code: a multiply whose only uses are adds and subtracts
/// becomes part of an fma in each, when none names a rounding mode. That rounds once where the PTX
/// rounds twice, so it changes the result's last bit.
void fuseMultiplies(Function& function);

/// Debug code spends five instructions on `A[row * width + column]`: multiply, add, widen, shift
/// and add. They become a mad.lo, a mad.wide and nops, so that every instruction keeps its place.
void fuseSubscripts(Function& function);

}  // namespace gridlens::ptx
