#pragma once

#include <string>
#include <vector>

namespace gridlens {

/// A `__global__` function as the source's tokens show it.
struct DeclaredKernel {
    std::string name;
    /// For a template, the instances to try when nobody has named one, such as "add<float>".
    std::vector<std::string> guesses;
};

std::vector<DeclaredKernel> declaredKernels(std::string_view source);

}  // namespace gridlens
