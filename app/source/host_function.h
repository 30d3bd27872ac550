#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridlens {

/// A host function that does a kernel's work on the CPU, as tutorials have.
struct SourceHostFunction {
    std::string name;
    int line = 0;
    std::string parameters;  ///< In the kernel's order: "const float* A, float* C, int n".
    std::string call;        ///< With those parameters: "addOnCpu(A, C, n)".
};

/// The host function that has the parameters of the kernel called `kernel`, and a name that says
/// that it belongs to it. docs/own-kernels.md gives the rule.
std::optional<SourceHostFunction> hostFunctionOf(std::string_view source,
                                                 const std::string& kernel);

/// A function for the user to fill in, which hostFunctionOf finds. `body` goes between its braces.
/// Empty if the source has no such kernel.
std::string hostFunctionSkeleton(std::string_view source, const std::string& kernel,
                                 const std::string& body);

}  // namespace gridlens
