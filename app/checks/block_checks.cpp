#include "app/checks/block_checks.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/checks/local_arrays.h"

namespace gridlens {

void BoundsCheck::onAccess(const sim::Access& access) {
    if (access.outside != 0) add(FindingKind::OutOfBounds, access, access.outside);
    if (access.misaligned != 0) add(FindingKind::Misaligned, access, access.misaligned);
}

int BoundsCheck::elementShiftOf(const sim::Access& access) const {
    const int matrix = prepared().matrixOf(access.region);
    return matrix >= 0 ? prepared().matrices()[matrix].elementShift()
                       : std::countr_zero(static_cast<unsigned>(access.bytes));
}

void BoundsCheck::add(FindingKind kind, const sim::Access& access, sim::Mask lanes) {
    const int matrix = prepared().matrixOf(access.region);
    const int first = std::countr_zero(lanes);
    const int shift = elementShiftOf(access);
    Finding& finding = findings().add(
        kind, access.line, matrix, threadAt(access.warp, first), std::popcount(lanes), [&] {
            return Example{describe(kind, access, first),
                           ElementIndex{access.offsets[first] >> shift}};
        });
    sim::forEachLane(lanes, [&](int lane) {
        const ThreadNumber thread = threadAt(access.warp, lane);
        finding.addThread(thread);
        if (matrix < 0) return;
        const CellRun run{access.offsets[lane] >> shift, std::max(1, access.bytes >> shift)};
        finding.addCells(run);
        for (auto index = run.first; index < run.end(); ++index) finding.addLanding(index, thread);
    });
}

Message BoundsCheck::describe(FindingKind kind, const sim::Access& access, int lane) const {
    constexpr std::uint64_t nearNull = 1 << 24;
    const auto [thread, block] = placeTexts(prepared(), threadAt(access.warp, lane));
    const sim::Region* region = access.region;
    const std::int64_t offset = access.offsets[lane];
    if (region == nullptr) {
        const auto address = static_cast<std::uint64_t>(offset);
        return address < nearNull
                   ? message("finding.null-pointer", thread, block, offset)
                   : message("finding.wild-pointer", thread, block, fmt::format("{:#x}", address));
    }
    const std::string name = prepared().nameOf(*region);
    if (kind == FindingKind::Misaligned) {
        const int shift = elementShiftOf(access);
        const int cells = access.bytes >> shift;
        return cells > 1 ? message("finding.misaligned-vector", thread, block, name,
                                   offset >> shift, cells, offset, access.bytes)
                         : message("finding.misaligned", thread, block, name, offset, access.bytes);
    }
    if (region->kind == sim::RegionKind::Local) {
        const auto known = localOverrunAt(prepared(), *region, offset, access.line);
        return known ? message("finding.local-cell", thread, block, known->cell, known->first,
                               known->last)
                     : message("finding.local-overrun", thread, block);
    }
    if (region->kind == sim::RegionKind::Constant && access.writes())
        return message("finding.constant-write", thread, block, name);
    return describeOverrun(access, lane);
}

Message BoundsCheck::describeOverrun(const sim::Access& access, int lane) const {
    const auto [thread, block] = placeTexts(prepared(), threadAt(access.warp, lane));
    const sim::Region& region = *access.region;
    const std::string name = prepared().nameOf(region);
    const int shift = elementShiftOf(access);
    const std::int64_t cells = region.bytes >> shift;
    const std::int64_t start = access.offsets[lane] >> shift;
    const std::int64_t index = std::max(start, cells);
    if (start < 0) return message("finding.before-start", thread, block, name, start);
    constexpr std::int64_t wrap = std::int64_t{1} << 32;
    if (start < wrap && start > wrap - (1 << 24))
        return message("finding.unsigned-wraps", thread, block, name, start, start - wrap);
    if (region.kind != sim::RegionKind::Shared) {
        return access.writes()
                   ? message("finding.write-past-end", thread, block, name, index, cells - 1)
                   : message("finding.read-past-end", thread, block, name, index, cells - 1);
    }
    if (region.bytes == 0) return message("finding.no-dynamic-shared", thread, block, name);
    const sim::Placed* placed = prepared().program().variableNamed(region.name);
    if (placed != nullptr && placed->variable->bytes == 0) {
        return message("finding.little-dynamic-shared", thread, block, name, index, region.bytes,
                       cells, 1 << shift);
    }
    const Matrix& array = prepared().matrices()[prepared().matrixOf(&region)];
    return message("finding.shared-past-end", thread, block, name, index, cells,
                   array.textOf(ElementIndex{cells - 1}), prepared().launch().block);
}

void BarrierCheck::onBarrier(std::span<const sim::Arrival> arrivals) {
    const auto elsewhere = std::ranges::find_if(
        arrivals, [&](const auto& arrival) { return arrival.op != arrivals.front().op; });
    if (elsewhere != arrivals.end()) return reportSplit(arrivals, *elsewhere);
    std::int64_t present = 0;
    for (const auto& arrival : arrivals) present += std::popcount(arrival.lanes);
    if (present < prepared().launch().block.count()) reportExits(arrivals, present);
}

void BarrierCheck::reportSplit(std::span<const sim::Arrival> arrivals,
                               const sim::Arrival& elsewhere) {
    const sim::Arrival& first = arrivals.front();
    const ThreadNumber own = threadAt(first.warp, std::countr_zero(first.lanes));
    const ThreadNumber rival = threadAt(elsewhere.warp, std::countr_zero(elsewhere.lanes));
    Finding& finding = findings().add(FindingKind::DivergentBarrier, first.line, -1, own, 1, [&] {
        const auto [thread, block] = placeTexts(prepared(), own);
        return Example{message("finding.different-barriers", thread, block, first.line,
                               placeTexts(prepared(), rival).first, elsewhere.line),
                       {},
                       rival};
    });
    for (const auto& arrival : arrivals) {
        sim::forEachLane(arrival.op == first.op ? arrival.lanes : 0,
                         [&](int lane) { finding.addThread(threadAt(arrival.warp, lane)); });
    }
}

void BarrierCheck::reportExits(std::span<const sim::Arrival> arrivals, std::int64_t present) {
    const auto threads = static_cast<int>(prepared().launch().block.count());
    std::array<sim::Mask, 32> arrived{};
    for (const auto& arrival : arrivals) arrived.at(arrival.warp) |= arrival.lanes;
    const auto isGone = [&](int at) {
        return !sim::hasLane(arrived[at / warpSize], at % warpSize);
    };
    int first = 0;
    while (!isGone(first)) ++first;
    // A matrix of -2 keeps it apart from a split on the same line.
    Finding& finding = findings().add(
        FindingKind::DivergentBarrier, arrivals.front().line, -2, threadAt(0, first), 1, [&] {
            const auto [thread, block] = placeTexts(prepared(), threadAt(0, first));
            return message("finding.exit-before-barrier", block, threads - present, threads,
                           thread);
        });
    finding.isError = false;
    for (int at = first; at < threads; ++at) {
        if (isGone(at)) finding.addThread(threadAt(0, at));
    }
}

}  // namespace gridlens
