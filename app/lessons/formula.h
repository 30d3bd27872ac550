#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace gridlens {

/// A number, a time or a text that a lesson computes and shows.
struct Figure {
    enum class Unit : std::uint8_t { Number, Milliseconds, Words };

    double number = 0;
    Unit unit = Unit::Number;
    std::string words;

    static Figure of(std::int64_t count) { return {static_cast<double>(count)}; }
    static Figure of(std::string text) { return {0, Unit::Words, std::move(text)}; }

    /// A whole number in full, and any other rounded for reading.
    std::string text() const;
};

using FigureLookup = std::function<Figure(const std::string& name)>;

/// Works out an expression in real numbers. Throws a Failure if it cannot.
Figure evaluateFormula(std::string_view formula, const FigureLookup& lookUp);

/// A formula in braces within a text. A brace followed by a space is plain text.
struct Placeholder {
    std::size_t at = 0;
    std::string formula;

    std::size_t end() const { return at + formula.size() + 2; }
};

std::vector<Placeholder> placeholdersIn(std::string_view text);

}  // namespace gridlens
