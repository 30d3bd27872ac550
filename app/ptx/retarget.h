#pragma once

#include <string>

namespace gridlens::ptx {

/// The same PTX, marked as no newer than a driver for that CUDA (12020 is 12.2) and a GPU of that
/// architecture (61 is 6.1) accept. The driver still refuses an instruction that they lack.
std::string retarget(std::string ptx, int cudaVersion, int architecture);

/// What it was compiled for: 80 is compute capability 8.0.
int architectureOf(const std::string& ptx);

}  // namespace gridlens::ptx
