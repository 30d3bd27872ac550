#pragma once

#include "app/compiler/kernel_file.h"

namespace gridlens {

/// As compileSource, and then finds a launch by running the kernel. An edit of `source.original`
/// takes that one's launch instead.
KernelPtr compileAndInfer(const KernelSource& source, const Progress& progress = {});

/// The same for an editor: see compileAnyKernel. `before` is the kernel before the edit, or null.
/// Its inferred launch is kept while the parameters stay the same, so that a slip shows as a slip.
KernelPtr compileEdit(const KernelSource& source, const KernelPtr& before, const OnNames& onNames,
                      const Progress& progress = {});

}  // namespace gridlens
