#pragma once

#include <string>
#include <vector>

namespace gridlens {

/// A `__global__` function as the source's tokens show it.
struct DeclaredKernel {
    std::string name;
    int line = 0;
    /// For a template, the instances to try when nobody has named one, such as "add<float>".
    std::vector<std::string> guesses;
    bool isInstantiated = false;  ///< A launch in the source names the first of them.
};

std::vector<DeclaredKernel> declaredKernels(std::string_view source);

/// "add" of "maths::add<float>".
std::string kernelNameIn(std::string instance);

}  // namespace gridlens
