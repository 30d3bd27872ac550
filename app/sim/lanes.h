#pragma once

#include <type_traits>
#include <utility>

#include "app/model/vectorised.h"
#include "app/sim/warp.h"

/// The lane loop, written once: perLane<f> turns a function on plain values into an op's handler.
namespace gridlens::sim {

using std::int16_t, std::int32_t, std::int64_t, std::int8_t;
using std::uint16_t, std::uint32_t, std::uint64_t, std::uint8_t;

/// From a table, because a shift by the lane's number does not vectorise everywhere.
alignas(32) inline constexpr auto laneBit = [] {
    std::array<Mask, warpSize> bits{};
    for (int lane = 0; lane < warpSize; ++lane) bits[lane] = Mask{1} << lane;
    return bits;
}();

template <class T>
using Stored = std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t>;

template <class T>
using Lanes = std::array<Stored<T>, warpSize>;

template <class T>
Lanes<T>& lanesOf(Register& slot) {
    if constexpr (sizeof(T) == 8) {
        return slot.wide;
    } else {
        return slot.narrow;
    }
}

template <class T>
Stored<T> toStored(T value) {
    if constexpr (std::is_integral_v<T>) {
        return static_cast<Stored<T>>(value);
    } else {
        return std::bit_cast<Stored<T>>(value);
    }
}

template <class T>
T readLane(Register& slot, int lane) {
    if constexpr (std::is_same_v<T, bool>) {
        return (slot.narrow[0] & laneBit[lane]) != 0;
    } else if constexpr (std::is_integral_v<T>) {
        return static_cast<T>(lanesOf<T>(slot)[lane]);
    } else {
        return std::bit_cast<T>(lanesOf<T>(slot)[lane]);
    }
}

template <class Test>
Mask lanesWhere(Test test) {
    Mask found = 0;
    for (int lane = 0; lane < warpSize; ++lane)
        found |= laneBit[lane] & (0 - static_cast<Mask>(test(lane)));
    return found;
}

inline void writePredicate(Register& slot, Mask values, Mask lanes) {
    slot.narrow[0] = (slot.narrow[0] & ~lanes) | (values & lanes);
}

/// Spelled out in whole vectors, since GCC copies an array in halves of one, and a load that spans
/// two recent stores stalls.
template <std::size_t Bytes>
void copyVectors(void* to, const void* from) {
    using Vector = uint32_t __attribute__((vector_size(32), may_alias));
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Bytes / sizeof(Vector); ++i)
        static_cast<Vector*>(to)[i] = static_cast<const Vector*>(from)[i];
}

template <class T>
void mergeLanes(Lanes<T>& to, const void* from, Mask lanes) {
    if (lanes == allLanes) [[likely]]
        return copyVectors<sizeof to>(&to, from);
    alignas(32) Lanes<T> values;
    copyVectors<sizeof to>(&values, from);
    for (int lane = 0; lane < warpSize; ++lane) {
        const Stored<T> keep = Stored<T>{(lanes & laneBit[lane]) != 0} - 1;
        to[lane] = (to[lane] & keep) | (values[lane] & ~keep);
    }
}

template <class T>
GRIDLENS_LANE_LOOP void copyRegister(Warp& warp, const Op& op, Mask lanes) {
    mergeLanes<T>(lanesOf<T>(warp[op.out[0]]), &warp[op.in[0]], lanes);
}

/// Sets the given lanes of a register to `valueOf(lane)`, which is called for all 32.
template <class T, class ValueOf>
void writeLanes(Register& slot, Mask lanes, ValueOf valueOf) {
    if constexpr (std::is_same_v<T, bool>) {
        writePredicate(slot, lanesWhere(valueOf), lanes);
    } else {
        alignas(32) Lanes<T> values;
        for (int lane = 0; lane < warpSize; ++lane) values[lane] = toStored<T>(valueOf(lane));
        mergeLanes<T>(lanesOf<T>(slot), &values, lanes);
    }
}

template <auto function, class Result, class... Arguments, std::size_t... Index>
void applyToLanes(Warp& warp, const Op& op, Mask lanes, Result (* /*signature*/)(Arguments...),
                  std::index_sequence<Index...> /*places*/) {
    const std::array<Register*, sizeof...(Index)> sources{&warp[op.in[Index]]...};
    writeLanes<Result>(warp[op.out[0]], lanes, [&sources](int lane) {
        return function(readLane<Arguments>(*sources[Index], lane)...);
    });
}

template <class Result, class... Arguments>
constexpr auto placesOf(Result (* /*signature*/)(Arguments...)) {
    return std::index_sequence_for<Arguments...>();
}

template <auto function>
GRIDLENS_LANE_LOOP void perLane(Warp& warp, const Op& op, Mask lanes) {
    applyToLanes<function>(warp, op, lanes, function, placesOf(function));
}

template <class To, class From = To>
To castTo(From value) {
    return static_cast<To>(value);
}

}  // namespace gridlens::sim
