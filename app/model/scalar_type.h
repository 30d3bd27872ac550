#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gridlens {

/// The type of a matrix's cells or of a plain parameter. A value travels as its bits, in the low
/// bytes of a 64-bit word.
struct ScalarType {
    enum class Kind : std::uint8_t { Signed, Unsigned, Float };

    Kind kind = Kind::Float;
    int bytes = 4;

    bool operator==(const ScalarType&) const = default;
    bool isFloat() const { return kind == Kind::Float; }

    /// An integer type takes the whole part, and wraps.
    std::uint64_t bitsOf(double value) const;
    double valueOf(std::uint64_t bits) const;

    /// The shortest text that reads back as the same bits.
    std::string text(std::uint64_t bits) const;

    /// Nothing if the text is no number of this type, or out of its range.
    std::optional<std::uint64_t> parse(std::string_view text) const;

    /// As C spells it.
    std::string name() const;
};

constexpr ScalarType float16{ScalarType::Kind::Float, 2};
constexpr ScalarType float32{ScalarType::Kind::Float, 4};
constexpr ScalarType float64{ScalarType::Kind::Float, 8};
constexpr ScalarType uint8{ScalarType::Kind::Unsigned, 1};
constexpr ScalarType int32{ScalarType::Kind::Signed, 4};

}  // namespace gridlens
