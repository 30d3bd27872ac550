#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Takes the code that a function needs out of a file. What is left out becomes spaces, so lines
/// keep their numbers. Preprocessor lines all stay.
namespace gridlens {

/// Whether it defines a host function, or launches a kernel.
bool hasHostCode(std::string_view source);

/// The kernels or functions that have these names, with every declaration that they use. With no
/// names, everything but the host code.
std::string chosenCodeOf(std::string_view source, const std::vector<std::string>& names);

}  // namespace gridlens
