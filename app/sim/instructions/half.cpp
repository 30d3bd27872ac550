#include <cmath>
#include <functional>

#include "app/model/half.h"
#include "app/sim/decoder.h"

// Half-precision arithmetic, on one half or on a pair. It is done in doubles, which hold a sum or
// a product of halves exactly, and so is rounded only once.
namespace gridlens::sim {
namespace {

enum Mode : uint8_t { Flushes = 1, Saturates = 2 };

uint16_t flushed(uint16_t bits) {
    return (bits & 0x7c00) == 0 ? bits & 0x8000 : bits;
}

/// A GPU always gives the same NaN bits.
template <int Part, bool Flush>
uint32_t asFloat(uint32_t halves) {
    const auto bits = static_cast<uint16_t>(halves >> (16 * Part));
    const float value = halfValue(Flush ? flushed(bits) : bits);
    return std::isnan(value) ? 0x7fffffffU : toStored(value);
}

using Function = double (*)(double, double, double);

/// `target` is the number of halves in a register, and `immediate` a set of modes.
template <Function compute>
void perHalf(Warp& warp, const Op& op, Mask lanes) {
    const auto flush = [&op](uint16_t bits) {
        return (op.immediate & Flushes) != 0 ? flushed(bits) : bits;
    };
    forEachLane(lanes, [&](int lane) {
        uint32_t result = 0;
        for (int shift = 0; shift < 16 * op.target; shift += 16) {
            const auto source = [&](int index) {
                return halfValue(
                    flush(static_cast<uint16_t>(warp[op.in[index]].narrow[lane] >> shift)));
            };
            double value = compute(source(0), source(1), source(2));
            if ((op.immediate & Saturates) != 0) value = value > 1 ? 1 : value > 0 ? value : 0;
            // Underflow is judged at full precision, by rounding twice the value.
            if ((op.immediate & Flushes) != 0 && (halfBits(2 * value) & 0x7800) == 0) value *= 0;
            result |= uint32_t{halfBits(value)} << shift;
        }
        warp[op.out[0]].narrow[lane] = result;
    });
}

template <Function compute, std::size_t Sources>
void onHalves(Decoder& decoder) {
    const ptx::Type type = decoder.type();
    if (decoder.operandCount() != Sources + 1 || !isHalf(type)) decoder.refuse();
    decoder.takeOneOf({"rn", "approx"});
    decltype(Op::in) sources{};
    for (std::size_t i = 0; i < Sources; ++i)
        sources.at(i) = decoder.source(decoder.operand(i + 1), type);
    Op& op = decoder.emitWithResult(perHalf<compute>, sources, type);
    op.target = type.bytes / 2;
    op.immediate = (decoder.take("ftz") ? Flushes : 0) | (decoder.take("sat") ? Saturates : 0);
}

template <class Operation>
double binary(double a, double b, double /*unused*/) {
    return Operation()(a, b);
}
/// The sum can be inexact only where the product is far too small to bring it near a tie.
double productPlus(double a, double b, double c) {
    return a * b + c;
}
double negative(double a, double /*unused*/, double /*unused*/) {
    return -a;
}
template <double (*function)(double)>
double unary(double a, double /*unused*/, double /*unused*/) {
    return function(a);
}

constexpr std::array table{
    Opcode{"add", onHalves<binary<std::plus<>>, 2>},
    Opcode{"sub", onHalves<binary<std::minus<>>, 2>},
    Opcode{"mul", onHalves<binary<std::multiplies<>>, 2>},
    Opcode{"fma", onHalves<productPlus, 3>},
    Opcode{"neg", onHalves<negative, 1>},
    Opcode{"abs", onHalves<unary<std::fabs>, 1>},
    Opcode{"ex2", onHalves<unary<std::exp2>, 1>},
    Opcode{"tanh", onHalves<unary<std::tanh>, 1>},
};

}  // namespace

Slot widenHalf(Decoder& decoder, Slot halves, int part, bool flushesSubnormals) {
    constexpr std::array<Handler, 4> handlers{perLane<asFloat<0, false>>,
                                              perLane<asFloat<1, false>>, perLane<asFloat<0, true>>,
                                              perLane<asFloat<1, true>>};
    return decoder.derive(handlers.at(part + (flushesSubnormals ? 2 : 0)), halves);
}

constinit const std::span<const Opcode> halfOpcodes = table;

}  // namespace gridlens::sim
