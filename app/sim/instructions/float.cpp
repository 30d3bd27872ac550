#include <functional>
#include <limits>
#include <numbers>

#include "app/sim/float_modes.h"

// Floating-point arithmetic.
namespace gridlens::sim {
namespace {

template <class Function>
struct Binary {
    template <class T>
    static T apply(T a, T b) {
        return canonical<T>(Function()(a, b));
    }
};
struct MultiplyAdd {
    template <class T>
    static T apply(T a, T b, T c) {
        return canonical(std::fma(a, b, c));
    }
};
struct Negate {
    template <class T>
    static T apply(T a) {
        return std::isnan(a) ? passedOn(a) : -a;
    }
};
struct Absolute {
    template <class T>
    static T apply(T a) {
        return std::isnan(a) ? passedOn(a) : std::abs(a);
    }
};
struct CopySign {
    template <class T>
    static T apply(T sign, T size) {
        return std::copysign(size, sign);
    }
};

// min and max prefer a number to a NaN, and -0 counts as less than +0.
template <bool Greatest>
struct Extreme {
    template <class T>
    static T apply(T a, T b) {
        if (std::isnan(a)) return std::isnan(b) ? passedOn(b) : b;
        if (std::isnan(b)) return a;
        const bool less = a < b || (a == b && std::signbit(a));
        return less == Greatest ? b : a;
    }
};
template <bool Greatest>
struct ExtremeOrNan {
    template <class T>
    static T apply(T a, T b) {
        return std::isunordered(a, b) ? canonical(a + b) : Extreme<Greatest>::apply(a, b);
    }
};
struct SquareRoot {
    template <class T>
    static T apply(T a) {
        return canonical(std::sqrt(a));
    }
};
struct Reciprocal {
    template <class T>
    static T apply(T a) {
        return canonical(1 / a);
    }
};

template <double (*function)(double)>
struct Approximate {
    template <class T>
    static T apply(T a) {
        return canonical(static_cast<T>(function(a)));
    }
};

/// 2 to the power of x, within 1e-13 of itself if x lies between -126 and 127.
double nearPowerOfTwo(double x) {
    constexpr double shifter = 0x1.8p52;  // A sum with it has its whole part in the lowest bits.
    const double shifted = x + shifter;
    const double rest = (x - (shifted - shifter)) * std::numbers::ln2;
    double term = 1.0 / 39'916'800;  // The series of exp, from its term with 11 factorial.
    double sum = term;
#pragma GCC unroll 11
    for (int power = 11; power > 0; --power) sum = std::fma(sum, rest, term *= power);
    return std::bit_cast<double>(toStored(sum) + (toStored(shifted) << 52));
}

/// expf and tanhf are built on this, so it is worth a loop that vectorises. The maths library
/// decides only where the estimate cannot say how its result would round.
GRIDLENS_LANE_LOOP void powerOfTwo(Warp& warp, const Op& op, Mask lanes) {
    Register& exponents = warp[op.in[0]];
    alignas(32) std::array<float, warpSize> powers;
    alignas(32) std::array<float, warpSize> higher;
    for (int lane = 0; lane < warpSize; ++lane) {
        const double near = nearPowerOfTwo(readLane<float>(exponents, lane));
        powers[lane] = static_cast<float>(near * (1 - 1e-12));
        higher[lane] = static_cast<float>(near * (1 + 1e-12));
    }
    const Mask unsure =
        lanesWhere([&](int lane) { return powers[lane] != higher[lane]; }) |
        ~lanesWhere([&](int lane) { return std::abs(readLane<float>(exponents, lane)) <= 126; });
    forEachLane(unsure & lanes, [&](int lane) {
        powers[lane] = Approximate<std::exp2>::apply(readLane<float>(exponents, lane));
    });
    mergeLanes<float>(warp[op.out[0]].narrow, &powers, lanes);
}

void emitPowerOfTwo(Decoder& decoder) {
    typed<Approximate<std::exp2>, TypeList<float>>(decoder);
    decoder.layout().program().ops.back().run = powerOfTwo;
}

template <class Operation, class List = Floats>
void floating(Decoder& decoder) {
    withFloatModes(decoder, typed<Operation, List>);
}

double inverseRoot(double a) {
    return 1 / std::sqrt(a);
}
using Single = TypeList<float>;

template <bool Greatest>
void extreme(Decoder& decoder) {
    decoder.take("NaN") ? floating<ExtremeOrNan<Greatest>, Single>(decoder)
                        : floating<Extreme<Greatest>>(decoder);
}

/// div.approx multiplies by the reciprocal, and flushes a subnormal reciprocal to zero.
struct FastQuotient {
    template <class T>
    static T apply(T a, T b) {
        return canonical(std::abs(b) > 0x1p126F ? a * std::copysign(0.0F, b) : a / b);
    }
};

void divide(Decoder& decoder) {
    decoder.take("approx") ? floating<FastQuotient, Single>(decoder)
                           : floating<Binary<std::divides<>>>(decoder);
}

double upperWordOf(double value) {
    constexpr uint64_t sign = uint64_t{1} << 63;
    const bool subnormal = std::abs(value) < std::numeric_limits<double>::min();
    return std::bit_cast<double>(toStored(value) & (subnormal ? sign : ~uint64_t{0} << 32));
}

/// The first guess that the maths library refines: it reads and sets only a double's upper word.
template <class Operation>
double rough(double a) {
    const double result = Operation::apply(upperWordOf(a));
    return std::isnan(result) ? std::bit_cast<double>(uint64_t{0x7fffffff} << 32)
                              : upperWordOf(result);
}

template <class Operation>
void roughOrFloating(Decoder& decoder) {
    if (!matches<double>(decoder.type()) || !decoder.take("ftz"))
        return floating<Operation>(decoder);
    decoder.take("approx");
    decoder.emitPerLane<rough<Operation>>();
}

constexpr std::array table{
    Opcode{"add", floating<Binary<std::plus<>>>},
    Opcode{"sub", floating<Binary<std::minus<>>>},
    Opcode{"mul", floating<Binary<std::multiplies<>>>},
    Opcode{"div", divide},
    Opcode{"fma", floating<MultiplyAdd>},
    Opcode{"mad", floating<MultiplyAdd>},
    Opcode{"neg", floating<Negate>},
    Opcode{"abs", floating<Absolute>},
    Opcode{"copysign", floating<CopySign>},
    Opcode{"min", extreme<false>},
    Opcode{"max", extreme<true>},
    Opcode{"sqrt", floating<SquareRoot>},
    Opcode{"rcp", roughOrFloating<Reciprocal>},
    Opcode{"rsqrt", roughOrFloating<Approximate<inverseRoot>>},
    Opcode{"sin", floating<Approximate<std::sin>, Single>},
    Opcode{"cos", floating<Approximate<std::cos>, Single>},
    Opcode{"ex2", [](Decoder& decoder) { withFloatModes(decoder, emitPowerOfTwo); }},
    Opcode{"lg2", floating<Approximate<std::log2>, Single>},
    Opcode{"tanh", floating<Approximate<std::tanh>, Single>},
};

}  // namespace

constinit const std::span<const Opcode> floatOpcodes = table;

}  // namespace gridlens::sim
