#pragma once

#include "app/checks/block_checks.h"
#include "app/checks/signal_order.h"

namespace gridlens {

/// Finds races from the accesses and the barriers, locks and flags between them, whatever order
/// they ran in, and reads of cells that nothing has written.
class RaceCheck : public Check {
public:
    enum class Shared : std::uint8_t { Watched, Ignored };

    explicit RaceCheck(const PreparedLaunch& prepared, Shared arrays = Shared::Watched);

    /// Watches some cells of a buffer, across all the blocks that it sees.
    void watch(int buffer, CellRun cells);
    /// Watches the first `mostWords` words of each `__device__` variable, likewise.
    void watchVariables(std::int64_t mostWords);
    /// Takes every atomic as a possible signal. It does that unasked if the kernel has a fence, a
    /// lock or a flag.
    void followSignals() { signals_.emplace(prepared()); }

    void onBlockStart(BlockIndex block) override;
    void onBlockSuspend() override;
    void onBlockResume(BlockIndex block) override;
    void onGridBarrier() override { lastGridBarrier_ = ++time_; }
    void onAccess(const sim::Access& access) override;
    void onBarrier(std::span<const sim::Arrival> arrivals) override;
    void onWarpBarrier(int warp, sim::Mask lanes) override;
    void onWarpSync(const sim::WarpSync& sync) override;
    void onFence(int warp, sim::Mask lanes, bool isDeviceWide) override;
    void onCopyCommit(int warp, sim::Mask lanes) override;
    void onCopyWait(int warp, sim::Mask lanes, int groupsLeft) override;

private:
    using Verdict = SignalOrder::Verdict;

    struct Touch {
        std::uint32_t time = 0;  ///< 0 for none.
        ThreadNumber thread{};
        std::uint16_t line = 0;
        sim::Ordering ordering = sim::Ordering::Plain;
        std::uint8_t bytes = 0;  ///< A bit for each byte of the cell that it used.

        bool isAtomic() const { return ordering >= sim::Ordering::Relaxed; }
    };

    /// Two readers are enough: a writer differs from at least one of them.
    struct History {
        Touch write;
        std::array<Touch, 2> reads;
        std::uint32_t digest = 0;  ///< Of the value last written.
    };

    /// Atomics do not race with each other, so the latest one must not hide what came before it.
    struct BehindAtomic {
        Touch store;   ///< The last plain one.
        Touch atomic;  ///< Another thread's, chosen as the second reader is.
    };

    struct Watched {
        std::int64_t first = 0;
        std::vector<History> cells;
        bool startsUnwritten = false;
        /// A sample of blocks touches little of a large matrix. So such a matrix has pages, each
        /// added to `cells` at its first use. This gives their places there, or -1.
        std::vector<std::int32_t> pages;
        std::vector<BehindAtomic> behindAtomics;  ///< For those `cells` that an atomic wrote last.

        /// Null for a cell that is not watched.
        History* historyOf(std::int64_t index);
    };

    /// The cell that one lane of an access is on.
    struct Site {
        const sim::Access& access;
        int lane;
        int matrix;  ///< -1 in a variable, or on the heap.
        std::int64_t index;

        bool isShared() const { return access.region->kind == sim::RegionKind::Shared; }
    };

    /// When a line first ran since the last barrier. It says which of two lines comes first.
    struct Visit {
        std::uint32_t barrier = 0;
        int turn = 0;
    };

    /// One lane's cp.async that has not been waited for.
    struct Copy {
        int matrix = 0;
        CellRun cells;
        std::uint32_t start = 0;
        std::int64_t group = 0;
    };

    struct Copies {
        std::vector<Copy> started;
        std::int64_t groups = 0;  ///< That the thread has committed.
    };

    static constexpr std::uint32_t unfinished = UINT32_MAX;

    /// Whether no barrier orders them.
    bool mayRace(const Touch& earlier, const Touch& now) const;
    /// One of the two writes, and `reader` is the other if that one reads.
    Verdict orderOf(const Touch& earlier, const Touch& now, const Touch* reader) const;
    /// Null if the region is not watched.
    Watched* watchedIn(const sim::Region& region, int matrix);
    void noteLine(int line);
    void touch(const Site& site, Watched& watched, const Touch& now, std::uint64_t bits);
    void lookBehindAtomic(const Site& site, Watched& watched, const History& history,
                          const Touch& now);
    /// Keeps `latest` as `other` if it is the more likely to race with a later access.
    void keepLikelier(Touch& other, const Touch& latest, const Touch& now) const;
    /// Whether a thread can learn from an atomic that other threads have come before it.
    bool atomicsCanOrder();
    void read(const Site& site, History& history, const Touch& now);
    void write(const Site& site, History& history, const Touch& now, std::uint64_t bits);

    // In async_copies.cpp.
    void noteCopies(const sim::Access& access, int matrix);
    void finishCopy(const Copy& copy, std::uint32_t time);
    void finishAllCopies();
    void passCopiesThroughBarrier(const sim::Access& access);
    void reportUnfinishedCopy(const Site& site, const Touch& copy, const Touch& now);

    // In race_reports.cpp.
    void reportUnwritten(const Site& site, const Touch& now);
    void reportConflict(const Site& site, const History& history, const Touch& now,
                        std::uint32_t digest);
    void reportRace(const Site& site, const Touch& writer, const Touch& reader);
    void reportFence(const Site& site, Verdict verdict, const Touch& earlier, const Touch& now);
    bool meetsAtomic(const Touch& atomic, const Touch& plain) const;
    Race::Read patternOf(const Touch& writer, const Touch& reader) const;
    Example exampleOf(const Site& site, decltype(Race::pattern) pattern, const Touch& write,
                      const Touch& other) const;
    std::string cellText(const Site& site) const;

    std::vector<Watched> watched_;    ///< By matrix.
    std::vector<Watched> variables_;  ///< By Region::index.
    bool watchesHeap_;
    std::unordered_map<std::uint64_t, Watched> heapBlocks_;  ///< By address.
    std::int64_t heapWords_ = 0;
    /// By the first thread of a block that is set aside: which of its shared cells it has written.
    std::unordered_map<ThreadNumber, std::vector<bool>> writtenShared_;
    std::optional<SignalOrder> signals_;
    std::optional<bool> atomicsCanOrder_;
    std::vector<Copies> copies_;  ///< By thread, once there has been a copy.
    std::multimap<std::uint64_t, Copy> copiesAtBarriers_;  ///< By the mbarrier's address.
    std::uint32_t time_ = 1;  ///< Moves on at each block, barrier, fence and signal.
    std::uint32_t blockStart_ = 0;
    std::uint32_t lastBarrier_ = 0;
    std::uint32_t lastGridBarrier_ = 0;
    std::array<std::uint32_t, 1024> lastWarpBarrier_{};  ///< By thread.
    std::vector<Visit> visits_;                          ///< By line.
    int turns_ = 0;
    std::map<int, std::uint32_t>
        flagValues_;  ///< By line: the first value that two threads both wrote.
};

}  // namespace gridlens
