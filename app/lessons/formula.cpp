#include "app/lessons/formula.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "app/message/message.h"
#include "app/timing/statistics.h"

namespace gridlens {
namespace {

using Unit = Figure::Unit;

constexpr std::size_t longestFormula = 400;

bool isNamePart(unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == '.';
}

class Formula {
public:
    Formula(std::string_view text, const FigureLookup& lookUp)
        : whole_(text), rest_(text), lookUp_(lookUp) {}

    Figure value() {
        if (whole_.size() > longestFormula) refuse();
        Figure result = comparison();
        skipSpaces();
        if (!rest_.empty()) refuse();
        if (!std::isfinite(result.number)) throw Failure(message("lesson.by-zero", whole_));
        return result;
    }

private:
    [[noreturn]] void refuse() const { throw Failure(message("lesson.bad-formula", whole_)); }

    void skipSpaces() {
        while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    }

    bool take(std::string_view sign) {
        skipSpaces();
        if (!rest_.starts_with(sign)) return false;
        rest_.remove_prefix(sign.size());
        return true;
    }

    double numberOf(const Figure& figure) const {
        if (figure.unit == Unit::Words)
            throw Failure(message("lesson.not-arithmetic", whole_, figure.words));
        return figure.number;
    }

    Figure comparison() {
        Figure left = sum();
        const auto equals = [&](const Figure& right) {
            return left.number == right.number && left.words == right.words;
        };
        const auto truth = [](bool holds) { return Figure{holds ? 1.0 : 0.0}; };
        if (take("==")) return truth(equals(sum()));
        if (take("!=")) return truth(!equals(sum()));
        if (take("<=")) return truth(numberOf(left) <= numberOf(sum()));
        if (take(">=")) return truth(numberOf(left) >= numberOf(sum()));
        if (take("<")) return truth(numberOf(left) < numberOf(sum()));
        if (take(">")) return truth(numberOf(left) > numberOf(sum()));
        return left;
    }

    Figure sum() {
        for (Figure left = product();;) {
            const int sign = take("+") ? 1 : take("-") ? -1 : 0;
            if (sign == 0) return left;
            left.number = numberOf(left) + sign * numberOf(product());
        }
    }

    Figure product() {
        for (Figure left = term();;) {
            const char sign = take("//")  ? 'q'
                              : take("/") ? '/'
                              : take("*") ? '*'
                              : take("%") ? '%'
                                          : ' ';
            if (sign == ' ') return left;
            const Figure right = term();
            const double a = numberOf(left);
            const double b = numberOf(right);
            left = {sign == '*'   ? a * b
                    : sign == '/' ? a / b
                    : sign == '%' ? std::fmod(a, b)
                                  : std::floor(a / b),
                    left.unit == right.unit ? Unit::Number : Unit::Milliseconds};
        }
    }

    Figure term() {
        if (take("(")) {
            Figure inner = sum();
            if (!take(")")) refuse();
            return inner;
        }
        std::size_t length = 0;
        while (length < rest_.size() && isNamePart(rest_[length])) ++length;
        const std::string word(rest_.substr(0, length));
        rest_.remove_prefix(length);
        if (word.empty()) refuse();
        if (word[0] < '0' || word[0] > '9') return lookUp_(word);
        Figure literal;
        const char* end = word.data() + word.size();
        if (std::from_chars(word.data(), end, literal.number).ptr != end) refuse();
        return literal;
    }

    std::string_view whole_;
    std::string_view rest_;
    const FigureLookup& lookUp_;
};

}  // namespace

std::string Figure::text() const {
    if (unit == Unit::Words) return words;
    if (unit == Unit::Milliseconds) return durationText(number, 3);
    if (number == std::round(number) || std::abs(number) >= 20)
        return groupedDigits(std::llround(number));
    return fmt::format("{:.{}g}", number, std::abs(number) >= 9.95 ? 3 : 2);
}

Figure evaluateFormula(std::string_view formula, const FigureLookup& lookUp) {
    return Formula(formula, lookUp).value();
}

std::vector<Placeholder> placeholdersIn(std::string_view text) {
    std::vector<Placeholder> all;
    for (auto at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
        const auto end = text.find_first_of("{}\n", at + 1);
        if (end == std::string_view::npos || text[end] != '}') continue;
        if (isNamePart(text[at + 1]) || text[at + 1] == '(')
            all.push_back({at, std::string(text.substr(at + 1, end - at - 1))});
    }
    return all;
}

}  // namespace gridlens
