#include "app/runtime/launch/footprint_watch.h"

namespace gridlens::runtime {
namespace {

constexpr std::size_t accessKinds = 3;

std::size_t placeOf(int allocation, sim::AccessKind kind) {
    return accessKinds * allocation + static_cast<std::size_t>(kind);
}

}  // namespace

FootprintWatch::FootprintWatch(std::span<Allocation* const> allocations)
    : allocations_(allocations),
      footprints_(std::make_shared<std::deque<Footprint>>()),
      spans_(accessKinds * allocations.size()) {
    for (std::size_t i = 0; i < spans_.size(); ++i)
        footprints_->emplace_back(allocations[i / accessKinds]->region.bytes);
}

int FootprintWatch::allocationOf(const sim::Region& region) const {
    if (region.kind == sim::RegionKind::Allocation) return region.index;
    if (region.kind != sim::RegionKind::Constant) return -1;
    const auto found = std::ranges::find_if(allocations_, [&region](const Allocation* each) {
        return each->region.address == region.address && each->region.bytes == region.bytes;
    });
    return found == allocations_.end() ? -1 : static_cast<int>(found - allocations_.begin());
}

void FootprintWatch::onAccess(const sim::Access& access) {
    const int allocation = access.lanes == 0 ? -1 : allocationOf(*access.region);
    if (allocation < 0) return;
    // Scattered lanes mostly fall on bytes that are all marked already.
    const std::size_t at = placeOf(allocation, access.kind);
    const auto span = std::make_from_tuple<ByteRange>(access.extent());
    if (!spans_[at].isEmpty() && (*footprints_)[at].bytes.plainlyHas(span))
        return spans_[at].cover(span);
    access.forEachRun([&](int lane, int count) {
        onBytes(*access.region, access.kind, access.offsets[lane],
                access.offsets[lane] + std::int64_t{count} * access.bytes);
    });
}

sim::Detail FootprintWatch::detailWanted(const sim::Region& region,
                                         sim::AccessKind /*kind*/) const {
    return allocationOf(region) < 0 ? sim::Detail::Nothing : sim::Detail::Bytes;
}

bool FootprintWatch::onBytes(const sim::Region& region, sim::AccessKind kind, std::int64_t first,
                             std::int64_t end) {
    const int allocation = allocationOf(region);
    if (allocation < 0) return true;
    const std::size_t at = placeOf(allocation, kind);
    Footprint& footprint = (*footprints_)[at];
    if (spans_[at].isEmpty())
        std::call_once(footprint.prepared, [&] { footprint.bytes.prepare(); });
    footprint.bytes.mark({first, end});
    spans_[at].cover({first, end});
    return true;
}

void FootprintWatch::absorb(const FootprintWatch& other) {
    for (std::size_t i = 0; i < spans_.size(); ++i) spans_[i].cover(other.spans_[i]);
}

std::vector<MemoryUse> FootprintWatch::uses() const {
    std::vector<MemoryUse> all;
    for (std::size_t i = 0; i < spans_.size(); ++i) {
        if (spans_[i].isEmpty()) continue;
        MemoryUse use{allocations_[i / accessKinds], static_cast<sim::AccessKind>(i % accessKinds)};
        (*footprints_)[i].bytes.eachRun(true, spans_[i], [&use](ByteRange run) { use.add(run); });
        all.push_back(std::move(use));
    }
    return all;
}

}  // namespace gridlens::runtime
