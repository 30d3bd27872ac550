#pragma once

#include "app/model/buffer.h"
#include "app/ptx/debug_info.h"

namespace gridlens {

/// The `__constant__` and `__device__` variables of numbers that a kernel uses. Each has the
/// contents that the source gives it. A `__constant__` one that has none gets a guess, since host
/// code would have filled it.
std::vector<Buffer> variablesUsedBy(const ptx::Function& kernel, const ptx::Module& module,
                                    const ptx::DebugInfo& info);

}  // namespace gridlens
