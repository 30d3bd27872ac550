#include <algorithm>
#include <functional>

#include "app/sim/decoder.h"

// Logic, shifts and bit fields.
namespace gridlens::sim {
namespace {

template <class T>
constexpr uint32_t width = 8 * sizeof(T);

template <class Function>
struct Bitwise {
    template <class T>
    static T apply(T a, T b) {
        return static_cast<T>(Function()(a, b));
    }
};
struct Invert {
    template <class T>
    static T apply(T a) {
        return static_cast<T>(~a);
    }
};
struct IsZero {
    template <class T>
    static T apply(T a) {
        return a == 0 ? 1 : 0;
    }
};

// A shift by the width or more pushes everything out, where C++ leaves it undefined.
struct ShiftLeft {
    template <class T>
    static T apply(T a, uint32_t by) {
        return by < width<T> ? static_cast<T>(toStored(a) << (by % width<T>)) : 0;
    }
};
struct ShiftRight {
    template <class T>
    static T apply(T a, uint32_t by) {
        const auto shifted = static_cast<T>(a >> std::min(by, width<T> - 1));
        return std::is_signed_v<T> || by < width<T> ? shifted : 0;
    }
};
struct CountOnes {
    template <class T>
    static uint32_t apply(T a) {
        return std::popcount(a);
    }
};
struct CountLeadingZeros {
    template <class T>
    static uint32_t apply(T a) {
        return std::countl_zero(a);
    }
};
struct Reverse {
    template <class T>
    static T apply(T a) {
        T reversed = 0;
        for (uint32_t bit = 0; bit < width<T>; ++bit) reversed = reversed << 1 | (a >> bit & 1);
        return reversed;
    }
};

template <bool AsShift>
struct FindHighest {
    template <class T>
    static uint32_t apply(T a) {
        const Stored<T> bits = std::cmp_less(a, 0) ? ~toStored(a) : toStored(a);
        if (bits == 0) return allLanes;
        return AsShift ? std::countl_zero(bits) : std::bit_width(bits) - 1;
    }
};

template <class T>
T lowOnes(uint32_t count) {
    return ~ShiftLeft::apply(~T{0}, count);
}

struct ExtractField {
    template <class T>
    static T apply(T a, uint32_t start, uint32_t length) {
        const auto field = lowOnes<Stored<T>>(length & 0xff);
        const auto bits = toStored(ShiftRight::apply(a, start & 0xff)) & field;
        const bool negative = std::is_signed_v<T> && (bits & ~(field >> 1)) != 0;
        return static_cast<T>(negative ? bits | ~field : bits);
    }
};
struct InsertField {
    template <class T>
    static T apply(T a, T into, uint32_t start, uint32_t length) {
        const T field = ShiftLeft::apply(lowOnes<T>(length & 0xff), start & 0xff);
        return (into & ~field) | (ShiftLeft::apply(a, start & 0xff) & field);
    }
};

/// The place of the n-th set bit from `base` on, upward or if n is negative downward.
uint32_t findNthSet(uint32_t bits, uint32_t base, int32_t n) {
    if (n == 0) return base < 32 && (bits >> base & 1) != 0 ? base : allLanes;
    const int step = n > 0 ? 1 : -1;
    for (uint32_t place = base; place < 32; place += step) {
        if ((bits >> place & 1) != 0 && (n -= step) == 0) return place;
    }
    return allLanes;
}

uint32_t permuteBytes(uint32_t low, uint32_t high, uint32_t selectors) {
    const uint64_t bytes = uint64_t{high} << 32 | low;
    uint32_t result = 0;
    for (int place = 0; place < 4; ++place) {
        const uint32_t selector = selectors >> (4 * place);
        uint32_t byte = bytes >> (8 * (selector & 7)) & 0xff;
        if ((selector & 8) != 0) byte = (byte >> 7) * 0xff;
        result |= byte << (8 * place);
    }
    return result;
}

uint32_t lookUpLogic(uint32_t a, uint32_t b, uint32_t c, uint32_t truthTable) {
    uint32_t result = 0;
    for (uint32_t row = 0; row < 8; ++row) {
        const auto term = [row](uint32_t input, uint32_t bit) {
            return (row & bit) != 0 ? input : ~input;
        };
        if ((truthTable >> row & 1) != 0) result |= term(a, 4) & term(b, 2) & term(c, 1);
    }
    return result;
}

template <bool Left, bool Clamp>
uint32_t funnelShift(uint32_t low, uint32_t high, uint32_t by) {
    const uint64_t both = uint64_t{high} << 32 | low;
    by = Clamp ? std::min(by, 32U) : by % 32;
    return static_cast<uint32_t>(Left ? both << by >> 32 : both >> by);
}

void funnel(Decoder& decoder) {
    const bool left = decoder.takeOneOf({"l", "r"}) == 0;
    if (decoder.takeOneOf({"clamp", "wrap"}) == 0) {
        left ? decoder.emitPerLane<funnelShift<true, true>>()
             : decoder.emitPerLane<funnelShift<false, true>>();
    } else {
        left ? decoder.emitPerLane<funnelShift<true, false>>()
             : decoder.emitPerLane<funnelShift<false, false>>();
    }
}

template <bool Clamp>
uint32_t fieldMask(uint32_t start, uint32_t length) {
    return ShiftLeft::apply(lowOnes<uint32_t>(Clamp ? length : length % 32),
                            Clamp ? start : start % 32);
}

void maskField(Decoder& decoder) {
    decoder.takeOneOf({"clamp", "wrap"}) == 0 ? decoder.emitPerLane<fieldMask<true>>()
                                              : decoder.emitPerLane<fieldMask<false>>();
}

/// A predicate is one word for the whole warp.
template <class Function>
void combinePredicates(Warp& warp, const Op& op, Mask lanes) {
    writePredicate(warp[op.out[0]], Function()(warp[op.in[0]].narrow[0], warp[op.in[1]].narrow[0]),
                   lanes);
}

/// With one source, the other is all true.
template <class Function, class Operation = Bitwise<Function>>
void logic(Decoder& decoder) {
    const ptx::Type type = decoder.type();
    if (type.kind != ptx::Type::Kind::Predicate) return typed<Operation, Bits>(decoder);
    const Slot a = decoder.source(decoder.operand(1), type);
    const Slot b =
        decoder.operandCount() > 2 ? decoder.source(decoder.operand(2), type) : allTrueSlot;
    decoder.emitWithResult(combinePredicates<Function>, {a, b}, type);
}

using SignedWords = TypeList<uint32_t, uint64_t, int32_t, int64_t>;

void findHighest(Decoder& decoder) {
    decoder.take("shiftamt") ? typed<FindHighest<true>, SignedWords>(decoder)
                             : typed<FindHighest<false>, SignedWords>(decoder);
}

constexpr std::array table{
    Opcode{"and", logic<std::bit_and<>>},
    Opcode{"or", logic<std::bit_or<>>},
    Opcode{"xor", logic<std::bit_xor<>>},
    Opcode{"not", logic<std::bit_xor<>, Invert>},
    Opcode{"cnot", typed<IsZero, Bits>},
    Opcode{"shl", typed<ShiftLeft, Bits>},
    Opcode{"shr", typed<ShiftRight, Integers>},
    Opcode{"shf", funnel},
    Opcode{"popc", typed<CountOnes, Words>},
    Opcode{"clz", typed<CountLeadingZeros, Words>},
    Opcode{"brev", typed<Reverse, Words>},
    Opcode{"bfind", findHighest},
    Opcode{"bfe", typed<ExtractField, SignedWords>},
    Opcode{"bfi", typed<InsertField, Words>},
    Opcode{"bmsk", maskField},
    Opcode{"fns", [](Decoder& decoder) { decoder.emitPerLane<findNthSet>(); }},
    Opcode{"prmt", [](Decoder& decoder) { decoder.emitPerLane<permuteBytes>(); }},
    Opcode{"lop3", [](Decoder& decoder) { decoder.emitPerLane<lookUpLogic>(); }},
};

}  // namespace

constinit const std::span<const Opcode> bitOpcodes = table;

}  // namespace gridlens::sim
