#include "app/runtime/launch/reach.h"

#include <cstring>
#include <set>
#include <utility>

#include "app/system/address_space.h"

namespace gridlens::runtime {
namespace {

/// A pointer may sit a little outside its array, as for indices that start at 1.
constexpr std::int64_t slack = 1 << 20;
/// Unless its type or this much of its start shows pointers, the rest of a region is not searched.
constexpr std::int64_t bytesSampled = 16 << 10;

std::vector<std::uint64_t> pointersIn(DeviceHeap& heap, std::span<const std::byte> bytes,
                                      bool toHostToo) {
    std::vector<std::uint64_t> pointers;
    for (std::size_t at = 0; at + 8 <= bytes.size(); at += 8) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes.data() + at, sizeof word);
        const bool isOurs = DeviceHeap::isInWindow(word);
        if ((isOurs || toHostToo) && heap.at(word, isOurs ? slack : 0) != nullptr)
            pointers.push_back(word);
        if (sim::Heap::isInWindow(word) && heap.ofKernels->blocks.blockNear(word) != nullptr)
            pointers.push_back(word);
    }
    return pointers;
}

}  // namespace

void catchUpWithHost(Allocation& allocation) {
    allocation.forgetContents();
    if (allocation.wasLaunchedOn) allocation.defined.add(allocation.whole());
    if (allocation.defined.isFull()) return;
    using addressSpace::pageBytes;
    const auto touched =
        addressSpace::touchedPages(allocation.region.address, allocation.region.bytes);
    if (std::ranges::count(touched, false) == 0) return allocation.defined.add(allocation.whole());
    for (std::int64_t page = 0; page < std::ssize(touched); ++page) {
        if (touched[page])
            allocation.defined.add(
                {page * pageBytes, std::min(allocation.region.bytes, (page + 1) * pageBytes)});
    }
}

std::vector<Allocation*> reachOf(DeviceHeap& heap, const Function& function,
                                 const LaunchRecord& launch, HostGuard::Opened& opened) {
    std::vector<Allocation*> reached;
    std::set<Allocation*> seen;
    const auto add = [&](Allocation* allocation) {
        if (allocation != nullptr && seen.insert(allocation).second) reached.push_back(allocation);
    };
    bool reachesHeap = false;
    const auto follow = [&](std::uint64_t pointer) {
        add(heap.at(pointer, DeviceHeap::isInWindow(pointer) ? slack : 0));
        if (!sim::Heap::isInWindow(pointer) || std::exchange(reachesHeap, true)) return;
        for (const auto held : heap.ofKernels->pointersHeld) add(heap.at(held));
    };
    for (const auto& argument : launch.arguments) {
        for (const auto pointer : pointersIn(heap, argument, true)) follow(pointer);
    }
    std::ranges::for_each(function.variables, add);
    for (std::size_t i = 0; i < reached.size(); ++i) {
        Allocation& allocation = *reached[i];
        if (allocation.hostCanUse()) {
            const auto first = static_cast<std::int64_t>(allocation.region.address);
            opened.open({first, first + allocation.region.bytes});
            catchUpWithHost(allocation);
        }
        if (!allocation.pointersHeld ||
            (function.followsPointers && allocation.pointersHeld->empty())) {
            const std::span<const std::byte> bytes(allocation.data, allocation.region.bytes);
            allocation.pointersHeld =
                pointersIn(heap, bytes.first(std::min(std::ssize(bytes), bytesSampled)), false);
            if (function.followsPointers || !allocation.pointersHeld->empty())
                allocation.pointersHeld = pointersIn(heap, bytes, false);
        }
        for (const auto pointer : *allocation.pointersHeld) follow(pointer);
    }
    std::ranges::stable_partition(
        reached, [](const Allocation* allocation) { return !allocation->region.isConstant(); });
    return reached;
}

}  // namespace gridlens::runtime
