#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

#include "app/message/message.h"

namespace gridlens {

constexpr int warpSize = 32;

constexpr std::int64_t divideRoundingUp(std::int64_t dividend, std::int64_t divisor) {
    return dividend / divisor + (dividend % divisor > 0 ? 1 : 0);
}

/// Stops at the largest int64, so that an absurd launch still compares as too large.
std::int64_t saturatingProduct(std::int64_t a, std::int64_t b);

/// A position in three dimensions. The tag keeps a cell from being taken for a thread or a block.
template <class Tag>
struct Position {
    std::int64_t x = 0, y = 0, z = 0;

    auto operator<=>(const Position&) const = default;
    std::int64_t operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
};

using Cell = Position<struct CellTag>;
using ThreadIndex = Position<struct ThreadTag>;
using BlockIndex = Position<struct BlockTag>;

/// The extent of a matrix, a block or a grid. x runs along a row and varies fastest.
struct Dim3 {
    std::int64_t x = 1, y = 1, z = 1;

    bool operator==(const Dim3&) const = default;
    std::int64_t operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
    std::int64_t& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : z; }

    std::int64_t count() const { return saturatingProduct(saturatingProduct(x, y), z); }
    int axes() const { return z != 1 ? 3 : y != 1 ? 2 : 1; }

    template <class Tag>
    bool contains(Position<Tag> at) const {
        return at.x >= 0 && at.x < x && at.y >= 0 && at.y < y && at.z >= 0 && at.z < z;
    }

    template <class Tag>
    std::int64_t numberOf(Position<Tag> at) const {
        return (at.z * y + at.y) * x + at.x;
    }

    template <class Place>
    Place at(std::int64_t number) const {
        return {number % x, number / x % y, number / x / y};
    }
};

/// "8x6", with at least that many axes.
std::string toText(Dim3 extent, int axes = 1);

/// "(5,2)", with that many axes.
template <class Tag>
std::string toText(Position<Tag> at, int axes) {
    std::string text;
    for (int axis = 0; axis < axes; ++axis) {
        text.append(1, axis == 0 ? '(' : ',').append(std::to_string(at[axis]));
    }
    return text + ")";
}

inline MessageArgument messageArgument(Dim3 extent) {
    return {toText(extent)};
}

/// A Chinese input method types full-width digits and signs, and web pages hold no-break spaces.
std::string withAsciiSigns(std::string_view typed);

/// Reads an extent as people type it: 4x2, 4X2, 4×2, 4*2, 4,2 or (4, 2), full-width forms too.
/// `name` says in a Failure which setting was wrong. Every number must be at least 1.
Dim3 parseDimensions(std::string_view text, std::string_view name);

/// Reads a position in the same forms. Numbers start at 0.
Cell parseCell(std::string_view text, std::string_view name);

}  // namespace gridlens
