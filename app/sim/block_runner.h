#pragma once

#include <algorithm>
#include <exception>
#include <functional>
#include <stop_token>

#include "app/sim/copy_on_write.h"
#include "app/sim/environment.h"
#include "app/sim/warp.h"

namespace gridlens::sim {

/// Warp instructions that one block may run. It ends an endless loop within seconds.
constexpr std::int64_t stepBudget = 200'000'000;

/// Lines that one block may print, and that a whole launch may. A GPU's buffer is far smaller.
constexpr std::int64_t mostLinesInBlock = 250'000;
constexpr std::int64_t mostLinesInLaunch = 2'000'000;

/// What one printf counts as: a long one is several lines.
constexpr std::int64_t linesIn(std::string_view printed) {
    return 1 + std::ssize(printed) / 128;
}

/// Thrown to end a launch early: on a fault, or when a block exceeds a limit.
struct Halt : std::exception {
    enum class Reason : std::uint8_t {
        StepLimit,
        StackLimit,
        BlockPrintLimit,
        LaunchPrintLimit,
        Trap,
        Assertion,
        WildCall,
        GridSyncInOrdinaryLaunch,
        GridDeadlock,  ///< `text` is a block that never comes to grid.sync().
        WildFree,
        SecondFree,  ///< `text` is the line of the first.
    };

    Halt(Reason why, int atLine, BlockIndex inBlock, int byThread, std::string said = {})
        : reason(why), line(atLine), block(inBlock), thread(byThread), text(std::move(said)) {}

    Reason reason;
    int line;
    BlockIndex block;
    int thread;
    std::string text;
};

/// The addresses of a whole warp's last valid request, relative to lane 0. A loop usually repeats
/// this pattern, and then only the lowest and the highest address need a bounds check.
struct Pattern {
    alignas(32) std::array<std::int64_t, warpSize> spread{};
    const Op* op = nullptr;
    const Region* region = nullptr;
    std::uint64_t firstOrigin = 0;  ///< The lowest offset for lane 0 that keeps all lanes inside.
    std::uint64_t originRange = 0;  ///< How much higher it may be.
    Mask follows = 0;
    Mask repeats = 0;
};

/// Runs the blocks of a launch, one at a time and in any order. Each CPU thread needs its own.
class BlockRunner {
public:
    BlockRunner(const Device& device, std::vector<Observer*> observers, std::stop_token stop = {});

    /// Throws Halt, or Cancelled once a stop is asked for.
    void run(BlockIndex block);

    /// The same in steps: `start`, and then `runOn` until the block has ended.
    enum class Pause : std::uint8_t { TurnOver, AtGridBarrier, Ended };
    void start(BlockIndex block);
    Pause runOn();
    /// A block that is set aside at a pause, while the runner runs others. In suspension.cpp.
    struct Suspended {
        BlockIndex index;
        std::vector<std::byte> shared;
        std::vector<Warp::Saved> warps;
        std::int64_t steps = 0;
        std::int64_t linesPrinted = 0;
        bool allAtBarrier = false;
        FeatureState features;
    };
    void suspend(Suspended& to);
    void restore(const Suspended& from);

    /// Lowers the warp instructions that a block may run.
    void limitSteps(std::int64_t budget) { budget_ = std::min(budget_, budget); }
    /// It must have been compiled from this program. An observer of steps does without it.
    void useNativeCode(NativeCode code) { native_ = tracing() ? nullptr : code; }
    /// Other CPU threads run blocks on the same memory.
    void shareMemory() { sharesMemory_ = true; }
    /// During a long block, `show` gets a guess at the share of it that is done.
    void showProgress(std::function<void(double)> show) { show_ = std::move(show); }
    /// Warp instructions that the last block took.
    std::int64_t steps() const { return steps_; }

    // What ops and warps need of the block that they run in.
    const Device& device() const { return device_; }
    const Program& program() const { return device_.program(); }
    const BlockIndex& index() const { return index_; }
    const Environment* environment() const { return device_.shape().environment; }
    FeatureState& featureState() { return features_; }
    /// The region that an address is in or near. Null for a wild pointer.
    const Region* regionNear(std::uint64_t address) {
        return Heap::isInWindow(address) && program().features.any() ? heap().blockNear(address)
                                                                     : device_.regionNear(address);
    }
    /// The heap, and a thread's malloc and free. In device_features.cpp.
    Heap& heap();
    std::uint64_t allocate(const Warp& warp, std::uint64_t bytes, int line);
    void free(const Warp& warp, int lane, std::uint64_t address, int line);
    std::byte* shared() { return shared_.data(); }
    CopyOnWrite& ownCopy(const Region& region) { return ownCopies_[region.index]; }
    /// Ops share the cache entries, so this one may belong to another op.
    Pattern& lastPattern(const Op& op) {
        return patterns_[reinterpret_cast<std::uintptr_t>(&op) / std::bit_floor(sizeof op) %
                         patterns_.size()];
    }
    const Register& threadIndices(int warp, int axis) const {
        return threadIndices_[warp * 3 + axis];
    }
    /// Of the threads at the barrier that is opening: how many there are, and how many voted true.
    std::pair<int, int> barrierVotes() const { return barrierVotes_; }
    /// Whether a warp's registers hold values that follow from its index.
    bool setsUpEachWarp() const { return setsUpEachWarp_; }
    bool sharesMemory() const { return sharesMemory_; }
    bool tracing() const { return !tracers_.empty(); }
    /// The program's own for an observer of steps, and otherwise those of its FastCode.
    const std::vector<Op>& ops() const { return tracing() ? program().ops : program().fast->ops; }
    NativeCode nativeCode() const { return native_; }
    std::span<Window> windows() { return windows_; }
    /// The most that any observer wants.
    Detail detailWanted(const Region& region, AccessKind kind);

    void spend(std::int64_t steps, int line) {
        if ((steps_ += steps) > nextPause_) pause(line);
    }
    void reportAccess(const Access& access) const {
        for (auto* observer : observers_) observer->onAccess(access);
    }
    bool reportBytes(const Region& region, AccessKind kind, std::int64_t first,
                     std::int64_t end) const {
        return std::ranges::all_of(byteObservers_, [&](Observer* observer) {
            return observer->onBytes(region, kind, first, end);
        });
    }
    void reportLocalAccess(const Access& access) const {
        for (auto* observer : localObservers_) observer->onLocalAccess(access);
    }
    void reportRoundedSums(const Access& access, std::span<const float> errors) const;
    void reportStep(const Warp& warp, int op, Mask lanes) const;
    void reportWarpBarrier(int warp, Mask lanes) const;
    void reportWarpSync(const WarpSync& sync) const;
    void reportFence(int warp, Mask lanes, bool isDeviceWide) const;
    void reportCopyCommit(int warp, Mask lanes) const;
    void reportCopyWait(int warp, Mask lanes, int groupsLeft) const;
    void reportPrint(int thread, int line, std::string_view text);

private:
    std::unique_ptr<Warp> idleWarpFor(int index);
    /// Returns false once the warp is done.
    bool advance(Warp& warp);
    void openBarrier();
    void reportArrivals();
    /// Looks at the budget, the stop token and the progress.
    void pause(int line);
    double guessShareDone();

    const Device& device_;
    std::vector<Observer*> observers_;
    std::vector<Observer*> tracers_;
    std::vector<Observer*> localObservers_;
    std::vector<Observer*> byteObservers_;
    std::stop_token stop_;
    std::vector<Register> threadIndices_;
    std::vector<std::byte> shared_;
    std::vector<CopyOnWrite> ownCopies_;
    std::array<Pattern, 64> patterns_;
    std::vector<Window> windows_;
    NativeCode native_ = nullptr;
    bool setsUpEachWarp_ = false;
    bool sharesMemory_ = false;
    bool needsArrivals_ = false;  ///< An observer wants them, or a barrier counts votes.
    // A finished warp's registers go to the next one, so that with no barrier one set stays in
    // cache.
    std::vector<std::unique_ptr<Warp>> idle_;
    std::vector<std::unique_ptr<Warp>> unfinished_;
    std::vector<Arrival> arrivals_;
    const Warp* running_ = nullptr;
    BlockIndex index_;
    std::int64_t budget_ = device_.shape().stepBudget > 0 ? device_.shape().stepBudget : stepBudget;
    std::int64_t steps_ = 0;
    std::int64_t nextPause_ = 0;
    std::int64_t nextShow_ = 0;
    std::function<void(double)> show_;
    std::int64_t linesPrinted_ = 0;
    std::pair<int, int> barrierVotes_;
    bool allAtBarrier_ = true;
    FeatureState features_;
    std::unique_ptr<Heap> ownHeap_;  ///< Outside a program's real run.
    std::optional<std::vector<Slot>> keptSlots_;
    bool knowsKeptSlots_ = false;
};

}  // namespace gridlens::sim
