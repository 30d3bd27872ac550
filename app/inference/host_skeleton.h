#pragma once

#include "app/model/kernel.h"

namespace gridlens {

/// The source of a CPU function with the kernel's parameters, for the user to fill in. It loops
/// over the first output, if the parameters give that matrix's shape. `advice` becomes a comment.
std::string hostFunctionFor(const Kernel& kernel, const std::string& advice);

}  // namespace gridlens
