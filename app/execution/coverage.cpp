#include "app/execution/coverage.h"

#include "app/execution/cell_runs.h"

namespace gridlens {

Coverage::Coverage(const PreparedLaunch& prepared, Purpose purpose)
    : prepared_(&prepared), purpose_(purpose) {
    for (const Buffer& buffer : prepared.launch().buffers) {
        const auto cells = buffer.cells();
        buffers_.push_back(
            {SparseBits(cells), SparseBits(cells), SparseBits(cells), SparseBits(cells)});
    }
}

void Coverage::onAccess(const sim::Access& access) {
    if (access.lanes == 0 || !access.region->isGlobal()) return;
    if (access.region->kind == sim::RegionKind::Heap) return;
    const int index = prepared_->matrixOf(access.region);
    const bool watched = index >= 0 && prepared_->matrices()[index].isOutput;
    wroteUnwatched_ = wroteUnwatched_ || (!watched && access.writes());
    if (index < 0) {
        wroteVariable_ = wroteVariable_ || access.writes();
        usedVariablePlainly_ = usedVariablePlainly_ || access.kind != sim::AccessKind::Atomic;
        return;
    }
    Bits& bits = buffers_[index];
    bits.loaded = bits.loaded || !access.writes();
    if (!watched && !access.writes()) return;

    const Matrix& matrix = prepared_->matrices()[index];
    const bool onlyAdds = purpose_ == Purpose::OrderOfBlocks &&
                          access.kind == sim::AccessKind::Atomic &&
                          !prepared_->program().atomicsNeedOrder;
    forEachCellRun(access, matrix, [&](std::int64_t first, std::int64_t count, int /*lane*/) {
        if (onlyAdds) return bits.added.set(first, count);
        if (access.writes()) bits.written.set(first, count, &bits.writtenTwice);
        if (access.kind != sim::AccessKind::Write) bits.read.set(first, count);
    });
    if (!access.writes()) return;
    bits.writeLine = std::max(bits.writeLine, access.line);
    bits.stored = bits.stored || access.kind == sim::AccessKind::Write;
    sim::forEachLane(access.repeats, [&](int lane) {
        bits.writtenTwice.set(access.offsets[lane] >> matrix.elementShift(), 1);
    });
}

sim::Detail Coverage::detailWanted(const sim::Region& region, sim::AccessKind kind) const {
    if (!region.isGlobal()) return sim::Detail::Nothing;
    if (purpose_ == Purpose::Checks) return sim::Detail::Requests;
    const int index = prepared_->matrixOf(&region);
    const bool isKept =
        index >= 0 && (kind == sim::AccessKind::Write || prepared_->matrices()[index].isOutput);
    return isKept ? sim::Detail::Bytes : sim::Detail::Nothing;
}

bool Coverage::onBytes(const sim::Region& region, sim::AccessKind kind, std::int64_t first,
                       std::int64_t end) {
    if (detailWanted(region, kind) != sim::Detail::Bytes) return true;
    const int shift = prepared_->matrices()[region.index].elementShift();
    Bits& bits = buffers_[region.index];
    (kind == sim::AccessKind::Write ? bits.written : bits.read)
        .set(first >> shift, ((end - 1) >> shift) - (first >> shift) + 1);
    return true;
}

bool Coverage::absorb(Coverage&& other) {
    wroteUnwatched_ = wroteUnwatched_ || other.wroteUnwatched_;
    wroteVariable_ = wroteVariable_ || other.wroteVariable_;
    usedVariablePlainly_ = usedVariablePlainly_ || other.usedVariablePlainly_;
    bool met = wroteUnwatched_;
    auto all = std::move(other).buffers_;
    for (std::size_t i = 0; i < buffers_.size(); ++i) {
        Bits& ours = buffers_[i];
        Bits& theirs = all[i];
        SparseBits common(ours.written.size());
        common.addCommon(ours.written, theirs.written);
        ours.writtenTwice.addCommon(common, common);
        common.addCommon(ours.written, theirs.read);
        common.addCommon(ours.read, theirs.written);
        for (const auto plain : {&Bits::written, &Bits::read}) {
            common.addCommon(ours.added, theirs.*plain);
            common.addCommon(ours.*plain, theirs.added);
        }
        met = met || common.any();
        ours.added.absorb(std::move(theirs.added));
        ours.written.absorb(std::move(theirs.written));
        ours.writtenTwice.absorb(std::move(theirs.writtenTwice));
        ours.read.absorb(std::move(theirs.read));
        ours.writeLine = std::max(ours.writeLine, theirs.writeLine);
        ours.stored = ours.stored || theirs.stored;
        ours.loaded = ours.loaded || theirs.loaded;
    }
    return met;
}

}  // namespace gridlens
