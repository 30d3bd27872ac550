#pragma once

#include <string>

namespace gridlens {

/// As its maker names it, or just "CPU".
std::string processorName();

/// On Windows the simulator is built for AVX2 alone: see app/model/vectorised.h.
bool isProcessorTooOld();

}  // namespace gridlens
