#include <functional>

#include "app/model/half.h"
#include "app/sim/float_modes.h"

// Comparing and choosing.
namespace gridlens::sim {
namespace {

/// Every comparison is a set of these outcomes, so one handler a type serves them all.
enum Outcome : uint8_t { Less = 1, Equal = 2, Greater = 4, Unordered = 8 };
enum Combine : uint8_t { And, Or, Xor };

constexpr std::array<std::pair<std::string_view, int>, 18> comparisons{{
    {"eq", Equal},
    {"ne", Less | Greater},
    {"lt", Less},
    {"le", Less | Equal},
    {"gt", Greater},
    {"ge", Greater | Equal},
    {"lo", Less},
    {"ls", Less | Equal},
    {"hi", Greater},
    {"hs", Greater | Equal},
    {"equ", Equal | Unordered},
    {"neu", Less | Greater | Unordered},
    {"ltu", Less | Unordered},
    {"leu", Less | Equal | Unordered},
    {"gtu", Greater | Unordered},
    {"geu", Greater | Equal | Unordered},
    {"num", Less | Equal | Greater},
    {"nan", Unordered},
}};

template <class T>
GRIDLENS_LANE_LOOP void setPredicate(Warp& warp, const Op& op, Mask lanes) {
    Register& a = warp[op.in[0]];
    Register& b = warp[op.in[1]];
    const auto where = [&](auto test) {
        return lanesWhere(
            [&](int lane) { return test(readLane<T>(a, lane), readLane<T>(b, lane)); });
    };
    // For integers, "less" and "not less" take a single comparison.
    const bool twoWay =
        std::is_integral_v<T> && (op.immediate == Less || op.immediate == (Greater | Equal));
    const Mask less = where(std::less<>());
    const Mask equal = twoWay ? 0 : where(std::equal_to<>());
    const Mask greater = std::is_integral_v<T> ? ~(less | equal) : where(std::greater<>());
    const auto wanted = [&op](Outcome outcome, Mask found) {
        return (op.immediate & outcome) != 0 ? found : 0;
    };
    const Mask result = wanted(Less, less) | wanted(Equal, equal) | wanted(Greater, greater) |
                        wanted(Unordered, ~(less | equal | greater));
    const Mask other = warp[op.in[2]].narrow[0];
    const auto combined = [&op, other](Mask found) {
        return op.target == And ? found & other : op.target == Or ? found | other : found ^ other;
    };
    writePredicate(warp[op.out[0]], combined(result), lanes);
    if (op.count == 2) writePredicate(warp[op.out[1]], combined(~result), lanes);
}

using Comparable = TypeList<uint16_t, uint32_t, uint64_t, int16_t, int32_t, int64_t, float, double>;
constexpr ptx::Type predicate{ptx::Type::Kind::Predicate, 4};

/// Emits one op, or for a pair of halves one for each, and returns their places.
std::vector<std::size_t> emitComparisons(Decoder& decoder, ptx::Type type) {
    int outcomes = 0;
    for (const auto& [name, set] : comparisons) outcomes |= decoder.take(name) ? set : 0;
    if (outcomes == 0) decoder.refuse();
    const int combine = decoder.takeOneOf({"and", "or", "xor"});
    const Slot a = decoder.source(decoder.operand(1), type);
    const Slot b = decoder.source(decoder.operand(2), type);
    const Slot other = combine < 0 ? allTrueSlot : decoder.source(decoder.operand(3), predicate);
    const bool flushes = decoder.beforeFloats != nullptr;
    std::vector<std::size_t> places;
    for (int part = 0; part < (type.kind == ptx::Type::Kind::HalfPair ? 2 : 1); ++part) {
        const auto comparable = [&](Slot slot) {
            return isHalf(type) ? widenHalf(decoder, slot, part, flushes) : slot;
        };
        const decltype(Op::in) sources{comparable(a), comparable(b), other};
        places.push_back(decoder.layout().program().ops.size());
        Op& op = decoder.emit(setPredicate<float>);
        if (!isHalf(type))
            withType(decoder, type, Comparable(), [&op]<class T>() { op.run = setPredicate<T>; });
        op.in = sources;
        op.immediate = outcomes;
        op.target = combine < 0 ? And : combine;
    }
    return places;
}

/// A second result is the opposite of the first, or for a pair that of the high halves.
void compare(Decoder& decoder) {
    const auto places = emitComparisons(decoder, decoder.type());
    const auto results = decoder.items(0);
    if (results.size() > 2 || results.size() < places.size()) decoder.refuse();
    for (std::size_t i = 0; i < results.size(); ++i) {
        Op& op = decoder.layout().program().ops[places[i % places.size()]];
        op.count = static_cast<uint8_t>(results.size() / places.size());
        op.out.at(i / places.size()) = decoder.destination(results[i], predicate);
    }
}

struct Select {
    template <class T>
    static T apply(T a, T b, bool first) {
        return first ? a : b;
    }
};

uint32_t setWhere(uint32_t before, uint32_t bits, bool answer) {
    return answer ? before | bits : before;
}

/// Like setp, with each answer as all ones or as 1.0.
void compareToNumber(Decoder& decoder) {
    const ptx::Type result = decoder.type(0);
    if (result.bytes > 4) decoder.refuse();
    Layout& layout = decoder.layout();
    const auto places = emitComparisons(decoder, decoder.type(1));
    uint32_t yes = isHalf(result)           ? halfBits(1)
                   : matches<float>(result) ? toStored(1.0F)
                   : places.size() == 2     ? 0xffff
                                            : allLanes;
    Slot value = layout.constant(0, false);
    for (const std::size_t place : places) {
        const Slot answer = layout.program().ops[place].out[0] = layout.newSlots();
        value = decoder.derive(perLane<setWhere>, value, layout.constant(yes, false), answer);
        yes <<= 16;
    }
    decoder.copy(value, decoder.destination(decoder.operand(0), result), false);
}

template <class Sign>
struct SelectBySign {
    template <class T>
    static T apply(T a, T b, Sign sign) {
        return sign >= 0 ? a : b;
    }
};

using Selectable = TypeList<uint16_t, uint32_t, uint64_t, float, double>;

void selectBySign(Decoder& decoder) {
    matches<float>(decoder.type(1)) ? typed<SelectBySign<float>, Selectable>(decoder)
                                    : typed<SelectBySign<int32_t>, Selectable>(decoder);
}

template <int Classes>
struct IsOfClass {
    template <class T>
    static bool apply(T a) {
        const int category = std::fpclassify(a);
        const int found = category == FP_NAN         ? 1
                          : category == FP_INFINITE  ? 2
                          : category == FP_SUBNORMAL ? 4
                                                     : 8;
        return (found & Classes) != 0;
    }
};

void testClass(Decoder& decoder) {
    switch (
        decoder.takeOneOf({"notanumber", "infinite", "subnormal", "normal", "finite", "number"})) {
        case 0: return typed<IsOfClass<1>, Floats>(decoder);
        case 1: return typed<IsOfClass<2>, Floats>(decoder);
        case 2: return typed<IsOfClass<4>, Floats>(decoder);
        case 3: return typed<IsOfClass<8>, Floats>(decoder);
        case 4: return typed<IsOfClass<4 | 8>, Floats>(decoder);
        case 5: return typed<IsOfClass<2 | 4 | 8>, Floats>(decoder);
        default: decoder.refuse();
    }
}

constexpr std::array table{
    Opcode{"setp", [](Decoder& decoder) { withFloatModes(decoder, compare); }},
    Opcode{"set", [](Decoder& decoder) { withFloatModes(decoder, compareToNumber); }},
    Opcode{"selp", typed<Select, Selectable>},
    Opcode{"slct", selectBySign},
    Opcode{"testp", testClass},
};

}  // namespace

constinit const std::span<const Opcode> compareOpcodes = table;

}  // namespace gridlens::sim
