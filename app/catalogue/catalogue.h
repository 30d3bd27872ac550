#pragma once

#include <string_view>
#include <vector>

#include "app/model/kernel.h"

namespace gridlens {

/// The built-in kernels, in the order of a course.
const std::vector<KernelPtr>& catalogue();

/// Throws a Failure that lists the ids if there is no such kernel.
KernelPtr findKernel(std::string_view id);

}  // namespace gridlens
