#include "app/sim/address_map.h"
#include "app/sim/decoder.h"

// Moving values, and addresses between spaces.
namespace gridlens::sim {
namespace {

constexpr ptx::Type wide{ptx::Type::Kind::Bits, 8};

/// Puts the low `elementBytes` of each source side by side, the first lowest.
template <class T>
void pack(Warp& warp, const Op& op, Mask lanes) {
    const int bits = 8 * op.elementBytes;
    writeLanes<T>(warp[op.out[0]], lanes, [&](int lane) {
        T packed = 0;
        for (int i = 0; i < op.count; ++i) {
            packed |= static_cast<T>(warp[op.in[i]].narrow[lane] & (allLanes >> (32 - bits)))
                      << (i * bits);
        }
        return packed;
    });
}

template <class T>
void unpack(Warp& warp, const Op& op, Mask lanes) {
    const int bits = 8 * op.elementBytes;
    for (int i = 0; i < op.count; ++i) {
        writeLanes<uint32_t>(warp[op.out[i]], lanes, [&](int lane) {
            return static_cast<uint32_t>(readLane<T>(warp[op.in[0]], lane) >> (i * bits));
        });
    }
}

// The maths library takes every double apart, and puts it together again.

uint64_t joinWords(uint32_t low, uint32_t high) {
    return uint64_t{high} << 32 | low;
}

GRIDLENS_LANE_LOOP void splitIntoWords(Warp& warp, const Op& op, Mask lanes) {
    const auto& whole = warp[op.in[0]].wide;
    writeLanes<uint32_t>(warp[op.out[0]], lanes, [&](int lane) { return whole[lane]; });
    writeLanes<uint32_t>(warp[op.out[1]], lanes, [&](int lane) { return whole[lane] >> 32; });
}

void moveParts(Decoder& decoder, bool packing) {
    const ptx::Type whole = decoder.type();
    const auto parts = decoder.items(packing ? 1 : 0);
    const auto count = static_cast<int>(parts.size());
    if ((count != 2 && count != 4) || whole.bytes < count) decoder.refuse();
    const ptx::Type part{ptx::Type::Kind::Bits, whole.bytes / count};
    Op made;
    for (int i = 0; i < count; ++i) {
        if (packing) made.in.at(i) = decoder.source(parts[i], part);
        if (!packing) made.out.at(i) = decoder.destination(parts[i], part);
    }
    if (packing) made.out[0] = decoder.destination(decoder.operand(0), whole);
    if (!packing) made.in[0] = decoder.source(decoder.operand(1), whole);
    Op& op = decoder.emit(part.bytes == 4    ? (packing ? perLane<joinWords> : splitIntoWords)
                          : whole.bytes == 8 ? (packing ? pack<uint64_t> : unpack<uint64_t>)
                                             : (packing ? pack<uint32_t> : unpack<uint32_t>));
    op.in = made.in;
    op.out = made.out;
    op.count = static_cast<uint8_t>(count);
    op.elementBytes = static_cast<uint8_t>(part.bytes);
}

void copyPredicate(Warp& warp, const Op& op, Mask lanes) {
    writePredicate(warp[op.out[0]], warp[op.in[0]].narrow[0], lanes);
}

void move(Decoder& decoder) {
    const bool packing = decoder.operand(1).kind == ptx::Operand::Kind::List;
    if (packing || decoder.operand(0).kind == ptx::Operand::Kind::List)
        return moveParts(decoder, packing);
    const ptx::Type type = decoder.type();
    const Slot from = decoder.source(decoder.operand(1), type);
    if (type.kind == ptx::Type::Kind::Predicate) {
        decoder.emitWithResult(copyPredicate, {from}, type);
        return;
    }
    const Slot to = decoder.destination(decoder.operand(0), type);
    auto& ops = decoder.layout().program().ops;
    if (decoder.operand(1).name.starts_with('%') && !ops.empty() && ops.back().out[0] == from) {
        ops.back().out[0] = to;  // A special register is read straight into place.
    } else {
        decoder.copy(from, to, type.bytes == 8);
    }
}

uint64_t sharedToGeneric(uint64_t address) {
    return addressMap::sharedWindow + static_cast<uint32_t>(address);
}

uint64_t genericToShared(uint64_t address) {
    return address - addressMap::sharedWindow;
}

/// Only shared memory has addresses of its own.
void convertAddress(Decoder& decoder) {
    const bool fromGeneric = decoder.take("to");
    if (decoder.takeSpace() != ptx::Space::Shared) {
        const Slot from = decoder.source(decoder.operand(1), wide);
        return decoder.copy(from, decoder.destination(decoder.operand(0), wide), true);
    }
    fromGeneric ? decoder.emitPerLane<genericToShared>() : decoder.emitPerLane<sharedToGeneric>();
}

template <uint64_t Begin, uint64_t End>
bool liesWithin(uint64_t address) {
    return address >= Begin && address < End;
}

bool isGlobalAddress(uint64_t address) {
    using namespace addressMap;
    return address >= variableWindow || liesWithin<programWindow, programWindowEnd>(address);
}

bool isLocalAddress(uint64_t address) {
    return liesWithin<addressMap::localWindow, addressMap::parameters>(address) &&
           !isGlobalAddress(address);
}

void testSpace(Decoder& decoder) {
    using namespace addressMap;
    switch (decoder.takeSpace()) {
        case ptx::Space::Shared:
            decoder.emitPerLane<liesWithin<sharedWindow, localWindow>>();
            return;
        case ptx::Space::Local: decoder.emitPerLane<isLocalAddress>(); return;
        case ptx::Space::Global: decoder.emitPerLane<isGlobalAddress>(); return;
        default: decoder.refuse();
    }
}

constexpr std::array table{
    Opcode{"mov", move},
    Opcode{"cvta", convertAddress},
    Opcode{"isspacep", testSpace},
};

}  // namespace

constinit const std::span<const Opcode> moveOpcodes = table;

}  // namespace gridlens::sim
