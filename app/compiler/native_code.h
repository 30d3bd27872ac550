#pragma once

#include "app/message/progress.h"
#include "app/model/kernel.h"
#include "app/model/native_code.h"

namespace gridlens {

/// Compiles a kernel's host function with the host compiler. If it has none, compiles the kernel's
/// own body in loops over the threads. Throws a Failure that says why neither can be done.
NativeCode compileForCpu(const Kernel& kernel, const Progress& progress = {});

/// The files of resources/native, by name.
std::vector<std::pair<std::string_view, std::string_view>> nativeTexts();

}  // namespace gridlens
