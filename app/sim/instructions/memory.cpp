#include <algorithm>
#include <atomic>
#include <cmath>

#include "app/model/half.h"
#include "app/ptx/effects.h"
#include "app/sim/block_runner.h"
#include "app/sim/float_modes.h"
#include "app/sim/memory_access.h"
#include "app/sim/transfers.h"

// Loads, stores and atomics.
namespace gridlens::sim {
namespace {

template <class T>
T elementAt(const std::byte* data, int index) {
    T value;
    std::memcpy(&value, data + index * sizeof(T), sizeof(T));
    return value;
}

template <class T>
void putElement(std::byte* data, int index, T value) {
    std::memcpy(data + index * sizeof(T), &value, sizeof(T));
}

/// The step budget limits time, so a request that is served lane by lane costs extra steps.
constexpr int64_t stepsPerTurn = 4;

/// Calls `transfer` for each region that the lanes go to: nearly always one.
template <class Transfer>
void request(Warp& warp, const Op& op, Mask lanes, Access& access, Transfer transfer) {
    access.continued = false;
    do {
        locate(warp, op, lanes, access);
        transfer();
        report(warp, access);
        if (lanes != 0) warp.block().spend(stepsPerTurn, access.line);
        access.continued = true;
    } while (lanes != 0);
}

template <class T>
GRIDLENS_LANE_LOOP void load(Warp& warp, const Op& op, Mask lanes) {
    Access access;
    access.kind = AccessKind::Read;
    request(warp, op, lanes, access, [&] { gather(warp, access); });
    const std::byte* data = access.data.data();
    if (op.count == 1) {
        if constexpr (sizeof(T) >= 4)
            return mergeLanes<T>(lanesOf<T>(warp[op.out[0]]), data, lanes);
        return writeLanes<T>(warp[op.out[0]], lanes,
                             [data](int lane) { return elementAt<T>(data, lane); });
    }
    for (int i = 0; i < op.count; ++i) {
        writeLanes<T>(warp[op.out[i]], lanes,
                      [&](int lane) { return elementAt<T>(data, lane * op.count + i); });
    }
}

template <class T>
GRIDLENS_LANE_LOOP void store(Warp& warp, const Op& op, Mask lanes) {
    Access access;
    access.kind = AccessKind::Write;
    const auto prepared = [&](int element, int count) {
        Register& values = warp[op.in[element + 1]];
        for (int lane = 0; lane < warpSize; ++lane) {
            putElement(access.data.data(), lane * count + element, readLane<T>(values, lane));
        }
    };
    if (op.count == 1 && sizeof(T) >= 4) {
        copyVectors<sizeof(Lanes<T>)>(access.data.data(), &warp[op.in[1]]);
    } else {
        for (int i = 0; i < op.count; ++i) prepared(i, op.count);
    }
    request(warp, op, lanes, access, [&] { scatter(warp, access); });
}

template <class T>
GRIDLENS_LANE_LOOP void loadParameter(Warp& warp, const Op& op, Mask lanes) {
    const T value = elementAt<T>(warp.block().device().parameters() + op.immediate, 0);
    writeLanes<T>(warp[op.out[0]], lanes, [value](int /*lane*/) { return value; });
}

enum class Update : uint8_t {
    Add,
    Exchange,
    CompareAndSwap,
    Least,
    Greatest,
    And,
    Or,
    Xor,
    Increment,
    Decrement,
    AddHalves
};

template <class T>
T sumOfHalves(T a, T b) {
    uint32_t sum = 0;
    for (std::size_t shift = 0; shift < std::min<std::size_t>(32, 8 * sizeof(T)); shift += 16) {
        const auto part = [shift](T bits) {
            return double{halfValue(static_cast<uint16_t>(bits >> shift))};
        };
        sum |= uint32_t{halfBits(part(a) + part(b))} << shift;
    }
    return static_cast<T>(sum);
}

/// In global memory the sum is made by the cache, which flushes subnormal floats and leaves a NaN
/// double just as it is.
template <class T>
T floatSum(T a, T b, bool inGlobal) {
    if (!inGlobal) return canonical(a + b);
    if constexpr (std::is_same_v<T, double>) return std::isnan(b) ? b : std::isnan(a) ? a : a + b;
    const auto flushed = [](T value) {
        return std::fpclassify(value) == FP_SUBNORMAL ? value * 0 : value;
    };
    return canonical(flushed(flushed(a) + flushed(b)));
}

template <class T>
[[gnu::always_inline]] inline T updated(Update update, T old, T value, T swapIn, bool inGlobal) {
    if (update == Update::Exchange) return value;
    if constexpr (std::is_floating_point_v<T>) {
        return floatSum(old, value, inGlobal);
    } else {
        switch (update) {
            case Update::CompareAndSwap: return old == value ? swapIn : old;
            case Update::AddHalves: return sumOfHalves(old, value);
            case Update::Least: return std::min(old, value);
            case Update::Greatest: return std::max(old, value);
            case Update::And: return old & value;
            case Update::Or: return old | value;
            case Update::Xor: return old ^ value;
            case Update::Increment: return old >= value ? 0 : old + 1;
            case Update::Decrement: return old == 0 || old > value ? value : old - 1;
            default: return static_cast<T>(toStored(old) + toStored(value));
        }
    }
}

/// Rounding matters only where the value is thousands of times smaller than the sum.
void reportRounding(Warp& warp, const Access& access, const std::array<float, warpSize>& before) {
    std::array<float, warpSize> errors{};
    bool matters = false;
    forEachLane(access.lanes, [&](int lane) {
        const auto value = readLane<float>(warp[access.op->in[1]], lane);
        const auto sum = elementAt<float>(access.data.data(), lane);
        if (!(std::abs(value) < std::abs(sum) / 2048)) return;
        errors[lane] = (sum - before[lane]) - value;
        matters = true;
    });
    if (matters) warp.block().reportRoundedSums(access, errors);
}

/// Gives `change` each lane's cell in turn, lowest lane first, and stores what it returns. A cell
/// that stays the same is not stored: blocks on other cores share a __device__ lock, which a failed
/// swap must not put back.
template <class T, class Change>
void changeInTurn(Warp& warp, Access& access, Change change) {
    if (access.lanes == 0) return;
    const auto changeEach = [&](auto cellOf) {
        forEachLane(access.lanes, [&](int lane) {
            std::byte* cell = cellOf(lane);
            const T old = elementAt<T>(cell, 0);
            const T value = change(lane, old);
            putElement(access.data.data(), lane, value);
            if (toStored(value) != toStored(old)) putElement(cell, 0, value);
        });
    };
    if (const Buffer* buffer = access.region->generated) {
        CopyOnWrite& ownCopy = warp.block().ownCopy(*access.region);
        return changeEach([&](int lane) { return ownCopy.cellAt(*buffer, access.offsets[lane]); });
    }
    const auto [base, stride] = storageOf(warp, *access.region);
    changeEach([&, start = base, step = stride](int lane) {
        return start + lane * step + access.offsets[lane];
    });
}

/// For memory that other CPU threads may be adding to at the same time.
template <class T>
void addAtomically(Access& access, Register& values, std::array<T, warpSize>& before) {
    forEachLane(access.lanes, [&](int lane) {
        const T value = readLane<T>(values, lane);
        auto* cell = reinterpret_cast<T*>(access.region->data + access.offsets[lane]);
        before[lane] = std::atomic_ref(*cell).fetch_add(value, std::memory_order_relaxed);
        putElement(access.data.data(), lane, updated<T>(Update::Add, before[lane], value, 0, true));
    });
}

template <class T>
GRIDLENS_LANE_LOOP void atomic(Warp& warp, const Op& op, Mask lanes) {
    Access access;
    access.kind = AccessKind::Atomic;
    const auto update = static_cast<Update>(op.target);
    Register& values = warp[op.in[1]];
    Register& swapIns = warp[op.in[2]];
    std::array<T, warpSize> before{};
    warp.block().spend(stepsPerTurn * std::popcount(lanes), warp.lineOf(op));
    request(warp, op, lanes, access, [&] {
        const bool inGlobal = access.lanes != 0 && access.region->isGlobal();
        if constexpr (std::is_integral_v<T>) {
            if (update == Update::Add && inGlobal && access.region->generated == nullptr &&
                warp.block().sharesMemory())
                return addAtomically(access, values, before);
        }
        const auto changeBy = [&](auto kind) {
            changeInTurn<T>(warp, access, [&, kind](int lane, T old) {
                return updated<T>(kind, before[lane] = old, readLane<T>(values, lane),
                                  readLane<T>(swapIns, lane), inGlobal);
            });
        };
        // Nearly every atomic adds, so that loop is made with no choice in it.
        update == Update::Add ? changeBy(std::integral_constant<Update, Update::Add>())
                              : changeBy(update);
        if constexpr (std::is_same_v<T, float>) {
            if (update == Update::Add) reportRounding(warp, access, before);
        }
    });
    writeLanes<T>(warp[op.out[0]], lanes, [&](int lane) { return before[lane]; });
}

using Loadable = TypeList<uint8_t, uint16_t, uint32_t, uint64_t, int8_t, int16_t>;
using Storable = TypeList<uint8_t, uint16_t, uint32_t, uint64_t>;

/// The type matters only to a narrow signed load, which extends the sign.
ptx::Type asBits(ptx::Type type) {
    return {type.kind == ptx::Type::Kind::Signed ? type.kind : ptx::Type::Kind::Bits, type.bytes};
}

/// Caches and orderings change no result here, since one warp runs at a time. The race check needs
/// the ordering.
Ordering takeHints(Decoder& decoder) {
    decoder.takeOneOf({"ca", "cg", "cs", "lu", "cv", "wb", "wt"});
    decoder.takeOneOf({"cta", "gpu", "sys"});
    decoder.takeOneOf({"L2::64B", "L2::128B", "L2::256B"});
    decoder.take("nc");
    decoder.take("weak");
    using enum Ordering;
    constexpr std::array orderings{Plain, Volatile, Relaxed, Acquire, Release, AcquireRelease};
    return orderings.at(
        1 + decoder.takeOneOf({"volatile", "relaxed", "acquire", "release", "acq_rel"}));
}

/// Whether the next conditional branch depends on what the instruction loads.
bool decidesBranch(const ptx::Function& function, const ptx::Instruction& load) {
    ptx::RegisterSet loaded(function.registers.size());
    insert(loaded, load.operands.front());
    const auto isLoaded = [&loaded](const auto& operand) { return hasAnyOf(loaded, operand); };
    for (const auto& next : std::span(function.code).subspan(&load - function.code.data() + 1)) {
        const ptx::Effects effects = effectsOf(next);
        if (next.guard) return isLoaded(*next.guard);
        if (effects.memory == ptx::MemoryUse::Store && !next.name.starts_with("st.param")) break;
        if (effects.hasResult && std::ranges::any_of(next.operands, isLoaded))
            insert(loaded, next.operands.front());
    }
    return false;
}

/// An op for the address in an operand, with its handler and its values still to be set.
Op addressed(Decoder& decoder, ptx::Space space, ptx::Operand address) {
    Op op{.sharedAddress = space == ptx::Space::Shared};
    op.elementBytes = static_cast<uint8_t>(decoder.type().bytes);
    op.count = decoder.take("v4") ? 4 : decoder.take("v2") ? 2 : 1;
    if (address.kind != ptx::Operand::Kind::Integer) op.immediate = std::exchange(address.value, 0);
    const auto* named = decoder.variable(address);
    if (named != nullptr && named->space == ptx::Space::Shared) op.sharedAddress = true;
    op.in[0] = decoder.source(address, {ptx::Type::Kind::Bits, op.sharedAddress ? 4 : 8});
    return op;
}

void emitAccess(Decoder& decoder, Op made, Ordering ordering, bool polls) {
    using enum Ordering;
    if (ordering != Plain && ordering != Volatile && polls)
        decoder.layout().program().hasSignals = true;
    Op& op = decoder.emit(made.run);
    made.flow = polls ? Flow::Poll : Flow::Next;
    // Each poll must be reported, so that a block that waits for another is seen to.
    if (polls && !made.sharedAddress) made.role = Role::Other;
    made.ordering = ordering;
    made.guard = op.guard;
    made.guardFlip = op.guardFlip;
    made.line = op.line;
    op = made;
}

/// Parameters that are plain numbers never go through memory. Returns false for any other.
bool loadScalarParameter(Decoder& decoder) {
    const ptx::Operand& address = decoder.operand(1);
    const auto* parameter = decoder.variable(address);
    if (parameter == nullptr || parameter->space != ptx::Space::Param || parameter->isArray)
        return false;
    const ptx::Type type = decoder.type();
    if (address.value != 0 || type.bytes > parameter->bytes) decoder.refuse();
    const int64_t offset = decoder.layout().kernelParameterOffset(*parameter);
    withType(decoder, asBits(type), Loadable(), [&]<class T>() {
        Op& op = decoder.emit(offset >= 0             ? loadParameter<T>
                              : parameter->bytes == 8 ? perLane<castTo<T, uint64_t>>
                                                      : perLane<castTo<T, uint32_t>>);
        op.immediate = offset;
        if (offset < 0) op.in[0] = decoder.layout().parameterSlot(*parameter);
        op.out[0] = decoder.destination(decoder.operand(0), type);
    });
    return true;
}

void decodeLoad(Decoder& decoder) {
    const ptx::Space space = decoder.takeSpace();
    if (loadScalarParameter(decoder)) return;
    Ordering ordering = takeHints(decoder);
    if (ordering == Ordering::Volatile && decidesBranch(decoder.function(), decoder.instruction()))
        ordering = Ordering::Flag;
    Op op = addressed(decoder, space, decoder.operand(1));
    const auto results = decoder.items(0);
    if (results.size() != op.count) decoder.refuse();
    for (int i = 0; i < op.count; ++i)
        op.out.at(i) = decoder.destination(results[i], decoder.type());
    withType(decoder, asBits(decoder.type()), Loadable(), [&op]<class T>() { op.run = load<T>; });
    op.role = decoder.type().kind == ptx::Type::Kind::Signed ? Role::SignedLoad : Role::Load;
    emitAccess(decoder, op, ordering, ordering != Ordering::Plain);
}

void decodeStore(Decoder& decoder) {
    const ptx::Space space = decoder.takeSpace();
    const auto* parameter = decoder.variable(decoder.operand(0));
    if (parameter != nullptr && parameter->space == ptx::Space::Param && !parameter->isArray) {
        const Slot value = decoder.source(decoder.operand(1), decoder.type());
        return decoder.copy(value, decoder.layout().parameterSlot(*parameter),
                            parameter->bytes == 8);
    }
    const Ordering ordering = takeHints(decoder);
    Op op = addressed(decoder, space, decoder.operand(0));
    const auto values = decoder.items(1);
    if (values.size() != op.count) decoder.refuse();
    for (int i = 0; i < op.count; ++i) op.in.at(i + 1) = decoder.source(values[i], decoder.type());
    withType(decoder, asBits(decoder.type()), Storable(), [&op]<class T>() { op.run = store<T>; });
    op.role = Role::Store;
    emitAccess(decoder, op, ordering, ordering != Ordering::Plain);
}

bool isResultUsed(const Decoder& decoder) {
    ptx::RegisterSet result(decoder.function().registers.size());
    insert(result, decoder.operand(0));
    const auto isResult = [&result](const auto& operand) { return hasAnyOf(result, operand); };
    return std::ranges::any_of(decoder.function().code, [&](const ptx::Instruction& each) {
        return std::ranges::count_if(each.operands, isResult) > (&each == &decoder.instruction());
    });
}

/// atom gives back the old value, and red does not.
template <bool HasResult>
void decodeAtomic(Decoder& decoder) {
    const ptx::Space space = decoder.takeSpace();
    const Ordering given = takeHints(decoder);
    const int update =
        decoder.takeOneOf({"add", "exch", "cas", "min", "max", "and", "or", "xor", "inc", "dec"});
    constexpr std::size_t first = HasResult ? 1 : 0;
    const ptx::Type type = decoder.type();
    Op op = addressed(decoder, space, decoder.operand(first));
    if (update < 0 || op.count != 1) decoder.refuse();
    const bool addsHalves = isHalf(type) && update == 0 && decoder.take("noftz");
    op.target = addsHalves ? static_cast<int>(Update::AddHalves) : update;
    op.in[1] = decoder.source(decoder.operand(first + 1), type);
    op.in[2] = decoder.source(decoder.operand(decoder.operandCount() - 1), type);
    op.out[0] =
        HasResult ? decoder.destination(decoder.operand(0), type) : decoder.layout().newSlots();
    withType(decoder, addsHalves ? asBits(type) : type,
             TypeList<uint16_t, uint32_t, uint64_t, int32_t, int64_t, float, double>(),
             [&op]<class T>() { op.run = atomic<T>; });
    const auto kind = static_cast<Update>(update);
    if (!op.sharedAddress) {
        Program& program = decoder.layout().program();
        const bool commutes = kind == Update::Add && type.kind != ptx::Type::Kind::Float &&
                              !addsHalves && !(HasResult && isResultUsed(decoder));
        program.hasGlobalAtomics = true;
        program.atomicsNeedOrder = program.atomicsNeedOrder || !commutes;
    }
    const bool locks = kind == Update::Exchange || kind == Update::CompareAndSwap;
    const bool isRelaxed = given == Ordering::Plain || given == Ordering::Relaxed;
    const Ordering relaxed = locks ? Ordering::Swap : Ordering::Relaxed;
    // Adding 0 is a way to read a flag or a counter that another block changes.
    const ptx::Operand& value = decoder.operand(first + 1);
    const bool onlyReads = HasResult && (kind == Update::Add || kind == Update::Or) &&
                           value.kind == ptx::Operand::Kind::Integer && value.value == 0;
    emitAccess(decoder, op, isRelaxed ? relaxed : given, locks || !isRelaxed || onlyReads);
}

template <bool IsDeviceWide>
void reportFence(Warp& warp, const Op& /*op*/, Mask lanes) {
    warp.block().reportFence(warp.index(), lanes, IsDeviceWide);
}

void fence(Decoder& decoder) {
    Program& program = decoder.layout().program();
    program.hasFences = program.hasSignals = true;
    decoder.emit(decoder.take("cta") ? reportFence<false> : reportFence<true>);
    takeHints(decoder);
    decoder.takeOneOf({"gl", "sc"});
}

void prefetch(Decoder& decoder) {
    decoder.takeSpace();
    decoder.takeOneOf({"L1", "L2"});
}

template <class T>
T displaced(T address, T offset) {
    return address + offset;
}

constexpr std::array table{
    Opcode{"ld", decodeLoad},
    Opcode{"ldu", decodeLoad},
    Opcode{"st", decodeStore},
    Opcode{"atom", decodeAtomic<true>},
    Opcode{"red", decodeAtomic<false>},
    Opcode{"membar", fence},
    Opcode{"fence", fence},
    Opcode{"prefetch", prefetch},
};

}  // namespace

AddressSlot addressIn(Decoder& decoder, ptx::Space space, const ptx::Operand& operand) {
    ptx::Operand base = operand;
    const int64_t offset = std::exchange(base.value, 0);
    const bool isShared = space == ptx::Space::Shared;
    const Slot start = decoder.source(base, {ptx::Type::Kind::Bits, isShared ? 4 : 8});
    return {decoder.derive(isShared ? perLane<displaced<uint32_t>> : perLane<displaced<uint64_t>>,
                           start, decoder.layout().constant(offset, !isShared)),
            isShared};
}

Op& emitTransfer(Decoder& decoder, AccessKind kind, AddressSlot address,
                 std::span<const Slot> values, int bytes, Transfer transfer) {
    Op& op = decoder.emit(nullptr);
    const bool loads = kind == AccessKind::Read;
    withType(decoder, {ptx::Type::Kind::Bits, bytes}, Storable(),
             [&]<class T>() { op.run = loads ? load<T> : store<T>; });
    op.count = static_cast<uint8_t>(values.size());
    op.elementBytes = static_cast<uint8_t>(bytes);
    op.transfer = transfer;
    op.role = loads ? Role::Load : Role::Store;
    op.sharedAddress = address.isShared;
    op.in[0] = address.slot;
    std::ranges::copy(values, loads ? op.out.begin() : op.in.begin() + 1);
    return op;
}

constinit const std::span<const Opcode> memoryOpcodes = table;

}  // namespace gridlens::sim
