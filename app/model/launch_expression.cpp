#include "app/model/launch_expression.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "app/message/message.h"
#include "app/model/scalar_type.h"

namespace gridlens {
namespace {

bool isNumber(const std::string& text) {
    return !text.empty() && text.find_first_not_of("-0123456789") == std::string::npos;
}

bool hasName(const std::string& expression) {
    return std::ranges::any_of(parseExpression(expression), &ExpressionToken::isName);
}

std::vector<std::string> splitIntoAxes(std::string text) {
    for (const std::string_view separator : {" by ", " x ", " X ", "×"}) {
        for (std::size_t at = 0; (at = text.find(separator)) != std::string::npos;)
            text.replace(at, separator.size(), ",");
    }
    text = withAsciiSigns(text);
    if (text.starts_with('(') && text.ends_with(')') && text.find(',') != std::string::npos &&
        parseExpression(text.substr(0, text.find(','))).empty())
        text = text.substr(1, text.size() - 2);

    std::vector<std::string> axes(1);
    for (const char letter : text) {
        if (letter == ',') {
            axes.emplace_back();
        } else if (letter != ' ' || !axes.back().empty()) {
            axes.back() += letter;
        }
    }
    for (std::string& axis : axes) axis.erase(axis.find_last_not_of(' ') + 1);
    return axes;
}

}  // namespace

Dim3Expression::Dim3Expression(Dim3 extent) {
    for (int axis = 0; axis < extent.axes(); ++axis) axes.push_back(std::to_string(extent[axis]));
}

Dim3 Dim3Expression::evaluate(const Variables& variables) const {
    Dim3 extent;
    for (int axis = 0; axis < std::ssize(axes); ++axis)
        extent[axis] = gridlens::evaluate(axes[axis], variables);
    return extent;
}

std::optional<Dim3> Dim3Expression::constant() const {
    return std::ranges::all_of(axes, isNumber) ? std::optional(evaluate({})) : std::nullopt;
}

std::string toText(const Dim3Expression& extent) {
    return fmt::to_string(fmt::join(extent.axes, extent.constant() ? "x" : " by "));
}

Dim3Expression parseDim3Expression(std::string_view typed, std::string_view name) {
    const auto axes = splitIntoAxes(std::string(typed));
    const bool arePlain = std::ranges::none_of(axes, hasName);
    if (arePlain && typed.find(" by ") == std::string_view::npos)
        return parseDimensions(typed, name);
    if (axes.size() > 3) throw Failure(message("dimensions.too-many", name, typed));
    for (const std::string& axis : axes) {
        if (parseExpression(axis).empty()) throw Failure(message("expression.unreadable", axis));
    }
    return Dim3Expression(axes);
}

CountExpression parseSharedBytes(const std::string& typed) {
    if (const auto bytes = ScalarType{ScalarType::Kind::Unsigned, 4}.parse(typed))
        return static_cast<std::int64_t>(*bytes);
    const std::string expression = withAsciiSigns(typed);
    if (parseExpression(expression).size() < 2 && !hasName(expression))
        throw Failure(message("scene.bad-shared-bytes", typed));
    return CountExpression(expression);
}

}  // namespace gridlens
