#include "app/runtime/launch/memory_watch.h"

namespace gridlens::runtime {
namespace {

/// A GPU maps memory in pages of this size, and lets an overrun pass that stays within them.
constexpr std::int64_t gpuPageBytes = 2 << 20;

}  // namespace

void MemoryWatch::takeStoresAsMarked(std::span<const ByteRange> spans) {
    for (std::size_t i = 0; spans.size() == uses.size() && i < spans.size(); ++i) {
        // A freed address can be used again.
        storesAreMarked_[i] = allocations_[i]->defined.isFull() && allocations_[i]->wasLaunchedOn;
        if (storesAreMarked_[i]) uses[i].written = spans[i];
    }
}

void MemoryWatch::onAccess(const sim::Access& access) {
    if (access.outside != 0) noteOutside(access);
    misaligned = misaligned || access.misaligned != 0;
    if (access.lanes == 0 || access.region->kind != sim::RegionKind::Allocation) return;
    Allocation& allocation = *allocations_[access.region->index];
    Use& use = uses[access.region->index];
    const bool reads = access.kind != sim::AccessKind::Write;
    use.read = use.read || reads;
    if (!access.writes() && allocation.defined.isFull() && allocation.missedCells.empty()) return;
    // Scattered lanes, as a histogram has, mostly fall on bytes that are all marked already.
    const auto span = std::make_from_tuple<ByteRange>(access.extent());
    if (allocation.missedCells.empty() && allocation.defined.plainlyHas(span) &&
        (!access.writes() || allocation.written.plainlyHas(span))) {
        if (access.writes()) use.written.cover(span);
        return;
    }
    access.forEachRun([&](int lane, int count) {
        const ByteRange run{access.offsets[lane],
                            access.offsets[lane] + std::int64_t{count} * access.bytes};
        if (reads && !onBytes(*access.region, sim::AccessKind::Read, run.first, run.end))
            checkRead(access, allocation, lane, count);
        if (access.writes()) onBytes(*access.region, sim::AccessKind::Write, run.first, run.end);
    });
}

sim::Detail MemoryWatch::detailWanted(const sim::Region& region, sim::AccessKind kind) const {
    using enum sim::Detail;
    if (region.kind != sim::RegionKind::Allocation) return Nothing;
    const Allocation& allocation = *allocations_[region.index];
    if (!allocation.defined.isFull()) return Bytes;
    if (kind == sim::AccessKind::Write && storesAreMarked_[region.index]) return Nothing;
    if (kind == sim::AccessKind::Write) return allocation.written.isFull() ? Extent : Bytes;
    return allocation.missedCells.empty() ? Nothing : Bytes;
}

bool MemoryWatch::onBytes(const sim::Region& region, sim::AccessKind kind, std::int64_t first,
                          std::int64_t end) {
    if (region.kind != sim::RegionKind::Allocation) return true;
    Allocation& allocation = *allocations_[region.index];
    const ByteRange run{first, end};
    if (kind == sim::AccessKind::Read) {
        allocation.noteKernelRead(run);
        return allocation.defined.has(run);
    }
    allocation.noteKernelWrite(run);
    uses[region.index].written.cover(run);
    return true;
}

/// A cell that is partly written passes, since a struct is copied with its padding.
void MemoryWatch::checkRead(const sim::Access& access, const Allocation& allocation, int firstLane,
                            int count) {
    const int matrix = access.region->index;
    for (int lane = firstLane; lane < firstLane + count; ++lane) {
        const std::int64_t offset = access.offsets[lane];
        if (allocation.defined.hasAny({offset, offset + access.bytes})) continue;
        const ThreadNumber reader = threadAt(access.warp, lane);
        findings().add(FindingKind::UninitializedRead, access.line, matrix, reader, 1, [&] {
            const Matrix& in = prepared().matrices()[matrix];
            return UnwrittenRead{in.textOf(ElementIndex{offset >> in.elementShift()})};
        });
    }
}

void MemoryWatch::noteOutside(const sim::Access& access) {
    const sim::Region* region = access.region;
    // A GPU keeps the whole heap mapped.
    if (sim::HeapBlock::of(region) != nullptr) return;
    const int lane = std::countr_zero(access.outside);
    const std::int64_t offset = access.offsets[lane];
    if (region != nullptr && region->bytes > 0) {
        const std::int64_t slack =
            region->kind == sim::RegionKind::Shared ? maxSharedBytesPerBlock : gpuPageBytes;
        if (offset > -slack && offset < region->bytes + slack) return;
    }
    const ThreadNumber thread = threadAt(access.warp, lane);
    const std::int64_t count = stray.count + std::popcount(access.outside);
    if (thread < stray.thread)
        stray = {(region != nullptr ? region->address : 0) + offset, thread, access.line};
    stray.count = count;
}

void MemoryWatch::absorb(const MemoryWatch& other) {
    Check::absorb(other);
    for (std::size_t i = 0; i < uses.size(); ++i) {
        uses[i].read = uses[i].read || other.uses[i].read;
        uses[i].written.cover(other.uses[i].written);
    }
    const std::int64_t count = stray.count + other.stray.count;
    if (other.stray.thread < stray.thread) stray = other.stray;
    stray.count = count;
    misaligned = misaligned || other.misaligned;
}

}  // namespace gridlens::runtime
