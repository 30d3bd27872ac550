#pragma once

#include "app/model/kernel.h"
#include "app/ptx/debug_info.h"

namespace gridlens {

/// Does for a kernel from a file what a manifest does for one of the catalogue: fills in its
/// parameters and its default launch. docs/commands.md gives the rules.
void bind(Kernel& kernel, const ptx::SourceFunction& declared, const ptx::Module& optimised,
          const ptx::Function& code);

}  // namespace gridlens
