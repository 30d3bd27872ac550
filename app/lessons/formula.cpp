#include "app/lessons/formula.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "app/formats/expression.h"
#include "app/message/message.h"
#include "app/timing/statistics.h"

namespace gridlens {
namespace {

using Unit = Figure::Unit;

Figure combine(std::string_view formula, Operator operation, const Figure& a, const Figure& b) {
    if (operation == Operator::Equal || operation == Operator::NotEqual)
        return Figure::of((a.number == b.number && a.words == b.words) ==
                          (operation == Operator::Equal));
    for (const Figure& figure : {a, b}) {
        if (figure.unit == Unit::Words)
            throw Failure(message("lesson.not-arithmetic", formula, figure.words));
    }
    // A sum keeps its unit. A time over a time has none, and a time scaled is still a time.
    const Unit unit = operation <= Operator::Subtract                        ? a.unit
                      : operation <= Operator::Remainder && a.unit != b.unit ? Unit::Milliseconds
                                                                             : Unit::Number;
    return {static_cast<double>(calculate(operation, a.number, b.number)), unit};
}

}  // namespace

std::string Figure::text() const {
    if (unit == Unit::Words) return words;
    if (unit == Unit::Milliseconds) return durationText(number, 3);
    if (number == std::round(number) || std::abs(number) >= 20)
        return groupedDigits(std::llround(number));
    return fmt::format("{:.{}g}", number, std::abs(number) >= 9.95 ? 3 : 2);
}

Figure evaluateFormula(std::string_view formula, const FigureLookup& lookUp) {
    const auto tokens = parseExpression(formula);
    if (tokens.empty()) throw Failure(message("lesson.bad-formula", formula));
    const auto valueOf = [&](const ExpressionToken& token) {
        if (token.isName()) return lookUp(std::string(token.text));
        Figure literal;
        if (std::from_chars(token.text.begin(), token.text.end(), literal.number).ptr !=
            token.text.end())
            throw Failure(message("lesson.bad-formula", formula));
        return literal;
    };
    Figure result = evaluateWith(tokens, valueOf, std::bind_front(combine, formula));
    if (!std::isfinite(result.number)) throw Failure(message("lesson.by-zero", formula));
    return result;
}

std::vector<Placeholder> placeholdersIn(std::string_view text) {
    std::vector<Placeholder> all;
    for (auto at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
        const auto end = text.find_first_of("{}\n", at + 1);
        if (end == std::string_view::npos || text[end] != '}') continue;
        const auto first = static_cast<unsigned char>(text[at + 1]);
        if (std::isalnum(first) != 0 || first == '_' || first == '.' || first == '(')
            all.push_back({at, std::string(text.substr(at + 1, end - at - 1))});
    }
    return all;
}

}  // namespace gridlens
