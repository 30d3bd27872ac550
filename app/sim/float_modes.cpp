#include "app/sim/float_modes.h"

#include <algorithm>
#include <cfenv>

#ifdef __SSE__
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

/// A GPU flushes a result that is too small before it is rounded into the subnormals, and so may
/// flush one that would round up to the least normal number. SSE does the same.
void flushResults([[maybe_unused]] bool on) {
#ifdef __SSE__
    _MM_SET_FLUSH_ZERO_MODE(on ? _MM_FLUSH_ZERO_ON : _MM_FLUSH_ZERO_OFF);
#endif
}

template <bool Flushes>
void runRounded(Warp& warp, const Op& op, Mask lanes) {
    std::fesetround(static_cast<int>(op.immediate));
    flushResults(Flushes);
    op.inner(warp, op, lanes);
    flushResults(false);
    std::fesetround(FE_TONEAREST);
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
    op.immediate = std::array{FE_TONEAREST, FE_TOWARDZERO, FE_DOWNWARD, FE_UPWARD}.at(mode);
    op.inner = std::exchange(op.run, flushes ? runRounded<true> : runRounded<false>);
}

}  // namespace gridlens::sim
