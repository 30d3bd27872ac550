#include "app/model/dim3.h"

#include <array>
#include <charconv>
#include <limits>
#include <vector>

#include "app/message/message.h"

namespace gridlens {
namespace {

constexpr std::int64_t largestNumber = std::numeric_limits<std::uint32_t>::max();

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
}

std::string_view trimmed(std::string_view text) {
    const auto first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::int64_t readNumber(std::string_view part, std::string_view typed, std::string_view name,
                        std::int64_t least) {
    std::int64_t number = 0;
    const char* end = part.data() + part.size();
    const auto [stop, error] = std::from_chars(part.data(), end, number);
    if (error == std::errc::invalid_argument || stop != end) {
        throw Failure(message("dimensions.not-a-number", name, typed));
    }
    if (part.front() == '-' || (error == std::errc() && number < least)) {
        throw Failure(message("dimensions.too-small", name, part, least));
    }
    if (error != std::errc() || number > largestNumber) {
        throw Failure(message("dimensions.too-large", name, part, largestNumber));
    }
    return number;
}

std::vector<std::int64_t> readNumbers(std::string_view typed, std::string_view name,
                                      std::int64_t least) {
    std::string ascii = withAsciiSigns(typed);
    for (const std::string_view times : {"X", "*", "ｘ", "Ｘ"}) replaceAll(ascii, times, "x");
    std::string_view rest = trimmed(ascii);
    if (rest.starts_with('(') && rest.ends_with(')')) rest = rest.substr(1, rest.size() - 2);
    if (trimmed(rest).empty()) throw Failure(message("dimensions.empty", name));

    const bool commas = rest.find(',') != std::string_view::npos;
    const bool mixed = commas && rest.find('x') != std::string_view::npos;
    std::vector<std::int64_t> numbers;
    for (bool more = true; more;) {
        const auto separator = rest.find_first_of("x,");
        const auto part = trimmed(rest.substr(0, separator));
        // "1,024" is a thousand and twenty-four to some, and 1 by 24 to others.
        const bool grouped = commas && !numbers.empty() && part.size() == 3 && part.front() == '0';
        if (grouped) throw Failure(message("dimensions.ambiguous", name, typed));
        numbers.push_back(readNumber(part, typed, name, least));
        more = separator != std::string_view::npos;
        if (more) rest.remove_prefix(separator + 1);
    }
    if (mixed) throw Failure(message("dimensions.ambiguous", name, typed));
    if (numbers.size() > 3) throw Failure(message("dimensions.too-many", name, typed));
    numbers.resize(3, least);
    return numbers;
}

}  // namespace

std::int64_t saturatingProduct(std::int64_t a, std::int64_t b) {
    std::int64_t product = 0;
    return __builtin_mul_overflow(a, b, &product) ? std::numeric_limits<std::int64_t>::max()
                                                  : product;
}

std::string toText(Dim3 extent, int axes) {
    std::string text = std::to_string(extent.x);
    for (int axis = 1; axis < std::max(axes, extent.axes()); ++axis) {
        text += "x" + std::to_string(extent[axis]);
    }
    return text;
}

std::string withAsciiSigns(std::string_view typed) {
    constexpr auto forms = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"×", "*"},  {"＊", "*"}, {"／", "/"},     {"＋", "+"},     {"−", "-"},  {"－", "-"},
        {"，", ","}, {"、", ","}, {"（", "("},     {"）", ")"},     {"０", "0"}, {"１", "1"},
        {"２", "2"}, {"３", "3"}, {"４", "4"},     {"５", "5"},     {"６", "6"}, {"７", "7"},
        {"８", "8"}, {"９", "9"}, {"\u00a0", " "}, {"\u3000", " "},
    });
    std::string text(typed);
    for (const auto& [from, to] : forms) replaceAll(text, from, to);
    return text;
}

Dim3 parseDimensions(std::string_view text, std::string_view name) {
    const auto numbers = readNumbers(text, name, 1);
    return {numbers[0], numbers[1], numbers[2]};
}

Cell parseCell(std::string_view text, std::string_view name) {
    const auto numbers = readNumbers(text, name, 0);
    return {numbers[0], numbers[1], numbers[2]};
}

}  // namespace gridlens
