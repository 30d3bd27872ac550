#include <algorithm>
#include <optional>
#include <utility>

#include "app/sim/block_runner.h"
#include "app/sim/decoder.h"
#include "app/sim/shuffle.h"

// What the lanes of a warp do together. in[0] is always the mask of the lanes that take part, and
// in[1] the value that a lane brings. Handlers get the other lanes' values from Warp::exchange.
namespace gridlens::sim {
namespace {

constexpr ptx::Type word{ptx::Type::Kind::Bits, 4};
constexpr ptx::Type predicate{ptx::Type::Kind::Predicate, 4};

enum Shuffle : uint8_t { Up, Down, Butterfly, Index };

int sourceLane(int mode, int lane, uint32_t distance, uint32_t control) {
    const auto step = static_cast<int>(distance & 31);
    const auto segment = static_cast<int>(control >> 8 & 31);
    const int limit = (lane & segment) | (static_cast<int>(control & 31) & ~segment);
    const int from = mode == Up          ? lane - step
                     : mode == Down      ? lane + step
                     : mode == Butterfly ? lane ^ step
                                         : (lane & segment) | (step & ~segment);
    return (mode == Up ? from >= limit : from <= limit) ? from : -1;
}

template <Shuffle Mode>
void findSources(const Register& distances, const Register& controls,
                 std::array<int, warpSize>& sources) {
    for (int lane = 0; lane < warpSize; ++lane)
        sources[lane] = sourceLane(Mode, lane, distances.narrow[lane], controls.narrow[lane]);
}

GRIDLENS_LANE_LOOP void shuffle(Warp& warp, const Op& op, Mask lanes) {
    const Register& distances = warp[op.in[2]];
    const Register& controls = warp[op.in[3]];
    alignas(32) std::array<int, warpSize> sources;
    switch (op.target) {
        case Up: findSources<Up>(distances, controls, sources); break;
        case Down: findSources<Down>(distances, controls, sources); break;
        case Butterfly: findSources<Butterfly>(distances, controls, sources); break;
        default: findSources<Index>(distances, controls, sources);
    }
    const Mask inRange = lanesWhere([&](int lane) { return sources[lane] >= 0; });
    // A lane that takes no part gives an undefined value on a GPU, which is often 0.
    alignas(32) Lanes<uint32_t> values{};
    mergeLanes<uint32_t>(values, warp.exchange().values, warp.exchange().lanes);
    for (int lane = 0; lane < warpSize; ++lane)
        sources[lane] = sources[lane] < 0 ? lane : sources[lane];
    writeLanes<uint32_t>(warp[op.out[0]], lanes, [&](int lane) { return values[sources[lane]]; });
    writePredicate(warp[op.out[1]], inRange, lanes);
}

/// shfl and match give a word, and also a predicate if the instruction has a place for one.
void emitWordAndPredicate(Decoder& decoder, Handler run, const decltype(Op::in)& sources,
                          int mode) {
    const auto results = decoder.items(0);
    Op& op = decoder.emit(run, Flow::WarpSync);
    op.in = sources;
    op.target = mode;
    op.elementBytes = static_cast<uint8_t>(decoder.type().bytes);
    op.out = {decoder.destination(results[0], word),
              results.size() > 1 ? decoder.destination(results[1], predicate)
                                 : decoder.layout().newSlots()};
}

void decodeShuffle(Decoder& decoder) {
    const int mode = decoder.takeOneOf({"up", "down", "bfly", "idx"});
    if (mode < 0 || !decoder.take("sync")) decoder.refuse();
    const auto from = [&](int index) { return decoder.source(decoder.operand(index), word); };
    emitWordAndPredicate(decoder, shuffle, {from(4), from(1), from(2), from(3)}, mode);
}

enum Vote : uint8_t { All, Any, Uniform, Ballot };

void vote(Warp& warp, const Op& op, Mask lanes) {
    const Mask votes = warp.exchange().values->narrow[0];
    const auto voters = [&](int lane) {
        return warp.exchange().lanes & warp[op.in[0]].narrow[lane];
    };
    if (op.target == Ballot) {
        return writeLanes<uint32_t>(warp[op.out[0]], lanes,
                                    [&](int lane) { return votes & voters(lane); });
    }
    writeLanes<bool>(warp[op.out[0]], lanes, [&](int lane) {
        const bool any = (votes & voters(lane)) != 0;
        const bool all = (~votes & voters(lane)) == 0;
        return op.target == All ? all : op.target == Any ? any : all || !any;
    });
}

void decodeVote(Decoder& decoder) {
    const int mode = decoder.takeOneOf({"all", "any", "uni", "ballot"});
    if (mode < 0 || !decoder.take("sync")) decoder.refuse();
    const Slot members = decoder.source(decoder.operand(2), word);
    const Slot votes = decoder.source(decoder.operand(1), predicate);
    Op& op = decoder.emitWithResult(vote, {members, votes}, decoder.type(), Flow::WarpSync);
    op.target = mode;
    op.elementBytes = 0;
}

template <class T>
void match(Warp& warp, const Op& op, Mask lanes) {
    Register given = *warp.exchange().values;
    const auto& values = lanesOf<T>(given);
    Mask unanimous = 0;
    writeLanes<uint32_t>(warp[op.out[0]], lanes, [&](int lane) {
        const Mask members = warp.exchange().lanes & warp[op.in[0]].narrow[lane];
        const Mask alike =
            members & lanesWhere([&](int other) { return values[other] == values[lane]; });
        if (alike == members) unanimous |= laneBit[lane];
        return op.target == Any || alike == members ? alike : 0;
    });
    writePredicate(warp[op.out[1]], unanimous, lanes);
}

void decodeMatch(Decoder& decoder) {
    const int mode = decoder.takeOneOf({"all", "any"});
    if (mode < 0 || !decoder.take("sync")) decoder.refuse();
    const Slot members = decoder.source(decoder.operand(2), word);
    const Slot values = decoder.source(decoder.operand(1), decoder.type());
    const Handler run = decoder.type().bytes == 8 ? match<uint64_t> : match<uint32_t>;
    emitWordAndPredicate(decoder, run, {members, values}, mode);
}

enum Reduction : uint8_t { Sum, Least, Greatest, And, Or, Xor };

template <class T>
T reduced(int reduction, T a, T b) {
    switch (reduction) {
        case Sum: return static_cast<T>(toStored(a) + toStored(b));
        case Least: return std::min(a, b);
        case Greatest: return std::max(a, b);
        case And: return a & b;
        case Or: return a | b;
        default: return a ^ b;
    }
}

template <class T>
void reduce(Warp& warp, const Op& op, Mask lanes) {
    const auto values = warp.exchange().values->narrow;
    Mask members = 0;
    T result = 0;
    writeLanes<T>(warp[op.out[0]], lanes, [&](int lane) {
        const Mask own = warp.exchange().lanes & warp[op.in[0]].narrow[lane];
        if (std::exchange(members, own) != own) {
            result = members != 0 ? static_cast<T>(values[std::countr_zero(members)]) : 0;
            forEachLane(members & (members - 1), [&](int other) {
                result = reduced(op.target, result, static_cast<T>(values[other]));
            });
        }
        return result;
    });
}

void decodeReduction(Decoder& decoder) {
    const int reduction = decoder.takeOneOf({"add", "min", "max", "and", "or", "xor"});
    if (reduction < 0 || !decoder.take("sync")) decoder.refuse();
    const Slot members = decoder.source(decoder.operand(2), word);
    const Slot values = decoder.source(decoder.operand(1), word);
    withType(decoder, decoder.type(), TypeList<uint32_t, int32_t>(), [&]<class T>() {
        decoder.emitWithResult(reduce<T>, {members, values}, word, Flow::WarpSync).target =
            reduction;
    });
}

void activeMask(Warp& warp, const Op& op, Mask lanes) {
    writeLanes<uint32_t>(warp[op.out[0]], lanes, [lanes](int /*lane*/) { return lanes; });
}

void decodeActiveMask(Decoder& decoder) {
    decoder.emitWithResult(activeMask, {}, word);
}

void warpBarrier(Warp& warp, const Op& /*op*/, Mask /*lanes*/) {
    warp.block().reportWarpBarrier(warp.index(), warp.exchange().lanes);
}

/// __syncthreads_count, _and and _or.
void tallyBarrier(Warp& warp, const Op& op, Mask lanes) {
    const auto [threads, yes] = warp.block().barrierVotes();
    if (op.target == Ballot) {
        return writeLanes<uint32_t>(warp[op.out[0]], lanes,
                                    [count = yes](int /*lane*/) { return count; });
    }
    writePredicate(warp[op.out[0]], (op.target == All ? yes == threads : yes > 0) ? allLanes : 0,
                   lanes);
}

void decodeBarrier(Decoder& decoder) {
    decoder.take("cta");
    decoder.take("aligned");
    if (decoder.take("warp") && decoder.take("sync")) {
        const Slot members = decoder.source(decoder.operand(0), word);
        decoder.emit(warpBarrier, Flow::WarpSync).in[0] = members;
    } else if (decoder.take("sync") && decoder.operandCount() == 1) {
        decoder.emit(nullptr, Flow::Barrier);
    } else if (decoder.take("red") && decoder.operandCount() == 3) {
        const Slot votes = decoder.source(decoder.operand(2), predicate);
        Op& op = decoder.emitWithResult(tallyBarrier, {votes}, decoder.type(), Flow::Barrier);
        op.target = decoder.take("popc") ? Ballot : decoder.takeOneOf({"and", "or"});
    } else {
        decoder.refuse();
    }
}

constexpr std::array table{
    Opcode{"shfl", decodeShuffle},          Opcode{"vote", decodeVote},
    Opcode{"match", decodeMatch},           Opcode{"redux", decodeReduction},
    Opcode{"activemask", decodeActiveMask}, Opcode{"bar", decodeBarrier},
    Opcode{"barrier", decodeBarrier},
};

}  // namespace

bool isShuffle(const Op& op) {
    return op.run == shuffle;
}

int shuffleSource(const Warp& warp, const Op& op, int lane) {
    return sourceLane(op.target, lane, warp[op.in[2]].narrow[lane], warp[op.in[3]].narrow[lane]);
}

constinit const std::span<const Opcode> warpOpcodes = table;

}  // namespace gridlens::sim
