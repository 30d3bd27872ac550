#pragma once

#include <optional>

#include "app/formats/expression.h"
#include "app/model/dim3.h"

namespace gridlens {

/// A count that may follow the launch, such as "4 * blockDim.x".
struct CountExpression {
    CountExpression(std::int64_t count = 0) : text(std::to_string(count)) {}
    explicit CountExpression(std::string expression) : text(std::move(expression)) {}
    bool operator==(const CountExpression&) const = default;

    std::string text;
};

/// A shape or a grid that may follow the launch, such as "3 * width" by "height".
struct Dim3Expression {
    Dim3Expression(Dim3 extent = {});
    explicit Dim3Expression(std::vector<std::string> expressions) : axes(std::move(expressions)) {}
    bool operator==(const Dim3Expression&) const = default;

    Dim3 evaluate(const Variables& variables) const;
    /// Nothing unless every axis is a plain number.
    std::optional<Dim3> constant() const;

    std::vector<std::string> axes;
};

/// "8x6", or "3 * width by height". parseDim3Expression reads it back.
std::string toText(const Dim3Expression& extent);

/// Reads whatever parseDimensions does, or else an expression for each axis, with "by", "x", "×" or
/// a comma between them. `name` says in a Failure which setting was wrong.
Dim3Expression parseDim3Expression(std::string_view typed, std::string_view name);

/// Throws a Failure unless it is a count of bytes, or an expression for one.
CountExpression parseSharedBytes(const std::string& typed);

}  // namespace gridlens
