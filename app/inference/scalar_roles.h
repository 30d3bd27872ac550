#pragma once

#include "app/inference/kernel_facts.h"

namespace gridlens::inference {

/// What a scalar parameter is taken to be.
struct ScalarRole {
    enum class Kind : std::uint8_t {
        Size,     ///< A side of a matrix, or a count of cells. It grows with the problem.
        Setting,  ///< A small number that shapes may depend on, such as a radius.
        Derived,  ///< Always `expression`: a constant, or the same as another parameter.
    };

    std::string name;
    Kind kind = Kind::Derived;
    /// For a Size whose name says which it is: "width", "height" or "depth".
    std::string expression;
    std::int64_t value = 0;      ///< A Setting's.
    std::int64_t perThread = 0;  ///< If not 0, this Size must be that many times blockDim.x.

    bool isInner = false;  ///< The K of a product. It is kept short, since the work grows with it.

    bool operator==(const ScalarRole&) const = default;
};

/// One for each scalar parameter.
using ScalarRoles = std::vector<ScalarRole>;

/// The readings of the scalars to try, the likeliest first. They go by names alone, and the trials
/// decide between them.
std::vector<ScalarRoles> roleChoices(const KernelFacts& facts);

/// In lower case, and without underscores or the name of the struct that holds it.
std::string plainNameOf(std::string name);

bool containsAny(std::string_view name, std::initializer_list<std::string_view> parts);

}  // namespace gridlens::inference
