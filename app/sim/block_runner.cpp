#include "app/sim/block_runner.h"

#include <algorithm>
#include <utility>

#include "app/message/message.h"
#include "app/message/progress.h"

namespace gridlens::sim {
namespace {

/// A printf is slow, so it is charged this many steps for each lane.
constexpr std::int64_t stepsPerLine = 32;

constexpr std::int64_t stepsBetweenPauses = 1 << 14;
constexpr std::int64_t stepsBetweenShows = 1 << 23;

/// Each CPU thread may need this much for the block that it runs.
constexpr std::int64_t mostLocalBytesInBlock = 128 << 20;

}  // namespace

BlockRunner::BlockRunner(const Device& device, std::vector<Observer*> observers,
                         std::stop_token stop)
    : device_(device),
      observers_(std::move(observers)),
      stop_(std::move(stop)),
      shared_(program().sharedBytes + device.shape().dynamicSharedBytes),
      ownCopies_(std::ranges::count(device.regions(), RegionKind::Allocation, &Region::kind)),
      windows_(program().fast->accesses.size()) {
    std::ranges::copy_if(observers_, std::back_inserter(tracers_), &Observer::wantsSteps);
    std::ranges::copy_if(observers_, std::back_inserter(localObservers_),
                         &Observer::wantsLocalAccesses);
    setsUpEachWarp_ = program().fast->setupDependsOnWarp && !tracing();
    needsArrivals_ = std::ranges::any_of(observers_, &Observer::wantsBarriers) ||
                     std::ranges::any_of(ops(), [](const Op& op) {
                         return op.flow == Flow::Barrier && op.run != nullptr;
                     });
    const Dim3 block = device.shape().block;
    const std::int64_t localBytes = (program().localBytes - program().stack.bytes) * block.count();
    if (localBytes > mostLocalBytesInBlock) {
        throw Failure(message("sim.local-bytes-in-block", ByteCount{localBytes},
                              ByteCount{mostLocalBytesInBlock}),
                      Blame::Kernel, LaunchRefusal{LaunchRefusal::Kind::Unsupported});
    }
    threadIndices_.resize(divideRoundingUp(block.count(), warpSize) * 3, Register{.narrow = {}});
    for (std::int64_t thread = 0; thread < block.count(); ++thread) {
        const auto index = block.at<ThreadIndex>(thread);
        for (int axis = 0; axis < 3; ++axis) {
            threadIndices_[thread / warpSize * 3 + axis].narrow[thread % warpSize] =
                static_cast<std::uint32_t>(index[axis]);
        }
    }
}

/// With no other block to wait for, grid.sync() is passed at once.
void BlockRunner::run(BlockIndex block) {
    start(block);
    while (runOn() != Pause::Ended) continue;
}

void BlockRunner::start(BlockIndex block) {
    features_ = {};
    index_ = block;
    steps_ = linesPrinted_ = nextPause_ = 0;
    nextShow_ = stepsBetweenShows;
    unfinished_.clear();
    std::ranges::fill(shared_, std::byte{0});
    for (auto& stores : ownCopies_) stores.clear();
    for (auto* observer : observers_) observer->onBlockStart(block);

    allAtBarrier_ = true;
    const auto threads = static_cast<int>(device_.shape().block.count());
    std::unique_ptr<Warp> warp;
    for (int first = 0; first < threads; first += warpSize) {
        if (warp && setsUpEachWarp_) idle_.push_back(std::exchange(warp, nullptr));
        if (!warp) warp = idleWarpFor(first / warpSize);
        warp->start(first / warpSize, allLanes >> std::max(0, first + warpSize - threads));
        if (advance(*warp)) unfinished_.push_back(std::exchange(warp, nullptr));
    }
    if (warp) idle_.push_back(std::move(warp));
}

BlockRunner::Pause BlockRunner::runOn() {
    while (!unfinished_.empty()) {
        if (allAtBarrier_) {
            if (std::exchange(features_.waitsForGrid, false)) return Pause::AtGridBarrier;
            openBarrier();
        }
        allAtBarrier_ = true;
        const std::size_t wereIdle = idle_.size();
        for (auto& warp : unfinished_) {
            if (!advance(*warp)) idle_.push_back(std::move(warp));
        }
        if (idle_.size() != wereIdle) std::erase(unfinished_, nullptr);
        if (!allAtBarrier_) return Pause::TurnOver;
    }
    for (auto* observer : observers_) observer->onBlockEnd();
    return Pause::Ended;
}

/// The one that had this index before, if there is one: its setup need not run again.
std::unique_ptr<Warp> BlockRunner::idleWarpFor(int index) {
    if (idle_.empty()) return std::make_unique<Warp>(*this);
    if (setsUpEachWarp_) {
        const auto same = std::ranges::find(idle_, index, &Warp::index);
        if (same == idle_.end()) return std::make_unique<Warp>(*this);
        std::swap(*same, idle_.back());
    }
    auto warp = std::move(idle_.back());
    idle_.pop_back();
    return warp;
}

Detail BlockRunner::detailWanted(const Region& region, AccessKind kind) {
    if (region.kind == RegionKind::Local)
        return localObservers_.empty() ? Detail::Nothing : Detail::Requests;
    Detail most = Detail::Nothing;
    for (auto* observer : observers_) {
        const Detail wanted = observer->detailWanted(region, kind);
        most = std::max(most, wanted);
        if (wanted != Detail::Nothing && std::ranges::count(byteObservers_, observer) == 0)
            byteObservers_.push_back(observer);
    }
    return most;
}

inline bool BlockRunner::advance(Warp& warp) {
    running_ = &warp;
    const auto state = warp.run();
    if (state == Warp::State::Running) allAtBarrier_ = false;
    return state != Warp::State::Done;
}

void BlockRunner::openBarrier() {
    if (needsArrivals_) reportArrivals();
    for (const auto& warp : unfinished_) warp->leaveBarrier();
}

void BlockRunner::reportArrivals() {
    arrivals_.clear();
    barrierVotes_ = {};
    for (const auto& warp : unfinished_) {
        const std::size_t first = arrivals_.size();
        warp->addArrivals(arrivals_);
        for (const Arrival& arrival : std::span(arrivals_).subspan(first)) {
            const Mask votes = (*warp)[ops()[arrival.op].in[0]].narrow[0];
            barrierVotes_.first += std::popcount(arrival.lanes);
            barrierVotes_.second += std::popcount(arrival.lanes & votes);
        }
    }
    for (auto* observer : observers_) observer->onBarrier(arrivals_);
}

/// A block that goes through its matrices is as far as its slowest loop over them. Any other is
/// measured against its budget.
double BlockRunner::guessShareDone() {
    std::optional<double> least;
    for (Window& window : windows_) {
        const auto latest = static_cast<double>(std::exchange(window.latest, -1));
        if (latest <= 0 || window.region->kind != RegionKind::Allocation) continue;
        least = std::min(least.value_or(1), latest / static_cast<double>(window.last + 1));
    }
    return least.value_or(static_cast<double>(steps_) / static_cast<double>(budget_ + 1));
}

void BlockRunner::pause(int line) {
    if (stop_.stop_requested()) throw Cancelled();
    if (show_ && steps_ <= budget_ && steps_ >= nextShow_) {
        nextShow_ = steps_ + stepsBetweenShows;
        show_(guessShareDone());
    }
    nextPause_ = std::min(budget_, steps_ + stepsBetweenPauses);
    if (steps_ > budget_ && running_->live() != 0) {
        throw Halt(Halt::Reason::StepLimit, line, index_,
                   running_->index() * warpSize + std::countr_zero(running_->live()));
    }
}

void BlockRunner::reportStep(const Warp& warp, int op, Mask lanes) const {
    for (auto* observer : tracers_) observer->onStep(warp, op, lanes);
}

void BlockRunner::reportWarpBarrier(int warp, Mask lanes) const {
    for (auto* observer : observers_) observer->onWarpBarrier(warp, lanes);
}

void BlockRunner::reportWarpSync(const WarpSync& sync) const {
    for (auto* observer : observers_) observer->onWarpSync(sync);
}

void BlockRunner::reportFence(int warp, Mask lanes, bool isDeviceWide) const {
    for (auto* observer : observers_) observer->onFence(warp, lanes, isDeviceWide);
}

void BlockRunner::reportCopyCommit(int warp, Mask lanes) const {
    for (auto* observer : observers_) observer->onCopyCommit(warp, lanes);
}

void BlockRunner::reportCopyWait(int warp, Mask lanes, int groupsLeft) const {
    for (auto* observer : observers_) observer->onCopyWait(warp, lanes, groupsLeft);
}

void BlockRunner::reportRoundedSums(const Access& access, std::span<const float> errors) const {
    for (auto* observer : observers_) observer->onRoundedSums(access, errors);
}

void BlockRunner::reportPrint(int thread, int line, std::string_view text) {
    linesPrinted_ += linesIn(text);
    if (linesPrinted_ > mostLinesInBlock)
        throw Halt(Halt::Reason::BlockPrintLimit, line, index_, thread);
    spend(linesIn(text) * stepsPerLine, line);
    for (auto* observer : observers_) observer->onPrint(thread, line, text);
}

}  // namespace gridlens::sim
