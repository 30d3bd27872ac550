#include "app/sim/fast/direct_access.h"

#include <limits>

#include "app/sim/memory_access.h"

namespace gridlens::sim {
namespace {

__extension__ using Int128 = __int128;

/// In a block that is 16 threads wide, each half of a warp is a row.
constexpr int halfWarp = warpSize / 2;

AccessKind kindOf(const Op& op) {
    return op.role == Role::Store ? AccessKind::Write : AccessKind::Read;
}

/// A key's address is `base + (key << shift)`, for keys from `lowest` to `highest`.
struct KeyMap {
    Int128 base = 0;
    int shift = 0;
    Int128 lowest = 0;
    Int128 highest = UINT64_MAX;
};

KeyMap keyMapOf(const Warp& warp, const DirectAccess& access) {
    const Op& op = access.plain;
    if (op.sharedAddress) {
        return {Int128{addressMap::sharedWindow} + op.immediate, 0,
                std::max<Int128>(0, -op.immediate),
                std::min<Int128>(UINT32_MAX, Int128{UINT32_MAX} - op.immediate)};
    }
    if (!access.subscript) return {op.immediate};
    const bool isSigned = access.subscript->role == Role::SignedSubscript;
    return {Int128{warp[access.subscript->in[1]].wide[0]} + op.immediate,
            static_cast<int>(access.subscript->immediate), isSigned ? INT32_MIN : 0,
            isSigned ? Int128{INT32_MAX} : Int128{UINT32_MAX}};
}

Window windowOn(Warp& warp, const DirectAccess& access, const Region& region) {
    const Op& op = access.plain;
    const int bytes = op.count * op.elementBytes;
    const auto [base, shift, lowest, highest] = keyMapOf(warp, access);
    Window window{.shift = shift, .detail = warp.block().detailWanted(region, kindOf(op))};
    window.region = &region;
    const bool isForbidden = op.role == Role::Store && region.kind == RegionKind::Constant;
    if (region.generated != nullptr || isForbidden) window.detail = Detail::Requests;
    if (window.detail == Detail::Requests) return window;

    const Int128 start = region.address - base;
    const Int128 first = std::max(lowest, (start + (Int128{1} << shift) - 1) >> shift);
    const Int128 last = std::min(highest, (start + region.bytes - bytes) >> shift);
    const Int128 firstAddress = base + first * (Int128{1} << shift);
    if (last < first || (firstAddress & (bytes - 1)) != 0) {
        window.detail = Detail::Requests;
        return window;
    }
    const bool isNarrow = op.sharedAddress || access.subscript;
    window.firstKey = static_cast<uint64_t>(first);
    window.last =
        static_cast<int64_t>(std::min<Int128>(last - first, isNarrow ? INT32_MAX : INT64_MAX));
    window.keysPerLane = bytes >> shift;
    window.misalignment = (bytes - 1) >> shift;
    window.firstOffset = static_cast<int64_t>(firstAddress - region.address);
    if (region.kind == RegionKind::Local) return window;
    window.data = storageOf(warp, region).first + window.firstOffset;
    const uint64_t keys = window.last + 1;
    window.rowKeys = keys - std::min(keys, window.keysPerLane * (halfWarp - 1));
    window.unwatchedKeys = window.detail == Detail::Nothing ? keys : 0;
    return window;
}

/// Reports the request, and then opens the op's window on the region that it went to.
[[gnu::noinline]] void accessPlainly(Warp& warp, const Op& op, Mask lanes) {
    const DirectAccess& access = warp.block().program().fast->accesses[op.target];
    const Op& plain = access.plain;
    if (access.subscript) access.subscript->run(warp, *access.subscript, allLanes);
    Window& window = warp.window(op.target);
    if (window.detail == Detail::Requests) return plain.run(warp, plain, lanes);
    const uint64_t address = withAddresses(
        warp, plain, [lanes](auto addressOf) { return addressOf(std::countr_zero(lanes)); });
    plain.run(warp, plain, lanes);
    const Region* region = warp.block().device().regionNear(address);
    if (region == nullptr || region == window.region) return;
    const auto offset = static_cast<int64_t>(address - region->address);
    const int bytes = op.count * op.elementBytes;
    if (offset >= 0 && offset + bytes <= region->bytes && address % bytes == 0)
        window = windowOn(warp, access, *region);
}

bool reportBytes(Warp& warp, const Op& op, const Window& window, int64_t first, int64_t end) {
    return warp.block().reportBytes(*window.region, kindOf(op), window.firstOffset + first,
                                    window.firstOffset + end);
}

/// `places` are the lanes' keys, less the window's first.
template <class Key>
bool reportLanes(Warp& warp, const Op& op, const Window& window, const Lanes<Key>& places,
                 Mask lanes) {
    const int bytes = op.count * op.elementBytes;
    int64_t first = static_cast<int64_t>(places[std::countr_zero(lanes)]) << window.shift;
    int64_t end = first + bytes;
    bool isAccepted = true;
    forEachLane(lanes, [&](int lane) {
        const int64_t at = static_cast<int64_t>(places[lane]) << window.shift;
        if (window.detail == Detail::Bytes && (at > end || at + bytes < first)) {
            isAccepted = isAccepted && reportBytes(warp, op, window, first, end);
            first = end = at;
        }
        first = std::min(first, at);
        end = std::max(end, at + bytes);
    });
    return isAccepted && reportBytes(warp, op, window, first, end);
}

/// Any request, lane by lane.
template <class Key, class T, bool Stores>
[[gnu::noinline]] GRIDLENS_LANE_LOOP void accessEachLane(Warp& warp, const Op& op, Mask lanes) {
    Window& window = warp.window(op.target);
    if (window.last < 0) return accessPlainly(warp, op, lanes);
    const Lanes<Key>& keys = lanesOf<Key>(warp[op.in[0]]);
    const auto firstKey = static_cast<Key>(window.firstKey);
    const auto last = static_cast<Key>(window.last);
    const auto misalignment = static_cast<Key>(window.misalignment);
    constexpr Key sign = Key{1} << (8 * sizeof(Key) - 1);
    alignas(32) Lanes<Key> places;
    Key faults = 0;
    for (int lane = 0; lane < warpSize; ++lane) {
        const Key place = (keys[lane] - firstKey) & (0 - Key{(lanes & laneBit[lane]) != 0});
        faults |= (place & (sign | misalignment)) | ((last - place) & sign);
        places[lane] = place;
    }
    if (faults != 0 ||
        (window.detail != Detail::Nothing && !reportLanes<Key>(warp, op, window, places, lanes)))
        return accessPlainly(warp, op, lanes);

    window.latest = static_cast<int64_t>(places[std::countr_zero(lanes)]);
    auto [data, stride] = std::pair(window.data, int64_t{0});
    if (data == nullptr) {
        std::tie(data, stride) = storageOf(warp, *window.region);
        data += window.firstOffset;
    }
    const auto transfer = [&places, shift = window.shift](Stored<T>& value, std::byte* memory,
                                                          int lane) {
        memory += static_cast<uint64_t>(places[lane]) << shift;
        auto element = static_cast<T>(value);
        Stores ? std::memcpy(memory, &element, sizeof(T))
               : std::memcpy(&element, memory, sizeof(T));
        if constexpr (!Stores) value = toStored(element);
    };
    for (int i = 0; i < op.count; ++i) {
        Lanes<T>& values = lanesOf<T>(warp[Stores ? op.in[i + 1] : op.out[i]]);
        std::byte* const element = data + i * sizeof(T);
        if (lanes == allLanes && stride == 0) {
#pragma GCC unroll 8
            for (int lane = 0; lane < warpSize; ++lane) transfer(values[lane], element, lane);
        } else {
            forEachLane(lanes, [&, step = stride](int lane) {
                transfer(values[lane], element + lane * step, lane);
            });
        }
    }
}

/// The usual requests of single values: each half of the warp takes a row of them, or reads one.
template <class Key, class T, bool Stores>
GRIDLENS_LANE_LOOP void accessRows(Warp& warp, const Op& op, Mask lanes) {
    Window& window = warp.window(op.target);
    const Lanes<Key>& keys = lanesOf<Key>(warp[op.in[0]]);
    const Key low = keys[0] - static_cast<Key>(window.firstKey);
    const Key high = keys[halfWarp] - static_cast<Key>(window.firstKey);
    if (lanes != allLanes || window.data == nullptr || ((low | high) & window.misalignment) != 0)
        return accessEachLane<Key, T, Stores>(warp, op, lanes);

    const Key step = keys[1] - keys[0];
    alignas(32) std::array<Key, halfWarp> spread;
    for (int lane = 0; lane < halfWarp; ++lane) spread[lane] = keys[lane] - keys[0];
    Key differences = 0;
    for (int lane = 0; lane < halfWarp; ++lane) {
        const auto expected = static_cast<Key>(uint64_t{static_cast<uint32_t>(step)} * lane);
        differences |=
            (spread[lane] ^ expected) | ((keys[halfWarp + lane] - keys[halfWarp]) ^ expected);
    }
    const bool isRow = step != 0 && step == window.keysPerLane;
    const int64_t room = window.last - static_cast<int64_t>(step) * (isRow ? halfWarp - 1 : 0);
    if (differences != 0 || !(isRow || (step == 0 && !Stores)) || room < 0 ||
        std::max(low, high) > static_cast<uint64_t>(room))
        return accessEachLane<Key, T, Stores>(warp, op, lanes);

    const std::array<int64_t, 2> starts{static_cast<int64_t>(low) << window.shift,
                                        static_cast<int64_t>(high) << window.shift};
    if (window.detail != Detail::Nothing) {
        const bool isAccepted =
            isRow ? reportRows(warp, op, low, high)
                  : std::ranges::all_of(starts, [&](int64_t start) {
                        return reportBytes(warp, op, window, start, start + int64_t{sizeof(T)});
                    });
        if (!isAccepted) return accessPlainly(warp, op, lanes);
    }
    window.latest = static_cast<int64_t>(low);
    Stored<T>* values = lanesOf<T>(warp[Stores ? op.in[1] : op.out[0]]).data();
    std::byte* const data = window.data;
    using Element [[gnu::may_alias]] = T;
    for (const int64_t start : starts) {
        auto* memory = reinterpret_cast<Element*>(data + start);
        if (isRow) {
#pragma GCC ivdep
            for (int lane = 0; lane < halfWarp; ++lane) {
                if constexpr (Stores) memory[lane] = static_cast<T>(values[lane]);
                if constexpr (!Stores) values[lane] = toStored<T>(memory[lane]);
            }
        } else {
            std::fill_n(values, halfWarp, toStored<T>(*memory));
        }
        values += halfWarp;
    }
}

template <class Key, class T, bool Stores>
Handler handlerFor(const Op& op) {
    return op.count == 1 ? accessRows<Key, T, Stores> : accessEachLane<Key, T, Stores>;
}

template <class Key, bool Stores>
Handler handlerBySize(const Op& op) {
    if constexpr (!Stores) {
        if (op.role == Role::SignedLoad && op.elementBytes == 1)
            return handlerFor<Key, int8_t, false>(op);
        if (op.role == Role::SignedLoad && op.elementBytes == 2)
            return handlerFor<Key, int16_t, false>(op);
    }
    switch (op.elementBytes) {
        case 1: return handlerFor<Key, uint8_t, Stores>(op);
        case 2: return handlerFor<Key, uint16_t, Stores>(op);
        case 4: return handlerFor<Key, uint32_t, Stores>(op);
        default: return handlerFor<Key, uint64_t, Stores>(op);
    }
}

}  // namespace

bool reportRows(Warp& warp, const Op& op, uint64_t low, uint64_t high) {
    Window& window = warp.window(op.target);
    const auto first = static_cast<int64_t>(low << window.shift);
    const auto second = static_cast<int64_t>(high << window.shift);
    const int64_t length = int64_t{halfWarp} * op.elementBytes;
    const bool isAccepted = second == first + length || window.detail == Detail::Extent
                                ? reportBytes(warp, op, window, std::min(first, second),
                                              std::max(first, second) + length)
                                : reportBytes(warp, op, window, first, first + length) &&
                                      reportBytes(warp, op, window, second, second + length);
    if (isAccepted) std::tie(window.reportedLow, window.reportedHigh) = std::pair(low, high);
    return isAccepted;
}

Handler directHandlerOf(const DirectAccess& access) {
    const Op& op = access.plain;
    const bool stores = op.role == Role::Store;
    if (op.sharedAddress || access.subscript)
        return stores ? handlerBySize<uint32_t, true>(op) : handlerBySize<uint32_t, false>(op);
    return stores ? handlerBySize<uint64_t, true>(op) : handlerBySize<uint64_t, false>(op);
}

}  // namespace gridlens::sim
