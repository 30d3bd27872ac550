#include "app/checks/race_check.h"

namespace gridlens {
namespace {

/// A variable is watched in words of four bytes, whatever its type.
constexpr int wordShift = 2;

}  // namespace

RaceCheck::RaceCheck(const PreparedLaunch& prepared) : Check(prepared) {
    for (const Matrix& matrix : prepared.matrices()) {
        watched_.push_back(
            {0, std::vector<History>(matrix.isShared ? matrix.shape.count() : 0), true});
    }
}

RaceCheck::RaceCheck(const PreparedLaunch& prepared, int buffer, CellRun cells)
    : Check(prepared), watched_(prepared.matrices().size()) {
    watched_[buffer] = {cells.first, std::vector<History>(cells.count),
                        prepared.launch().buffers[buffer].fill.kind == Fill::Kind::Poison};
}

RaceCheck::RaceCheck(const PreparedLaunch& prepared, OfVariables, std::int64_t mostWords)
    : Check(prepared), watched_(prepared.matrices().size()) {
    for (const sim::Region& region : prepared.device().regions()) {
        if (region.kind != sim::RegionKind::Variable) continue;
        variables_.resize(std::max<std::size_t>(variables_.size(), region.index + 1));
        variables_[region.index].cells.resize(
            std::min(mostWords, divideRoundingUp(region.bytes, 1 << wordShift)));
    }
}

void RaceCheck::onBlockStart(BlockIndex block) {
    Check::onBlockStart(block);
    blockStart_ = lastBarrier_ = ++time_;
}

void RaceCheck::onBarrier(std::span<const sim::Arrival> /*arrivals*/) {
    lastBarrier_ = ++time_;
}

void RaceCheck::onWarpBarrier(int warp, sim::Mask lanes) {
    ++time_;
    sim::forEachLane(lanes, [&](int lane) { lastWarpBarrier_[warp * warpSize + lane] = time_; });
}

bool RaceCheck::races(const Touch& earlier, const Touch& now) const {
    if (earlier.time == 0 || earlier.thread == now.thread || (earlier.atomic && now.atomic))
        return false;
    if ((earlier.bytes & now.bytes) == 0) return false;
    if (earlier.time < blockStart_) return true;  // Nothing orders two blocks.
    if (earlier.time < lastBarrier_) return false;
    const int a = prepared().withinBlock(earlier.thread);
    const int b = prepared().withinBlock(now.thread);
    return a / warpSize != b / warpSize ||
           std::min(lastWarpBarrier_[a], lastWarpBarrier_[b]) <= earlier.time;
}

void RaceCheck::noteLine(int line) {
    const auto at = static_cast<std::uint16_t>(line);
    if (at >= visits_.size()) visits_.resize(at + 1);
    if (visits_[at].barrier != lastBarrier_) visits_[at] = {lastBarrier_, ++turns_};
}

void RaceCheck::onAccess(const sim::Access& access) {
    if (access.lanes == 0) return;
    const int matrix = prepared().matrixOf(access.region);
    const bool inVariable = access.region->kind == sim::RegionKind::Variable && !variables_.empty();
    if (matrix < 0 && !inVariable) return;
    Watched& watched = inVariable ? variables_[access.region->index] : watched_[matrix];
    if (watched.cells.empty()) return;
    noteLine(access.line);
    const int shift = inVariable ? wordShift : prepared().matrices()[matrix].elementShift();
    const int length = std::min(access.bytes, 1 << shift);
    sim::forEachLane(access.lanes, [&](int lane) {
        const std::int64_t start = access.offsets[lane];
        const Touch now{
            time_, threadAt(access.warp, lane), static_cast<std::uint16_t>(access.line),
            access.kind == sim::AccessKind::Atomic,
            static_cast<std::uint8_t>(((1 << length) - 1) << (start & ((1 << shift) - 1)))};
        for (int offset = 0; offset < access.bytes; offset += length) {
            touch({access, lane, matrix, (start + offset) >> shift}, watched, now,
                  access.writes() ? access.bits(lane, offset, length) : 0);
        }
    });
}

inline void RaceCheck::touch(const Site& site, Watched& watched, const Touch& now,
                             std::uint64_t bits) {
    const std::int64_t at = site.index - watched.first;
    if (at < 0 || at >= std::ssize(watched.cells)) return;
    History& history = watched.cells[at];
    // Each block has shared memory of its own.
    if (site.isShared() && std::max(history.write.time, history.reads[0].time) < blockStart_)
        history = {};
    if (site.access.kind != sim::AccessKind::Write && history.write.time == 0 &&
        watched.startsUnwritten)
        reportUnwritten(site, now);
    site.access.writes() ? write(site, history, now, bits) : read(site, history, now);
}

void RaceCheck::read(const Site& site, History& history, const Touch& now) {
    if (races(history.write, now)) reportRace(site, history.write, now);
    auto& [latest, other] = history.reads;
    // Of the earlier readers, keep the one that is most likely to race with a later write.
    const bool ordered = latest.time >= blockStart_ && latest.time < lastBarrier_;
    const bool stale = other.time == 0 || (other.time >= blockStart_ && other.time < lastBarrier_);
    if (latest.thread != now.thread && (stale || other.thread == now.thread) && !ordered)
        other = latest;
    latest = now;
}

void RaceCheck::write(const Site& site, History& history, const Touch& now, std::uint64_t bits) {
    const auto digest = static_cast<std::uint32_t>(bits ^ bits >> 32);
    if (races(history.write, now)) reportConflict(site, history, now, digest);
    for (const Touch& reader : history.reads) {
        if (!races(reader, now)) continue;
        reportRace(site, now, reader);
        break;
    }
    history.write = now;
    history.digest = digest;
}

}  // namespace gridlens
