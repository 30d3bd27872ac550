#include "app/sim/memory_access.h"

#include <utility>
#include "app/sim/block_runner.h"
#include "app/sim/lanes.h"

namespace gridlens::sim {
namespace {

/// Calls `copy(memory, lane, size)` for each lane, with the size as a constant: a copy of a known
/// size is one instruction.
template <class Copy>
void forEachStoredLane(Warp& warp, const Access& access, Copy copy) {
    const auto [base, stride] = storageOf(warp, *access.region);
    const auto withSize = [&, start = base, step = stride](auto size) {
        if (access.lanes == allLanes && step == 0) {
#pragma GCC unroll 8
            for (int lane = 0; lane < warpSize; ++lane)
                copy(start + access.offsets[lane], lane, size);
            return;
        }
        forEachLane(access.lanes, [&](int lane) {
            copy(start + lane * step + access.offsets[lane], lane, size);
        });
    };
    switch (access.bytes) {
        case 4: return withSize(std::integral_constant<std::size_t, 4>());
        case 8: return withSize(std::integral_constant<std::size_t, 8>());
        case 16: return withSize(std::integral_constant<std::size_t, 16>());
        default: return withSize(static_cast<std::size_t>(access.bytes));
    }
}

void findRuns(Access& access) {
    const auto& offsets = access.offsets;
    const Mask paired = access.lanes & access.lanes << 1;
    const auto bytes = static_cast<uint32_t>(access.bytes);
    Mask repeats = 0;
    Mask follows = 0;
    // Lane 0 is compared with the bytes before the offsets, to keep whole vectors. It is never
    // paired.
    const auto* before =
        reinterpret_cast<const std::byte*>(&access) + offsetof(Access, offsets) - 8;
    for (int lane = 0; lane < warpSize; ++lane) {
        uint64_t previous = 0;
        std::memcpy(&previous, before + lane * sizeof previous, sizeof previous);
        const uint64_t wide = static_cast<uint64_t>(offsets[lane]) - previous;
        const auto step = static_cast<uint32_t>(wide | wide >> 32 << 16);
        repeats |= laneBit[lane] & (0 - static_cast<Mask>(step == 0));
        follows |= laneBit[lane] & (0 - static_cast<Mask>(step == bytes));
    }
    access.repeats = paired & repeats;
    access.follows = paired & ~(access.repeats << 1) & follows;
}

void gatherStored(Warp& warp, Access& access) {
    std::byte* data = access.data.data();
    forEachStoredLane(warp, access, [data](const std::byte* memory, int lane, auto size) {
        std::memcpy(data + lane * size, memory, size);
    });
}

void gatherGenerated(Warp& warp, Access& access) {
    const Buffer& buffer = *access.region->generated;
    CopyOnWrite& ownCopy = warp.block().ownCopy(*access.region);
    std::byte* data = access.data.data();
    const int64_t bytes = access.bytes;
    access.forEachRun([&](int lane, int count) {
        ownCopy.read(buffer, access.offsets[lane], count * bytes, data + lane * bytes);
    });
    forEachLane(access.repeats, [&](int lane) {
        std::memcpy(data + lane * bytes, data + (lane - 1) * bytes, bytes);
    });
}

/// Sorts the lanes into those that fault and those that do not, with `offsets` and `region` set.
void checkLanes(Access& access, Mask lanes) {
    const Region& region = *access.region;
    const auto& offsets = access.offsets;
    const uint64_t start = region.address;
    const bool forbidden = access.writes() && region.kind == RegionKind::Constant;
    const int64_t last = forbidden ? -1 : region.bytes - access.bytes;
    // Sign bits and low bits, gathered over all lanes at once, clear the usual case in one pass.
    const uint64_t lowBits = access.bytes - 1;
    constexpr uint64_t sign = uint64_t{1} << 63;
    uint64_t faults = start & lowBits;
    for (int lane = 0; lane < warpSize; ++lane) {
        const auto offset = static_cast<uint64_t>(offsets[lane]);
        faults |= (offset & (sign | lowBits)) | ((last - offset) & sign);
    }
    access.lanes = lanes;
    if (faults == 0) return;
    const Mask near =
        lanes & lanesWhere([&](int lane) {
            return offsets[lane] + start - region.nearBegin < region.nearEnd - region.nearBegin;
        });
    access.outside =
        near & lanesWhere([&](int lane) { return (offsets[lane] < 0) | (offsets[lane] > last); });
    access.misaligned = near & ~access.outside & lanesWhere([&](int lane) {
                            return ((offsets[lane] + start) & lowBits) != 0;
                        });
    access.lanes = near & ~access.outside & ~access.misaligned;
}

void remember(const Access& access, Pattern& pattern) {
    int64_t lowest = 0;
    int64_t highest = 0;
    for (int lane = 0; lane < warpSize; ++lane) {
        const int64_t distance = pattern.spread[lane] = access.offsets[lane] - access.offsets[0];
        lowest = std::min(lowest, distance);
        highest = std::max(highest, distance);
    }
    pattern.region = access.region;
    pattern.firstOrigin = -lowest;
    pattern.originRange = access.region->bytes - access.bytes - highest + lowest;
    pattern.follows = access.follows;
    pattern.repeats = access.repeats;
}

}  // namespace

GRIDLENS_LANE_LOOP std::pair<int64_t, int64_t> Access::extent() const {
    int64_t lowest = INT64_MAX;
    int64_t highest = 0;
    for (int lane = 0; lane < warpSize; ++lane) {
        const int64_t used = 0 - int64_t{(lanes & laneBit[lane]) != 0};
        lowest = std::min(lowest, (offsets[lane] | ~used) & INT64_MAX);
        highest = std::max(highest, offsets[lane] & used);
    }
    return {lowest, highest + bytes};
}

GRIDLENS_LANE_LOOP void locateAfresh(Warp& warp, const Op& op, Mask& remaining, Access& access) {
    const int first = std::countr_zero(remaining);
    withAddresses(warp, op, [&](auto addressOf) {
        access.region = warp.block().regionNear(addressOf(first));
        const uint64_t start = access.region != nullptr ? access.region->address : 0;
#pragma GCC ivdep
        for (int lane = 0; lane < warpSize; ++lane)
            access.offsets[lane] = static_cast<int64_t>(addressOf(lane) - start);
    });
    access.lanes = access.follows = access.repeats = 0;
    if (access.region == nullptr) {
        access.outside = laneBit[first];
    } else {
        checkLanes(access, remaining);
        if (access.misaligned != 0 && access.region->kind == RegionKind::Local &&
            warp.block().device().program().ignoresLocalAlignment)
            access.lanes |= std::exchange(access.misaligned, 0);
        findRuns(access);
    }
    remaining &= ~access.attempted();
    // A block of the heap may be freed before the op runs again.
    if (access.lanes != allLanes || access.region->kind == RegionKind::Heap) return;
    Pattern& pattern = warp.block().lastPattern(op);
    pattern.op = &op;
    remember(access, pattern);
}

GRIDLENS_LANE_LOOP void gatherAny(Warp& warp, Access& access) {
    if (access.lanes != 0) {
        access.region->generated != nullptr ? gatherGenerated(warp, access)
                                            : gatherStored(warp, access);
    }
    forEachLane(access.outside | access.misaligned, [&access](int lane) {
        std::memset(&access.data[int64_t{lane} * access.bytes], 0, access.bytes);
    });
}

void scatter(Warp& warp, const Access& access) {
    if (access.lanes == 0) return;
    const std::byte* data = access.data.data();
    const Buffer* generated = access.region->generated;
    if (generated == nullptr) {
        return forEachStoredLane(warp, access, [data](std::byte* memory, int lane, auto size) {
            std::memcpy(memory, data + lane * size, size);
        });
    }
    CopyOnWrite& ownCopy = warp.block().ownCopy(*access.region);
    const int64_t bytes = access.bytes;
    const auto write = [&](int lane, int count) {
        ownCopy.write(*generated, access.offsets[lane], count * bytes, data + lane * bytes);
    };
    access.forEachRun(write);
    forEachLane(access.repeats, [&](int lane) { write(lane, 1); });
}

bool peek(Warp& warp, int lane, uint64_t address, int bytes, void* to) {
    const Region* region = warp.block().regionNear(address);
    if (region == nullptr) return false;
    const auto offset = static_cast<int64_t>(address - region->address);
    if (offset < 0 || offset + bytes > region->bytes) return false;
    if (region->generated != nullptr) {
        warp.block().ownCopy(*region).read(*region->generated, offset, bytes,
                                           static_cast<std::byte*>(to));
    } else {
        const auto [base, stride] = storageOf(warp, *region);
        std::memcpy(to, base + lane * stride + offset, bytes);
    }
    return true;
}

}  // namespace gridlens::sim
