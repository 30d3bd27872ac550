#pragma once

#include <cmath>

#include "app/sim/decoder.h"

namespace gridlens::sim {

/// A GPU's single-precision operations always give the same NaN bits.
template <class T>
T canonical(T value) {
    if constexpr (std::is_same_v<T, float>) {
        return std::bit_cast<float>(std::isnan(value) ? 0x7fffffffU
                                                      : std::bit_cast<uint32_t>(value));
    }
    return value;
}

/// The result of an operation on a NaN operand. A double keeps its sign and payload.
template <class T>
T passedOn(T nan) {
    return canonical(nan + nan);
}

/// Takes .ftz, .sat and a rounding mode, and has `emit` make the op that they apply to.
void withFloatModes(Decoder& decoder, void (*emit)(Decoder&));

}  // namespace gridlens::sim
