#pragma once

#include "app/inference/kernel_facts.h"

namespace gridlens::inference {

/// The block of the kernel's launch in its file, if a GPU would accept it.
std::optional<Dim3> blockInFile(const KernelFacts& facts);

/// The blocks to try, the likeliest first. Never empty.
std::vector<Dim3> blockChoices(const KernelFacts& facts);

}  // namespace gridlens::inference
