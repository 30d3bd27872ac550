#include "app/checks/race_check.h"

#include "app/execution/kernel_traits.h"
#include "app/ptx/reserved_shared.h"

namespace gridlens {
namespace {

/// A variable is watched in words of four bytes, whatever its type.
constexpr int wordShift = 2;
constexpr int cellsInPage = 64;
/// Of one block of the heap, and of all. Past that, the blocks seen so far are forgotten.
constexpr std::int64_t mostWordsOfHeapBlock = 1 << 18;
constexpr std::int64_t mostWordsOfHeap = 1 << 20;

}  // namespace

RaceCheck::RaceCheck(const PreparedLaunch& prepared, Shared arrays)
    : Check(prepared), watchesHeap_(arrays == Shared::Watched) {
    for (const Matrix& matrix : prepared.matrices()) {
        const bool isWatched = matrix.isShared && arrays == Shared::Watched;
        watched_.push_back({0, std::vector<History>(isWatched ? matrix.shape.count() : 0),
                            matrix.name != ptx::reservedSharedName});
    }
    if (prepared.program().hasSignals) followSignals();
}

void RaceCheck::watch(int buffer, CellRun cells) {
    Watched& watched = watched_[buffer] = {
        .first = cells.first,
        .startsUnwritten = prepared().launch().buffers[buffer].fill.kind == Fill::Kind::Poison,
        .pages = std::vector<std::int32_t>(divideRoundingUp(cells.count, cellsInPage), -1)};
    watched.cells.reserve(watched.pages.size() * cellsInPage);
}

inline RaceCheck::History* RaceCheck::Watched::historyOf(std::int64_t index) {
    const auto at = static_cast<std::size_t>(index - first);
    if (pages.empty()) return at < cells.size() ? &cells[at] : nullptr;
    if (at / cellsInPage >= pages.size()) return nullptr;
    std::int32_t& page = pages[at / cellsInPage];
    if (page < 0) {
        page = static_cast<std::int32_t>(cells.size());
        cells.resize(cells.size() + cellsInPage);
    }
    return &cells[page + at % cellsInPage];
}

void RaceCheck::watchVariables(std::int64_t mostWords) {
    for (const sim::Region& region : prepared().device().regions()) {
        if (region.kind != sim::RegionKind::Variable) continue;
        variables_.resize(std::max<std::size_t>(variables_.size(), region.index + 1));
        variables_[region.index].cells.resize(
            std::min(mostWords, divideRoundingUp(region.bytes, 1 << wordShift)));
    }
}

void RaceCheck::onBlockStart(BlockIndex block) {
    Check::onBlockStart(block);
    finishAllCopies();
    blockStart_ = lastBarrier_ = ++time_;
    if (signals_) signals_->startBlock(block);
}

void RaceCheck::onBlockSuspend() {
    finishAllCopies();
    std::vector<bool>& written = writtenShared_[threadAt(0, 0)];
    written.clear();
    for (const Watched& array : std::span(watched_).subspan(prepared().launch().buffers.size())) {
        for (const History& cell : array.cells) written.push_back(cell.write.time >= blockStart_);
    }
    if (signals_) signals_->suspendBlock();
}

/// All that the block did before it was set aside counts as ordered for its own threads.
void RaceCheck::onBlockResume(BlockIndex block) {
    Check::onBlockStart(block);
    blockStart_ = ++time_;
    lastBarrier_ = ++time_;
    auto written = writtenShared_.at(threadAt(0, 0)).begin();
    for (Watched& array : std::span(watched_).subspan(prepared().launch().buffers.size())) {
        for (History& cell : array.cells) {
            if (*written++) cell = {.write = {.time = blockStart_}};
        }
    }
    if (signals_) signals_->resumeBlock(block);
}

void RaceCheck::onBarrier(std::span<const sim::Arrival> /*arrivals*/) {
    lastBarrier_ = ++time_;
    if (signals_) signals_->passBarrier(time_);
}

void RaceCheck::onWarpBarrier(int warp, sim::Mask lanes) {
    ++time_;
    sim::forEachLane(lanes, [&](int lane) { lastWarpBarrier_[warp * warpSize + lane] = time_; });
    if (signals_) signals_->meetInWarp(warp, lanes, true, time_);
}

void RaceCheck::onWarpSync(const sim::WarpSync& sync) {
    if (signals_) signals_->meetInWarp(sync.warp.index(), sync.present, false, time_);
}

void RaceCheck::onFence(int warp, sim::Mask lanes, bool isDeviceWide) {
    signals_->fence(warp, lanes, isDeviceWide, ++time_);
}

bool RaceCheck::mayRace(const Touch& earlier, const Touch& now) const {
    if (earlier.time == 0 || earlier.thread == now.thread || (earlier.isAtomic() && now.isAtomic()))
        return false;
    if ((earlier.bytes & now.bytes) == 0) return false;
    if (earlier.time < blockStart_) {  // Only grid.sync() orders two blocks.
        return earlier.time >= lastGridBarrier_ &&
               prepared().blockNumberOf(earlier.thread) != prepared().blockNumberOf(now.thread);
    }
    if (earlier.time < lastBarrier_) return false;
    const int a = prepared().withinBlock(earlier.thread);
    const int b = prepared().withinBlock(now.thread);
    return a / warpSize != b / warpSize ||
           std::min(lastWarpBarrier_[a], lastWarpBarrier_[b]) <= earlier.time;
}

RaceCheck::Verdict RaceCheck::orderOf(const Touch& earlier, const Touch& now,
                                      const Touch* reader) const {
    using enum sim::Ordering;
    if (!signals_) return Verdict::Unordered;
    if (reader != nullptr) {
        const Touch& writer = reader == &now ? earlier : now;
        // A loop around atomicCAS starts from a read that may be stale, and is right all the same.
        if (writer.ordering == Swap) return Verdict::Ordered;
        // A flag is meant to be read while it may change. Within a warp and with no fence, such
        // code is more likely a reduction that counts on the lanes running in step.
        const bool readsSignal =
            reader->ordering != Plain && (writer.isAtomic() || reader->ordering != Volatile);
        if (readsSignal && writer.ordering != Plain &&
            (writer.isAtomic() || prepared().program().hasFences ||
             !prepared().areInOneWarp(earlier.thread, now.thread)))
            return Verdict::Ordered;
    }
    const auto useOf = [&](const Touch& touch) {
        // A volatile flag may be set back by the thread that has waited for it.
        const bool isSignal =
            touch.isAtomic() ||
            (touch.ordering == Volatile && &touch == &earlier && prepared().program().hasFences &&
             signals_->hasSeenJust(now.thread, touch.time));
        return SignalOrder::Use{touch.thread, touch.time, isSignal,
                                &touch == reader && touch.ordering == Plain};
    };
    const Verdict verdict = signals_->between(useOf(earlier), useOf(now));
    // A branch on volatile data makes it look like a flag. Within a warp, with no fence and no
    // lock, such code more likely counts on the lanes running in step.
    const auto isVolatile = [](const Touch& touch) {
        return touch.ordering == Volatile || touch.ordering == Flag;
    };
    const bool countsOnSteps =
        verdict == Verdict::NoFenceBeforeRelease && isVolatile(earlier) && isVolatile(now) &&
        prepared().areInOneWarp(earlier.thread, now.thread) && !prepared().program().hasFences &&
        !signals_->hasUsedLock(now.thread);
    return countsOnSteps ? Verdict::Unordered : verdict;
}

RaceCheck::Watched* RaceCheck::watchedIn(const sim::Region& region, int matrix) {
    if (matrix >= 0) return &watched_[matrix];
    if (region.kind == sim::RegionKind::Variable && !variables_.empty())
        return &variables_[region.index];
    const sim::HeapBlock* block = sim::HeapBlock::of(&region);
    if (block == nullptr || block->isSystem || !watchesHeap_) return nullptr;
    if (heapWords_ > mostWordsOfHeap) {
        heapBlocks_.clear();
        heapWords_ = 0;
    }
    const auto [found, isNew] = heapBlocks_.try_emplace(region.address);
    if (isNew) {
        found->second.cells.resize(
            std::min(mostWordsOfHeapBlock, divideRoundingUp(region.bytes, 1 << wordShift)));
        heapWords_ += std::ssize(found->second.cells) + 2;
    }
    return &found->second;
}

void RaceCheck::noteLine(int line) {
    const auto at = static_cast<std::uint16_t>(line);
    if (at >= visits_.size()) visits_.resize(at + 1);
    if (visits_[at].barrier != lastBarrier_) visits_[at] = {lastBarrier_, ++turns_};
}

void RaceCheck::onAccess(const sim::Access& access) {
    if (access.lanes == 0) return;
    const sim::Mask unlocking = signals_ ? signals_->unlockingLanes(access) : 0;
    if (signals_ && (access.op->ordering != sim::Ordering::Plain || unlocking != 0))
        signals_->signal(access, ++time_);
    if (!copies_.empty() && access.op->ordering != sim::Ordering::Plain)
        passCopiesThroughBarrier(access);
    const int matrix = prepared().matrixOf(access.region);
    Watched* const watched = watchedIn(*access.region, matrix);
    if (watched == nullptr || (watched->cells.empty() && watched->pages.empty())) return;
    noteLine(access.line);
    const int shift = matrix < 0 ? wordShift : prepared().matrices()[matrix].elementShift();
    const int length = std::min(access.bytes, 1 << shift);
    sim::forEachLane(access.lanes, [&](int lane) {
        const std::int64_t start = access.offsets[lane];
        const Touch now{
            time_, threadAt(access.warp, lane), static_cast<std::uint16_t>(access.line),
            sim::hasLane(unlocking, lane) ? sim::Ordering::Swap : access.op->ordering,
            static_cast<std::uint8_t>(((1 << length) - 1) << (start & ((1 << shift) - 1)))};
        for (int offset = 0; offset < access.bytes; offset += length) {
            touch({access, lane, matrix, (start + offset) >> shift}, *watched, now,
                  access.writes() ? access.bits(lane, offset, length) : 0);
        }
    });
    if (access.op->transfer == sim::Transfer::AsyncCopy && access.writes() && matrix >= 0)
        noteCopies(access, matrix);
}

inline void RaceCheck::touch(const Site& site, Watched& watched, const Touch& now,
                             std::uint64_t bits) {
    History* const found = watched.historyOf(site.index);
    if (found == nullptr) return;
    History& history = *found;
    if (history.write.time == unfinished) [[unlikely]]
        return reportUnfinishedCopy(site, history.write, now);
    // Each block has shared memory of its own.
    if (site.isShared() && std::max(history.write.time, history.reads[0].time) < blockStart_)
        history = {};
    if (site.access.kind != sim::AccessKind::Write && history.write.time == 0 &&
        watched.startsUnwritten)
        reportUnwritten(site, now);
    if (now.isAtomic() || history.write.isAtomic()) [[unlikely]]
        lookBehindAtomic(site, watched, history, now);
    site.access.writes() ? write(site, history, now, bits) : read(site, history, now);
}

bool RaceCheck::atomicsCanOrder() {
    // In the debug form an atomic is a call, whose result is always handed back.
    if (!atomicsCanOrder_)
        atomicsCanOrder_ =
            prepared().program().hasSignals ||
            traitsOf(Code(prepared().launch().kernel(), Form::Optimised).program).usesAtomicResult;
    return *atomicsCanOrder_;
}

void RaceCheck::lookBehindAtomic(const Site& site, Watched& watched, const History& history,
                                 const Touch& now) {
    const auto at = static_cast<std::size_t>(&history - watched.cells.data());
    if (at >= watched.behindAtomics.size()) watched.behindAtomics.resize(at + 1);
    BehindAtomic& behind = watched.behindAtomics[at];
    if (!history.write.isAtomic()) {
        behind = {.store = history.write};
        return;
    }
    const Touch& earlier = now.isAtomic() ? behind.store : behind.atomic;
    const Touch* reader = site.access.writes() ? nullptr : &now;
    if (mayRace(earlier, now) && !mayRace(history.write, now) &&
        (now.isAtomic() ? orderOf(earlier, now, reader) == Verdict::Unordered
                        : !atomicsCanOrder())) {
        reader != nullptr ? reportRace(site, earlier, now)
                          : reportConflict(site, {.write = earlier, .digest = 1}, now, 0);
    }
    if (reader == nullptr) keepLikelier(behind.atomic, history.write, now);
}

inline void RaceCheck::keepLikelier(Touch& other, const Touch& latest, const Touch& now) const {
    const bool ordered = latest.time >= blockStart_ && latest.time < lastBarrier_;
    const bool stale = other.time == 0 || other.time < lastGridBarrier_ ||
                       (other.time >= blockStart_ && other.time < lastBarrier_);
    if (latest.thread != now.thread && (stale || other.thread == now.thread) && !ordered)
        other = latest;
}

void RaceCheck::read(const Site& site, History& history, const Touch& now) {
    if (mayRace(history.write, now)) {
        const Verdict verdict = orderOf(history.write, now, &now);
        verdict == Verdict::Unordered ? reportRace(site, history.write, now)
                                      : reportFence(site, verdict, history.write, now);
    }
    auto& [latest, other] = history.reads;
    keepLikelier(other, latest, now);
    latest = now;
}

void RaceCheck::write(const Site& site, History& history, const Touch& now, std::uint64_t bits) {
    const auto digest = static_cast<std::uint32_t>(bits ^ bits >> 32);
    if (mayRace(history.write, now)) {
        const Verdict verdict = orderOf(history.write, now, nullptr);
        verdict == Verdict::Unordered ? reportConflict(site, history, now, digest)
                                      : reportFence(site, verdict, history.write, now);
    }
    for (const Touch& reader : history.reads) {
        const Verdict verdict =
            mayRace(reader, now) ? orderOf(reader, now, &reader) : Verdict::Ordered;
        if (verdict == Verdict::Ordered) continue;
        verdict == Verdict::Unordered ? reportRace(site, now, reader)
                                      : reportFence(site, verdict, reader, now);
        break;
    }
    history.write = now;
    history.digest = digest;
}

}  // namespace gridlens
