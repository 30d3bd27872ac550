#pragma once

#include <unordered_map>

#include "app/execution/prepared_launch.h"

namespace gridlens {

/// The order that locks, flags and counters give to accesses. A thread releases what it has done by
/// a fence and then a signal, which is an atomic or a volatile store. Another acquires it by
/// reading that signal. Blocks must run one at a time, and times are those of the race check.
///
/// Each thread has one time up to which it has acquired, where an exact account would need one for
/// every other thread. So this may take two accesses as ordered that are not, but never the
/// reverse.
class SignalOrder {
public:
    using Time = std::uint32_t;

    enum class Verdict : std::uint8_t {
        Unordered,
        Ordered,
        NoFenceBeforeRelease,
        NoDeviceWideFence,
        NoFenceAfterAcquire,
    };

    /// One of the two accesses.
    struct Use {
        ThreadNumber thread;
        Time time;
        bool isAtomic;
        bool isPlainRead;
    };

    explicit SignalOrder(const PreparedLaunch& prepared) : prepared_(&prepared) {}

    void startBlock(BlockIndex block);
    void suspendBlock();
    void resumeBlock(BlockIndex block);
    void passBarrier(Time time);
    /// With `isBarrier` false, the lanes only tell each other what they have seen, as by a shuffle.
    void meetInWarp(int warp, sim::Mask lanes, bool isBarrier, Time time);
    void fence(int warp, sim::Mask lanes, bool isDeviceWide, Time time);
    /// The lanes of a store that write the cell which they last swapped, and so release a lock.
    sim::Mask unlockingLanes(const sim::Access& access) const;
    /// For an access that is not plain, or that unlocks.
    void signal(const sim::Access& access, Time time);

    /// Whether the latest signal that a thread of the running block has read is the one of that
    /// time.
    bool hasSeenJust(ThreadNumber thread, Time time) const {
        return threads_[prepared_->withinBlock(thread)].seen.any == time;
    }
    bool hasUsedLock(ThreadNumber thread) const {
        return threads_[prepared_->withinBlock(thread)].swapped != 0;
    }
    /// `now` is by a thread of the running block.
    Verdict between(const Use& earlier, const Use& now) const;

private:
    struct Fence {
        Time time;
        int warp;
        sim::Mask lanes;
        Time warpBarrier, blockBarrier;  ///< It also covers what others did before these.
        bool isDeviceWide;
    };

    struct Block {
        std::vector<Fence> fences;
        Time lastSignal = 0;
    };

    /// The times of the latest signals that a thread has read.
    struct Seen {
        Time any = 0;
        Time waitedFor = 0;  ///< As a lock or a flag, and not as a counter.
        Time acquired = 0;   ///< With no need of a further fence.

        void add(const Seen& other);
    };

    struct Thread {
        Seen seen;
        Time warpBarrier = 0;
        std::uint64_t swapped = 0;  ///< The address of its last atomicCAS or atomicExch.
    };

    struct SuspendedBlock {
        std::vector<Thread> threads;
        std::unordered_map<std::uint64_t, Time> sharedSignals;
        Time barrier = 0;
    };

    /// The first fence before `end` that covers an access. Null if there is none.
    const Fence* fenceAfter(const Block& block, const Use& use, Time end,
                            bool mustBeDeviceWide) const;

    const PreparedLaunch* prepared_;
    std::unordered_map<std::int64_t, Block> blocks_;
    std::unordered_map<std::uint64_t, Time> globalSignals_, sharedSignals_;  ///< By address.
    std::vector<Thread> threads_;  ///< Of the running block.
    std::unordered_map<std::int64_t, SuspendedBlock> suspended_;
    std::int64_t block_ = 0;
    Time barrier_ = 0;
};

}  // namespace gridlens
