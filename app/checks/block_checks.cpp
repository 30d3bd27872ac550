#include "app/checks/block_checks.h"

#include <algorithm>

#include "app/checks/heap_check.h"
#include "app/checks/local_arrays.h"
#include "app/sim/texture_misuse.h"

namespace gridlens {

void BoundsCheck::onAccess(const sim::Access& access) {
    if ((access.outside | access.misaligned) == 0) return;
    if (const auto misuse = sim::TextureMisuse::of(access)) {
        const sim::Mask lanes = access.attempted();
        const ThreadNumber first = threadAt(access.warp, std::countr_zero(lanes));
        Finding& finding = findings().add(
            FindingKind::BadTexture, access.line, -1, first, std::popcount(lanes),
            [&] { return misuse->describe(access.region != nullptr ? access.region->name : ""); });
        finding.isError = misuse->isError();
        return sim::forEachLane(lanes,
                                [&](int lane) { finding.addThread(threadAt(access.warp, lane)); });
    }
    if (access.outside != 0) add(FindingKind::OutOfBounds, access, access.outside);
    if (access.misaligned != 0) add(FindingKind::Misaligned, access, access.misaligned);
}

void BoundsCheck::add(FindingKind kind, const sim::Access& access, sim::Mask lanes) {
    const int matrix = prepared().matrixOf(access.region);
    const int first = std::countr_zero(lanes);
    const int shift = matrix >= 0 ? prepared().matrices()[matrix].elementShift()
                                  : std::countr_zero(static_cast<unsigned>(access.bytes));
    Finding& finding =
        findings().add(kind, access.line, matrix, threadAt(access.warp, first),
                       std::popcount(lanes), [&] { return exampleOf(kind, access, first, shift); });
    sim::forEachLane(lanes, [&](int lane) {
        const ThreadNumber thread = threadAt(access.warp, lane);
        finding.addThread(thread);
        if (matrix < 0) return;
        const CellRun run{access.offsets[lane] >> shift, std::max(1, access.bytes >> shift)};
        finding.addCells(run);
        for (auto index = run.first; index < run.end(); ++index) finding.addLanding(index, thread);
    });
}

Check::Example BoundsCheck::exampleOf(FindingKind kind, const sim::Access& access, int lane,
                                      int shift) const {
    const sim::Region* region = access.region;
    const std::int64_t offset = access.offsets[lane];
    const ElementIndex cell{offset >> shift};
    if (region == nullptr) return {BadPointer{static_cast<std::uint64_t>(offset)}, cell};
    if (kind == FindingKind::Misaligned)
        return {MisalignedAccess{prepared().nameOf(*region), offset, access.bytes, 1 << shift,
                                 access.op->transfer == sim::Transfer::Fragment},
                cell};
    if (const auto* block = sim::HeapBlock::of(region))
        return {describeHeapOverrun(prepared(), threadAt(access.warp, lane), *block, offset,
                                    access.bytes),
                cell};
    if (region->kind == sim::RegionKind::Local)
        return {localOverrunAt(prepared(), *region, offset), cell};
    if (region->kind == sim::RegionKind::Constant && access.writes())
        return {ConstantWrite{prepared().nameOf(*region)}, cell};
    return overrunOf(access, cell, shift);
}

Check::Example BoundsCheck::overrunOf(const sim::Access& access, ElementIndex cell,
                                      int shift) const {
    using enum Overrun::Side;
    constexpr std::int64_t wrap = std::int64_t{1} << 32;
    const sim::Region& region = *access.region;
    const std::int64_t cells = region.bytes >> shift;
    const auto start = static_cast<std::int64_t>(cell);
    const auto side = start < 0                                  ? BeforeStart
                      : start < wrap && start > wrap - (1 << 24) ? Wrapped
                                                                 : PastEnd;
    Overrun overrun{prepared().nameOf(region), access.kind, side,
                    side == PastEnd ? std::max(start, cells) : start, cells};
    if (region.kind != sim::RegionKind::Shared) return {overrun, cell};
    overrun.lastSharedCell =
        prepared().matrices()[prepared().matrixOf(&region)].textOf(ElementIndex{cells - 1});
    const sim::Placed* placed = prepared().program().variableNamed(region.name);
    const bool isDynamic = region.bytes == 0 || (placed != nullptr && placed->variable->bytes == 0);
    if (!isDynamic || side != PastEnd) return {overrun, cell};
    return {overrun, cell, FewSharedBytes{region.bytes, 1 << shift}};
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
    const ThreadNumber other = threadAt(elsewhere.warp, std::countr_zero(elsewhere.lanes));
    Finding& finding = findings().add(FindingKind::DivergentBarrier, first.line, -1, own, 1,
                                      [&] { return DifferentBarriers{other, elsewhere.line}; });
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
    // The matrix is -2, so that this is not merged with DifferentBarriers on the same line.
    Finding& finding =
        findings().add(FindingKind::DivergentBarrier, arrivals.front().line, -2, threadAt(0, first),
                       1, [&] { return ExitBeforeBarrier{threads - present}; });
    finding.isError = false;
    for (int at = first; at < threads; ++at) {
        if (isGone(at)) finding.addThread(threadAt(0, at));
    }
}

}  // namespace gridlens
