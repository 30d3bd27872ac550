#pragma once

#include <string_view>

namespace gridlens {

/// Reads PTX and its debug information, decodes each kernel and runs a block of it for a while.
/// Returns how many kernels ran. Whatever the text, it must neither crash nor throw.
int exercisePtx(std::string_view text);

}  // namespace gridlens
