#pragma once

#include "app/message/progress.h"
#include "app/model/kernel.h"

namespace gridlens::inference {

/// `edited` with the inputs and the CPU version of `original`, a built-in kernel. Parameters that
/// have other names are matched by what the kernel does with them. Null if they cannot be matched.
KernelPtr madeLike(const Kernel& original, const KernelPtr& edited, const Progress& progress);

}  // namespace gridlens::inference
