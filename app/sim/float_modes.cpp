#include "app/sim/float_modes.h"

#include <algorithm>
#include <cfenv>

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

namespace gridlens::sim {
namespace {

uint32_t flushSubnormal(uint32_t bits) {
    return (bits & 0x7f800000U) == 0 ? bits & 0x80000000U : bits;
}

uint32_t flushOperand(float value) {
    return flushSubnormal(toStored(canonical(value)));
}

template <class T>
T saturate(T value) {
    return value > 1 ? 1 : value > 0 ? value : 0;
}

#ifdef __x86_64__  // fesetround would also set the x87 unit, which is slow and not used.
constexpr std::array roundingModes{_MM_ROUND_NEAREST, _MM_ROUND_TOWARD_ZERO, _MM_ROUND_DOWN,
                                   _MM_ROUND_UP};
#else
constexpr std::array roundingModes{FE_TONEAREST, FE_TOWARDZERO, FE_DOWNWARD, FE_UPWARD};
#endif

/// A GPU flushes a result that is too small before it is rounded into the subnormals, and so may
/// flush one that would round up to the least normal number. SSE does the same.
template <bool Flushes>
void runRounded(Warp& warp, const Op& op, Mask lanes) {
#ifdef __x86_64__
    _mm_setcsr(_MM_MASK_MASK | op.immediate | (Flushes ? _MM_FLUSH_ZERO_ON : 0));
    op.inner(warp, op, lanes);
    _mm_setcsr(_MM_MASK_MASK);
#else
    std::fesetround(static_cast<int>(op.immediate));
    op.inner(warp, op, lanes);
    std::fesetround(FE_TONEAREST);
#endif
}

}  // namespace

void withFloatModes(Decoder& decoder, void (*emit)(Decoder&)) {
    const bool single = matches<float>(decoder.type());
    if (decoder.take("ftz")) {
        decoder.beforeFloats = perLane<flushOperand>;
        if (single) decoder.afterFloats.push_back(perLane<flushSubnormal>);
    }
    if (decoder.take("sat")) {
        decoder.afterFloats.push_back(single ? perLane<saturate<float>>
                                             : perLane<saturate<double>>);
    }
    // An approximate instruction gets the exact result, which is within any stated error.
    const bool exact = decoder.takeOneOf({"approx", "full"}) < 0;
    const int mode = std::max(0, decoder.takeOneOf({"rn", "rz", "rm", "rp"}));
    emit(decoder);
    const bool compares = decoder.instruction().opcode().starts_with("set");
    const bool flushes = decoder.beforeFloats != nullptr && single && exact && !compares;
    if (mode == 0 && !flushes) return;
    if (compares) decoder.refuse();
    Op& op = decoder.layout().program().ops.back();
    op.immediate = roundingModes.at(mode);
    op.inner = std::exchange(op.run, flushes ? runRounded<true> : runRounded<false>);
}

}  // namespace gridlens::sim
