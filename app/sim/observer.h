#pragma once

#include <bit>
#include <cstring>
#include <span>
#include <string_view>

#include "app/sim/device.h"

namespace gridlens::sim {

constexpr int widestAccess = 32;

template <class Visit>
void forEachLane(Mask lanes, Visit visit) {
    for (; lanes != 0; lanes &= lanes - 1) visit(std::countr_zero(lanes));
}

constexpr bool hasLane(Mask lanes, int lane) {
    return (lanes >> lane & 1) != 0;
}

enum class AccessKind : std::uint8_t { Read, Write, Atomic };

/// How much an observer must be told of valid loads and stores, from the least to the most.
enum class Detail : std::uint8_t {
    Nothing,
    Extent,    ///< Ranges that hold all the bytes, and may hold others between them.
    Bytes,     ///< Exactly the bytes.
    Requests,  ///< Each Access.
};

/// One warp's request to one region.
struct Access {
    AccessKind kind;
    const Region* region;  ///< Null for a wild pointer.
    int line;
    int warp;
    int bytes;        ///< For each lane.
    bool continued;   ///< The rest of the request before, whose lanes went to another region.
    Mask lanes;       ///< The lanes whose access was made.
    Mask outside;     ///< Lanes out of bounds: they read 0 and store nothing.
    Mask misaligned;  ///< Lanes with a misaligned address: treated the same.
    Mask follows;     ///< Lanes that start where the lane before them ends.
    Mask repeats;     ///< Lanes with the address of the lane before them.
    const Op* op;
    /// From the region's start, in bytes. For a wild pointer, the address.
    alignas(32) std::array<std::int64_t, warpSize> offsets;
    /// What was read or written, lane after lane. For an atomic, what it left in memory.
    alignas(32) std::array<std::byte, std::size_t{warpSize} * widestAccess> data;

    Mask attempted() const { return lanes | outside | misaligned; }
    bool writes() const { return kind != AccessKind::Read; }

    /// The lowest byte that `lanes` use, and one past the highest. There must be such a lane.
    std::pair<std::int64_t, std::int64_t> extent() const;

    /// Up to eight bytes of one lane's data.
    std::uint64_t bits(int lane, int offset, int length) const {
        if (length == 4) {  // The usual cell. A load of just its size is several times quicker.
            std::uint32_t word = 0;
            std::memcpy(&word, &data[lane * bytes + offset], sizeof word);
            return word;
        }
        std::uint64_t value = 0;
        std::memcpy(&value, &data[lane * bytes + offset], length);
        return value;
    }

    /// Calls `visit(firstLane, laneCount)` for each run of lanes on consecutive addresses, leaving
    /// out the lanes in `repeats`.
    template <class Visit>
    void forEachRun(Visit visit) const {
        forEachLane(lanes & ~follows & ~repeats, [&](int first) {
            visit(first, 1 + std::countr_one(std::uint64_t{follows} >> (first + 1)));
        });
    }
};

/// Lanes that wait at a barrier.
struct Arrival {
    int warp = 0;
    Mask lanes = 0;
    int op = 0;
    int line = 0;
};

/// Lanes that are about to run a shuffle, a vote, a match or a __syncwarp.
struct WarpSync {
    const Warp& warp;
    const Op& op;
    int line;
    Mask lanes;    ///< The lanes at this op.
    Mask present;  ///< With those that meet them from a like op in another branch.
    const std::array<Mask, warpSize>& masks;  ///< The mask that each present lane gave.
};

struct HeapBlock;

/// Watches blocks run, on the thread that runs them.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void onBlockStart(BlockIndex /*block*/) {}
    /// Local memory is reported only when an access to it fails.
    virtual void onAccess(const Access& /*access*/) {}
    /// Asking for less than every request makes a run several times faster. Atomics, faults and
    /// each op's first request to a region still come to onAccess.
    virtual Detail detailWanted(const Region& /*region*/, AccessKind /*kind*/) const {
        return wantsValidAccesses() ? Detail::Requests : Detail::Nothing;
    }
    virtual bool wantsValidAccesses() const { return true; }
    /// In place of onAccess, with offsets in the region. For a read it may return false, and the
    /// request then comes to onAccess. Bytes that it has accepted may not be told again.
    virtual bool onBytes(const Region& /*region*/, AccessKind /*kind*/, std::int64_t /*first*/,
                         std::int64_t /*end*/) {
        return true;
    }
    /// Every thread of the block that has not exited is among the arrivals.
    virtual void onBarrier(std::span<const Arrival> /*arrivals*/) {}
    virtual bool wantsBarriers() const { return wantsValidAccesses(); }
    virtual void onWarpBarrier(int /*warp*/, Mask /*lanes*/) {}
    virtual void onWarpSync(const WarpSync& /*sync*/) {}
    /// `isDeviceWide` is false for __threadfence_block.
    virtual void onFence(int /*warp*/, Mask /*lanes*/, bool /*isDeviceWide*/) {}
    /// Each lane closes a group of its cp.async copies, or waits for all but its last few groups.
    virtual void onCopyCommit(int /*warp*/, Mask /*lanes*/) {}
    virtual void onCopyWait(int /*warp*/, Mask /*lanes*/, int /*groupsLeft*/) {}
    /// An atomicAdd of floats has added a small value to a large sum. `errors` has, for each lane,
    /// the rounded sum less the exact one.
    virtual void onRoundedSums(const Access& /*access*/, std::span<const float> /*errors*/) {}
    /// `thread` is the thread's number in its block.
    virtual void onPrint(int /*thread*/, int /*line*/, std::string_view /*text*/) {}
    /// `block` is null if the heap has no room.
    virtual void onMalloc(int /*warp*/, int /*line*/, std::uint64_t /*bytes*/,
                          const HeapBlock* /*block*/) {}
    virtual void onFree(int /*warp*/, const HeapBlock& /*block*/) {}
    /// A block that waits for others is set aside, and is resumed later.
    virtual void onBlockSuspend() { onBlockEnd(); }
    virtual void onBlockResume(BlockIndex block) { onBlockStart(block); }
    /// Every block has come to grid.sync().
    virtual void onGridBarrier() {}
    virtual void onBlockEnd() {}

    /// The accesses to local memory that do not fail are reported only to an observer that asks.
    virtual bool wantsLocalAccesses() const { return false; }
    virtual void onLocalAccess(const Access& /*access*/) {}

    /// Steps are slow, so they are reported only to an observer that asks.
    virtual bool wantsSteps() const { return false; }
    /// Comes before each op runs.
    virtual void onStep(const Warp& /*warp*/, int /*op*/, Mask /*lanes*/) {}
};

}  // namespace gridlens::sim
