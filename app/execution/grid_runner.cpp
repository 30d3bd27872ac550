#include "app/execution/grid_runner.h"

#include <algorithm>
#include <atomic>
#include <thread>

#include "app/execution/coverage.h"
#include "app/execution/plan_runners.h"
#include "app/execution/resident_blocks.h"

namespace gridlens {
namespace {

/// Another CPU thread may be compiling native code, and a batch can take seconds without it.
constexpr std::int64_t stepsBetweenAskings = 20'000;

/// Halts a launch that prints too much. All its CPU threads add to one count.
class PrintLimit : public sim::Observer {
public:
    /// One line for each thread is allowed where that is the result that the CPU version gives.
    PrintLimit(const Launch& launch, std::atomic<std::int64_t>& lines)
        : most_(std::max(launch.isComparable() ? launch.threads() : 0, sim::mostLinesInLaunch)),
          lines_(lines) {}

    bool wantsValidAccesses() const override { return false; }
    void onBlockStart(BlockIndex block) override { block_ = block; }
    void onPrint(int thread, int line, std::string_view text) override {
        if ((lines_ += sim::linesIn(text)) > most_)
            throw sim::Halt(sim::Halt::Reason::LaunchPrintLimit, line, block_, thread);
    }

private:
    std::int64_t most_;
    std::atomic<std::int64_t>& lines_;
    BlockIndex block_;
};

/// For each CPU thread. A plan that may get native code has large batches, since that code is so
/// quick that small neighbouring ones would fight over memory.
std::int64_t batchesFor(const GridPlan& plan) {
    return plan.compile ? 12 : 128;
}

/// One CPU thread. It takes batches of blocks in ascending order. Places count the plan's blocks.
struct GridWorker {
    std::vector<std::unique_ptr<sim::Observer>> copies;
    std::optional<Coverage> coverage;
    std::vector<std::int64_t> batches;  ///< The first place of each.
    std::int64_t lastPlace = 0;
    std::exception_ptr error;
};

class GridRun {
public:
    GridRun(const PreparedLaunch& prepared, const std::vector<GridObserver>& observers,
            const GridPlan& plan, const Progress& progress)
        : prepared_(prepared),
          observers_(observers),
          plan_(plan),
          progress_(progress),
          count_(plan.count.value_or(prepared.launch().grid.count())),
          workers_(
              std::clamp<std::int64_t>(count_, 1, plan.threads > 0 ? plan.threads : coreCount())),
          batchSize_(std::max<std::int64_t>(1, count_ / std::ssize(workers_) / batchesFor(plan))),
          end_(count_) {}

    std::optional<sim::Halt> run() {
        {
            std::vector<std::jthread> others;
            for (GridWorker& worker : std::span(workers_).subspan(1))
                others.emplace_back([this, &worker] { work(worker); });
            work(workers_.front());
        }
        const GridWorker& first = *std::ranges::min_element(
            workers_, {},
            [](const GridWorker& each) { return std::pair(!each.error, each.lastPlace); });
        std::optional<sim::Halt> halt;
        try {
            if (first.error) std::rethrow_exception(first.error);
        } catch (const sim::Halt& thrown) {
            halt = thrown;
        }
        if (workers_.size() == 1) return halt;
        // Which block passes the limit of lines depends on the order too.
        const bool floods = halt && halt->reason == sim::Halt::Reason::LaunchPrintLimit;
        if (plan_.canRepeat && (floods || blocksDependOnEachOther())) {
            workers_.clear();
            GridPlan inOrder = plan_;
            inOrder.threads = 1;
            return runAgain(inOrder);
        }
        if (plan_.canRepeat && halt) forgetBlocksAfter(first.lastPlace);
        for (GridWorker& worker : workers_) {
            for (std::size_t i = 0; i < worker.copies.size(); ++i)
                observers_[i].absorb(*worker.copies[i]);
        }
        return halt;
    }

private:
    void work(GridWorker& worker) {
        std::int64_t place = 0;
        try {
            PrintLimit limit(prepared_.launch(), linesPrinted_);
            std::vector<sim::Observer*> all;
            if (plan_.limitsPrinting) all.push_back(&limit);
            const bool isAlone = workers_.size() == 1;
            if (plan_.undo && !isAlone)
                all.push_back(
                    &worker.coverage.emplace(prepared_, Coverage::Purpose::OrderOfBlocks));
            for (const GridObserver& each : observers_)
                all.push_back(isAlone ? each.original
                                      : worker.copies.emplace_back(each.copy()).get());
            runBatches(worker, all, place);
        } catch (...) {
            worker.error = std::current_exception();
            end_ = std::min<std::int64_t>(end_, place);  // Only saves time, so it needs no lock.
        }
        worker.lastPlace = place;
    }

    void runBatches(GridWorker& worker, const std::vector<sim::Observer*>& all,
                    std::int64_t& place) {
        PlanRunners runners(prepared_, all, all.empty() ? nullptr : all.back(), plan_, progress_);
        if (count_ == 1) {
            runners.of(plan_.blockAt(0)).showProgress([this, most = 0.0](double share) mutable {
                progress_.report(most = std::max(most, share));
            });
        }
        std::int64_t blocks = 0;
        std::int64_t steps = 0;
        std::int64_t nextAsking = 0;
        for (std::int64_t first = 0; (first = next_.fetch_add(batchSize_)) < end_;) {
            worker.batches.push_back(first);
            for (auto at = first; at < std::min<std::int64_t>(first + batchSize_, end_);
                 ++at, ++blocks) {
                if (steps >= nextAsking) {
                    runners.askForNativeCode(steps, blocks, count_);
                    nextAsking = steps + stepsBetweenAskings;
                }
                const std::int64_t block = plan_.blockAt(place = at);
                sim::BlockRunner& runner = runners.of(block);
                runner.run(prepared_.launch().grid.at<BlockIndex>(block));
                steps += runner.steps();
            }
            const std::int64_t done = done_ += std::min(batchSize_, count_ - first);
            progress_.report(static_cast<double>(done) / static_cast<double>(count_));
        }
    }

    bool blocksDependOnEachOther() {
        auto& all = workers_.front().coverage;
        return all && std::ranges::any_of(std::span(workers_).subspan(1), [&all](GridWorker& each) {
                   return each.coverage && all->absorb(std::move(*each.coverage));
               });
    }

    /// Drops all that a worker saw if it ran past `place`, and runs its earlier batches again.
    void forgetBlocksAfter(std::int64_t place) {
        std::vector<std::int64_t> batches;
        for (GridWorker& worker : workers_) {
            if (worker.lastPlace <= place) continue;
            worker.copies.clear();
            std::ranges::copy_if(worker.batches, std::back_inserter(batches),
                                 [place](std::int64_t first) { return first < place; });
        }
        if (batches.empty()) return;
        std::ranges::sort(batches);
        const auto blockAt = [&](std::int64_t at) {
            return plan_.blockAt(batches[at / batchSize_] + at % batchSize_);
        };
        runAgain({.count = std::ssize(batches) * batchSize_,
                  .blockAt = blockAt,
                  .threads = plan_.threads,
                  .sampledShare = plan_.sampledShare,
                  .compile = plan_.compile});
    }

    std::optional<sim::Halt> runAgain(const GridPlan& plan) const {
        if (plan_.undo) plan_.undo();
        return GridRun(prepared_, observers_, plan, progress_).run();
    }

    const PreparedLaunch& prepared_;
    const std::vector<GridObserver>& observers_;
    const GridPlan& plan_;
    const Progress& progress_;
    const std::int64_t count_;
    std::vector<GridWorker> workers_;
    const std::int64_t batchSize_;
    std::atomic<std::int64_t> end_;  ///< Falls to the place of a block that throws.
    std::atomic<std::int64_t> next_ = 0, done_ = 0, linesPrinted_ = 0;
};

}  // namespace

/// Multiples of the golden ratio are evenly spread, and do not fall in step with a grid's rows.
bool GridPlan::samples(std::int64_t block) const {
    const std::uint64_t turn = static_cast<std::uint64_t>(block) * 0x9e3779b97f4a7c15U;
    return static_cast<double>(turn >> 11) * 0x1p-53 < sampledShare;
}

int coreCount() {
    static const int cores = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    return cores;
}

std::optional<sim::Halt> runGrid(const PreparedLaunch& prepared,
                                 std::vector<GridObserver> observers, const GridPlan& plan,
                                 const Progress& progress) {
    std::erase_if(observers, [](const GridObserver& each) { return each.original == nullptr; });
    const sim::Program& program = prepared.program();
    const bool blocksMeet =
        program.features.any() || (plan.threads == 1 && mayWaitForOtherBlocks(program));
    if (plan.count || !prepared.worksOnMemory() || !blocksMeet)
        return GridRun(prepared, observers, plan, progress).run();
    std::atomic<std::int64_t> lines = 0;
    PrintLimit limit(prepared.launch(), lines);
    std::vector<sim::Observer*> all;
    if (plan.limitsPrinting) all.push_back(&limit);
    for (const GridObserver& each : observers) all.push_back(each.original);
    return runResidentBlocks(prepared, all, plan, progress);
}

}  // namespace gridlens
