#include "app/execution/resident_blocks.h"

#include <algorithm>
#include <list>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "app/execution/plan_runners.h"

namespace gridlens {
namespace {

/// A loop around grid.sync() is taken as endless after this many rounds and warp instructions.
constexpr std::int64_t mostGridBarriers = 10'000;
constexpr std::int64_t mostStepsWithGridBarriers = 10 * sim::stepBudget;

/// Tells whether a block does anything but read again what it has read before. A block is watched
/// once it has used up a turn.
class SpinWatch : public sim::Observer {
public:
    explicit SpinWatch(Dim3 grid) : grid_(grid) {}

    void onBlockStart(BlockIndex block) override {
        block_ = grid_.numberOf(block);
        const auto found = seenByBlock_.find(block_);
        seen_ = found != seenByBlock_.end() ? &found->second : nullptr;
        polls_ = hasNews_ = false;
    }
    // Polls and atomics come all the same.
    bool wantsValidAccesses() const override { return false; }
    bool wantsBarriers() const override { return true; }
    void onBlockSuspend() override {}
    void onBlockEnd() override { seenByBlock_.erase(block_); }
    void onBarrier(std::span<const sim::Arrival> /*arrivals*/) override { hasNews_ = true; }
    void onAccess(const sim::Access& access) override {
        constexpr std::size_t mostSeen = 1 << 14;
        constexpr std::uint64_t scatter = 0x9e3779b97f4a7c15;
        if (seen_ == nullptr || access.lanes == 0) return;
        const int lane = std::countr_zero(access.lanes);
        const std::uint64_t cell = access.region->address + access.offsets[lane];
        const std::uint64_t value = access.bits(lane, 0, std::min(access.bytes, 8));
        if (seen_->size() == mostSeen) seen_->clear();
        const bool isNew = seen_->insert(cell * scatter + value).second;
        hasNews_ = hasNews_ || isNew || access.kind == sim::AccessKind::Write;
        polls_ =
            polls_ || (access.op->ordering != sim::Ordering::Plain && access.region->isGlobal());
    }

    /// Whether the block has only polled since the last call, or since it was resumed.
    bool hasOnlyPolled() {
        if (seen_ == nullptr) seen_ = &seenByBlock_[block_];
        const bool hadNews = std::exchange(hasNews_, false);
        return std::exchange(polls_, false) && !hadNews;
    }

private:
    using Seen = std::unordered_set<std::uint64_t>;  ///< Hashes of a cell and its value.

    Dim3 grid_;
    std::unordered_map<std::int64_t, Seen> seenByBlock_;
    std::int64_t block_ = 0;
    Seen* seen_ = nullptr;
    bool polls_ = false;
    bool hasNews_ = false;
};

std::int64_t mostResidentBlocks(const PreparedLaunch& prepared) {
    const sim::Environment* given = prepared.device().shape().environment;
    if (given != nullptr && given->residentBlocks > 0) return given->residentBlocks;
    // As on an H100, if registers and shared memory leave room.
    const std::int64_t warps = divideRoundingUp(prepared.launch().block.count(), warpSize);
    return sim::Environment().multiprocessors * std::min<std::int64_t>(32, 64 / warps);
}

class ResidentBlocks {
public:
    ResidentBlocks(const PreparedLaunch& prepared, const std::vector<sim::Observer*>& observers,
                   const GridPlan& plan, const Progress& progress, std::int64_t* stepsLeft)
        : grid_(prepared.launch().grid),
          progress_(progress),
          stepsLeft_(stepsLeft),
          room_(mostResidentBlocks(prepared)),
          spins_(grid_),
          observers_(withOwn(prepared, observers)),
          runners_(prepared, observers_, observers.empty() ? nullptr : observers.back(), plan,
                   progress) {}

    void run() {
        while (next_ < grid_.count() || !waiting_.empty()) {
            bool moved = startBlocks();
            for (auto block = waiting_.begin(); block != waiting_.end();) {
                const auto current = block++;
                if (current->features.gridWaits <= barriersOpened_)
                    moved = resume(current) || moved;
            }
            if (openGridBarrier() || moved) {
                patience_ = 1;
            } else {
                insist();
            }
        }
    }

private:
    using Pause = sim::BlockRunner::Pause;
    using Place = std::list<sim::BlockRunner::Suspended>::iterator;

    std::vector<sim::Observer*> withOwn(const PreparedLaunch& prepared,
                                        std::vector<sim::Observer*> all) {
        if (mayWaitForOtherBlocks(prepared.program())) all.push_back(&spins_);
        if (const sim::Environment* given = prepared.device().shape().environment)
            all.insert(all.end(), given->observers.begin(), given->observers.end());
        return all;
    }

    void chooseRunner(std::int64_t block) {
        runners_.askForNativeCode(steps_, next_, grid_.count());
        runner_ = &runners_.of(block);
    }

    bool startBlocks() {
        const std::int64_t first = next_;
        while (next_ < grid_.count() && std::ssize(waiting_) < room_) {
            chooseRunner(next_);
            runner_->start(grid_.at<BlockIndex>(next_++));
            if (runUntilItWaits(0) != Pause::Ended) runner_->suspend(waiting_.emplace_back());
        }
        return next_ > first;
    }

    /// Returns whether the block got any further.
    bool resume(Place block, std::int64_t leastTurns = 1) {
        chooseRunner(grid_.numberOf(block->index));
        runner_->restore(*block);
        const Pause pause = runUntilItWaits(block->steps, leastTurns);
        if (pause == Pause::Ended) {
            waiting_.erase(block);
        } else {
            runner_->suspend(*block);
        }
        return pause != Pause::TurnOver || turns_ > leastTurns;
    }

    Pause runUntilItWaits(std::int64_t stepsBefore, std::int64_t leastTurns = 1) {
        Pause pause = runner_->runOn();
        for (turns_ = 1; pause == Pause::TurnOver; ++turns_) {
            if (spins_.hasOnlyPolled() && turns_ >= leastTurns) break;
            pause = runner_->runOn();
        }
        steps_ += runner_->steps() - stepsBefore;
        if (stepsLeft_ != nullptr) *stepsLeft_ -= runner_->steps() - stepsBefore;
        if (pause == Pause::Ended) noteEnd();
        const bool isEndless =
            barriersOpened_ > mostGridBarriers && steps_ > mostStepsWithGridBarriers;
        if (isEndless || (stepsLeft_ != nullptr && *stepsLeft_ < 0))
            throw sim::Halt(sim::Halt::Reason::StepLimit, runner_->featureState().gridLine,
                            runner_->index(), 0);
        return pause;
    }

    void noteEnd() {
        const std::int64_t arrivals = runner_->featureState().gridArrivals;
        if (!firstToLeave_ || arrivals < firstToLeave_->second)
            firstToLeave_ = {grid_.numberOf(runner_->index()), arrivals};
        if (++ended_ % (1 + grid_.count() / 256) == 0 || ended_ == grid_.count())
            progress_.report(static_cast<double>(ended_) / static_cast<double>(grid_.count()));
    }

    bool openGridBarrier() {
        const auto hasArrived = [this](const sim::BlockRunner::Suspended& block) {
            return block.features.gridArrivals > barriersOpened_;
        };
        if (waiting_.empty() || !std::ranges::all_of(waiting_, hasArrived)) return false;
        if (next_ < grid_.count()) return false;
        if (firstToLeave_ && firstToLeave_->second <= barriersOpened_) return false;
        ++barriersOpened_;
        for (auto* observer : observers_) observer->onGridBarrier();
        return true;
    }

    /// Every block waits. One that polls may yet give up by itself, or else meets its step budget.
    void insist() {
        for (auto block = waiting_.begin(); block != waiting_.end(); ++block) {
            if (block->features.gridWaits > barriersOpened_) continue;
            resume(block, patience_ *= 2);
            return;
        }
        const auto& first = waiting_.front();
        const BlockIndex gone = grid_.at<BlockIndex>(firstToLeave_ ? firstToLeave_->first : next_);
        throw sim::Halt(sim::Halt::Reason::GridDeadlock, first.features.gridLine, first.index, 0,
                        toText(gone, grid_.axes()));
    }

    Dim3 grid_;
    const Progress& progress_;
    std::int64_t* stepsLeft_;
    std::int64_t room_;
    SpinWatch spins_;
    std::vector<sim::Observer*> observers_;
    PlanRunners runners_;
    sim::BlockRunner* runner_ = nullptr;  ///< The one that has the running block.
    std::list<sim::BlockRunner::Suspended> waiting_;
    /// Of the blocks that have ended: the one with the fewest arrivals at grid.sync(), and those.
    std::optional<std::pair<std::int64_t, std::int64_t>> firstToLeave_;
    std::int64_t next_ = 0;
    std::int64_t ended_ = 0;
    std::int64_t steps_ = 0;
    std::int64_t turns_ = 0;     ///< That the last block to run had.
    std::int64_t patience_ = 1;  ///< The turns that a block gets when all are waiting.
    std::int64_t barriersOpened_ = 0;
};

}  // namespace

bool mayWaitForOtherBlocks(const sim::Program& program) {
    return std::ranges::any_of(program.ops,
                               [](const sim::Op& op) {
                                   return op.ordering != sim::Ordering::Plain &&
                                          op.flow == sim::Flow::Poll && !op.sharedAddress;
                               }) ||
           (program.module->isDebug && program.hasGlobalAtomics);
}

std::optional<sim::Halt> runResidentBlocks(const PreparedLaunch& prepared,
                                           const std::vector<sim::Observer*>& observers,
                                           const GridPlan& plan, const Progress& progress,
                                           std::int64_t* stepsLeft) {
    try {
        ResidentBlocks(prepared, observers, plan, progress, stepsLeft).run();
    } catch (const sim::Halt& halt) {
        return halt;
    }
    return std::nullopt;
}

}  // namespace gridlens
