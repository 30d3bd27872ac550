#pragma once

#include "app/ptx/module.h"

namespace gridlens::ptx {

/// The kernel with only the instructions that decide where it stores through its parameters, so
/// that a loop that just works out a value is skipped. What it stores is meaningless. Nothing if
/// those addresses may depend on memory, on other threads or on a call.
std::optional<Function> onlyWhereItStores(Function kernel);

}  // namespace gridlens::ptx
