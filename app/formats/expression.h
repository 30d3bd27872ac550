#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// The one expression language of manifests, puzzles and lessons: numbers, names, brackets,
/// + - * / // /^ % and one comparison. docs/formats.md describes it.
namespace gridlens {

enum class Operator : std::uint8_t {
    None,
    Add,
    Subtract,
    Multiply,
    Divide,
    DivideDown,
    DivideUp,
    Remainder,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual
};

/// An operator, or else a number or a name. It points into the expression's text.
struct ExpressionToken {
    std::string_view text;
    Operator operation = Operator::None;

    bool isName() const { return operation == Operator::None && (text[0] < '0' || text[0] > '9'); }
};

/// The tokens in postfix order. Empty if the text is no expression, or has over 400 bytes.
std::vector<ExpressionToken> parseExpression(std::string_view text);

/// Works out a parsed expression, given `valueOf(token)` and `apply(operation, left, right)`.
template <class ValueOf, class Apply>
auto evaluateWith(const std::vector<ExpressionToken>& tokens, ValueOf valueOf, Apply apply) {
    std::vector<decltype(valueOf(tokens.front()))> stack;
    for (const ExpressionToken& token : tokens) {
        if (token.operation == Operator::None) {
            stack.push_back(valueOf(token));
            continue;
        }
        const auto right = stack.back();
        stack.pop_back();
        stack.back() = apply(token.operation, stack.back(), right);
    }
    return stack.back();
}

/// One operation on real numbers. A comparison gives 1 or 0.
long double calculate(Operator operation, long double left, long double right);

using Variables = std::map<std::string, std::int64_t, std::less<>>;

/// In whole numbers, so `/` drops the remainder as in C. Throws a Failure that names the cause.
std::int64_t evaluate(std::string_view expression, const Variables& variables);

/// The same expression with other names.
std::string withNames(const std::string& expression,
                      const std::map<std::string, std::string>& names);

}  // namespace gridlens
