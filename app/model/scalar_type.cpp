#include "app/model/scalar_type.h"

#include <fmt/format.h>

#include <bit>
#include <charconv>
#include <cmath>

#include "app/model/half.h"

namespace gridlens {
namespace {

std::uint64_t lowBytes(std::uint64_t bits, int bytes) {
    return bytes == 8 ? bits : bits & ((std::uint64_t{1} << (8 * bytes)) - 1);
}

std::int64_t signExtended(std::uint64_t bits, int bytes) {
    const int spare = 64 - 8 * bytes;
    return static_cast<std::int64_t>(bits << spare) >> spare;
}

float asFloat(std::uint64_t bits) {
    return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
}

template <class Number>
std::optional<Number> readWhole(std::string_view text) {
    Number number{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc() || stop != end) return std::nullopt;
    return number;
}

/// Five digits tell any two halves apart.
std::string halfText(std::uint16_t bits) {
    double shortest = halfValue(bits);
    for (int digits = 5; digits > 0; --digits) {
        const auto rounded = readWhole<double>(fmt::format("{:.{}g}", halfValue(bits), digits));
        if (rounded && halfBits(*rounded) == bits) shortest = *rounded;
    }
    // Large ones are whole numbers, and 65500 is no shorter than 65504.
    const double exact = halfValue(bits);
    return fmt::format("{}", std::abs(exact) >= 2048 ? exact : shortest);
}

}  // namespace

std::uint64_t ScalarType::bitsOf(double value) const {
    if (!isFloat()) return lowBytes(static_cast<std::int64_t>(value), bytes);
    if (bytes == 2) return halfBits(value);
    return bytes == 4 ? std::bit_cast<std::uint32_t>(static_cast<float>(value))
                      : std::bit_cast<std::uint64_t>(value);
}

double ScalarType::valueOf(std::uint64_t bits) const {
    if (kind == Kind::Signed) return static_cast<double>(signExtended(bits, bytes));
    if (kind == Kind::Unsigned) return static_cast<double>(lowBytes(bits, bytes));
    if (bytes == 2) return halfValue(static_cast<std::uint16_t>(bits));
    return bytes == 4 ? asFloat(bits) : std::bit_cast<double>(bits);
}

std::string ScalarType::text(std::uint64_t bits) const {
    if (kind == Kind::Signed) return std::to_string(signExtended(bits, bytes));
    if (kind == Kind::Unsigned) return std::to_string(lowBytes(bits, bytes));
    if (bytes == 2) return halfText(static_cast<std::uint16_t>(bits));
    return bytes == 4 ? fmt::format("{}", asFloat(bits)) : fmt::format("{}", valueOf(bits));
}

std::optional<std::uint64_t> ScalarType::parse(std::string_view text) const {
    if (isFloat()) {
        if (text.ends_with('f') && !text.ends_with("inf")) text.remove_suffix(1);
        if (const auto number = readWhole<double>(text)) return bitsOf(*number);
    } else if (kind == Kind::Signed) {
        const auto number = readWhole<std::int64_t>(text);
        if (number && signExtended(*number, bytes) == *number) return lowBytes(*number, bytes);
    } else {
        const auto number = readWhole<std::uint64_t>(text);
        if (number && lowBytes(*number, bytes) == *number) return number;
    }
    return std::nullopt;
}

std::string ScalarType::name() const {
    if (isFloat()) return bytes == 2 ? "half" : bytes == 4 ? "float" : "double";
    const std::string base = bytes == 1   ? "char"
                             : bytes == 2 ? "short"
                             : bytes == 4 ? "int"
                                          : "long long";
    return kind == Kind::Unsigned ? "unsigned " + base : base;
}

}  // namespace gridlens
