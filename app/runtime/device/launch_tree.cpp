#include "app/runtime/device/launch_tree.h"

#include <cstring>
#include <utility>

#include "app/runtime/device/device_facts.h"
#include "app/runtime/device/overheads.h"
#include "app/runtime/launch/launcher.h"
#include "app/runtime/unwritten.h"

namespace gridlens::runtime {
namespace {

constexpr int mostDepthOfLaunches = 10'000;
constexpr std::int64_t mostLaunchesInTree = 300'000;

/// One end of a copy that a kernel asks for.
struct DeviceRange {
    DeviceRange(DeviceHeap& heap, std::uint64_t address, std::int64_t bytes)
        : allocation(heap.at(address)), block(heap.ofKernels->blocks.blockNear(address)) {
        if (allocation == nullptr && block == nullptr) return;
        const auto offset = static_cast<std::int64_t>(
            address - (block != nullptr ? block->address : allocation->region.address));
        range = {offset, offset + bytes};
        if (offset >= 0 &&
            range.end <= (block != nullptr ? block->bytes : allocation->region.bytes))
            data = (block != nullptr ? block->data : allocation->data) + offset;
    }

    void markWritten() const {
        if (block != nullptr) {
            std::fill(block->written.begin() + range.first, block->written.begin() + range.end,
                      true);
            return;
        }
        allocation->defined.add(range);
        allocation->forgetContents();
        forgetMissedCells(*allocation, range);
    }

    Allocation* allocation;
    sim::HeapBlock* block;
    ByteRange range;
    std::byte* data = nullptr;  ///< Null if the range is not all inside global memory.
};

/// A thread of the parent that has a part in both touches and is not ordered before the launch.
std::optional<ThreadNumber> unorderedThread(const GridOutcome& parent, const Touch& own,
                                            const Touch& ofChild, const Moment& launch) {
    if (own.time < launch.gridBarrier || (parent.hasSignals && own.time < launch.time))
        return std::nullopt;
    const std::int64_t threads = parent.layout.block.count();
    const auto launcher = static_cast<std::int64_t>(launch.thread);
    const std::uint64_t skipped =
        (std::max(own.first, ofChild.first) - own.first) / own.bytesOfThread;
    auto thread = static_cast<std::int64_t>(static_cast<std::uint64_t>(own.thread) + skipped);
    if (thread / threads == launcher / threads) {
        const bool isInWarp = thread % threads / warpSize == launcher % threads / warpSize;
        if (own.time < launch.blockBarrier || (isInWarp && own.time < launch.warpBarrier))
            return std::nullopt;
    }
    if (thread == launcher && own.time < launch.time) {
        if (own.first + (skipped + 1) * own.bytesOfThread >= std::min(own.end, ofChild.end))
            return std::nullopt;
        ++thread;
    }
    return static_cast<ThreadNumber>(thread);
}

bool comesAfter(const ChildWork& later, const ChildWork& earlier, int indexOfEarlier) {
    const auto known = later.known.find(earlier.stream);
    return later.isTail || (known != later.known.end() && known->second >= indexOfEarlier);
}

bool setOneValue(const Touch& a, const Touch& b) {
    return a.value && a.value == b.value && a.first == b.first && a.end == b.end;
}

}  // namespace

void LaunchTree::run(GridOutcome root, const Stream& stream) {
    Node& top = nodes_[made_++];
    const Call call = root.call;
    adopt(top, std::move(root), 0);
    while (!ready_.empty() && runtime_.fault == cudaSuccess) {
        Node& next = nodes_.at(ready_.top().second);
        ready_.pop();
        runChild(next);
    }
    const double length = std::max(top.end, busyUntil_);
    joinTouches(top.touches);
    const streams::Work work =
        runtime_.enqueue(stream, {streams::Engine::Kernels, length, std::min(1.0, load_ / length)},
                         call, usesOf(top.touches));
    runtime_.timers.noteWork(work, call, true);
    for (const auto& [step, span] : steps_) {
        runtime_.recorder.update(step, {.stream = stream.number,
                                        .onGpu = {work.start + span.start, work.start + span.end}});
    }
}

void LaunchTree::runChild(Node& node) {
    ChildWork& work = node.work;
    start_ = std::max(node.ready, busyUntil_);
    running_ = &node;
    if (work.function == nullptr) return adopt(node, transfer(work), start_);
    std::vector<void*> arguments;
    for (const std::int64_t offset : work.function->optimised->program.parameterOffsets)
        arguments.push_back(work.parameters.data() + offset);
    const auto extent = [](Dim3 given) {
        return dim3(static_cast<unsigned>(given.x), static_cast<unsigned>(given.y),
                    static_cast<unsigned>(given.z));
    };
    launchChild(runtime_, *work.function,
                {.grid = extent(work.grid),
                 .block = extent(work.block),
                 .sharedBytes = static_cast<std::size_t>(work.sharedBytes),
                 .place = work.place,
                 .tree = this},
                arguments.data());
    adopt(node, std::exchange(outcome_, std::nullopt).value(), start_);
}

GridOutcome LaunchTree::transfer(const ChildWork& work) {
    const bool copies = work.kind == TimelineStep::Kind::Copy;
    const char* name = copies ? "cudaMemcpyAsync" : "cudaMemsetAsync";
    const DeviceRange to(runtime_.heap, work.to, work.bytes);
    const DeviceRange from(runtime_.heap, copies ? work.from : work.to, work.bytes);
    const auto regionOf = [this](const DeviceRange& end) {
        return end.allocation != nullptr
                   ? RegionOffset{runtime_.recorder.numberOf(*end.allocation), end.range.first}
                   : RegionOffset{};
    };
    GridOutcome outcome{
        .call = runtime_.recorder.add({.kind = work.kind,
                                       .call = name,
                                       .place = work.place,
                                       .to = regionOf(to),
                                       .from = copies ? regionOf(from) : RegionOffset{},
                                       .bytes = work.bytes}),
        .kernel = name};
    if (to.data == nullptr || from.data == nullptr) {
        runtime_.recorder.report(FindingKind::BadCopy, outcome.call,
                                 message("device.copy-outside", name, work.bytes));
        runtime_.anyLaunchFailed = true;
        return outcome;
    }
    const auto bytes = static_cast<std::uint64_t>(work.bytes);
    if (copies) {
        std::memmove(to.data, from.data, bytes);
        outcome.touches.push_back({work.from, work.from + bytes, sim::AccessKind::Read});
        if (from.allocation != nullptr) from.allocation->used.add(from.range);
    } else {
        std::memset(to.data, static_cast<int>(work.from), bytes);
    }
    to.markWritten();
    outcome.touches.push_back({work.to, work.to + bytes, sim::AccessKind::Write});
    outcome.demand =
        runtime_.times.ofFill(copies ? 2 * work.bytes : work.bytes, work.to - to.range.first);
    return outcome;
}

void LaunchTree::adopt(Node& node, GridOutcome outcome, double start) {
    const double load = outcome.demand.microseconds * outcome.demand.share;
    load_ += load;
    busyUntil_ = start + std::max(load, deviceOverhead::betweenChildren);
    node.end = start + outcome.demand.microseconds;
    if (node.parent != nullptr && outcome.call.step >= 0)
        steps_.emplace_back(outcome.call.step, TimeSpan{start, node.end});
    const bool mayRace = !std::ranges::all_of(outcome.children, &ChildWork::isTail);
    for (const Touch& touch : std::exchange(outcome.touches, {})) {
        if (mayRace) node.earlier.add(touch);
        if (sim::Heap::isInWindow(touch.first) || node.work.kind != TimelineStep::Kind::Launch)
            node.touches.push_back(touch);
    }
    for (const MemoryUse& use : std::exchange(outcome.uses, {})) {
        for (const ByteRange run : use.runs) {
            const std::uint64_t address = use.allocation->region.address;
            Touch& touch =
                node.touches.emplace_back(Touch{address + run.first, address + run.end, use.kind});
            if (use.kind != sim::AccessKind::Write || run.end - run.first > 8) continue;
            std::memcpy(&touch.value.emplace(), use.allocation->data + run.first,
                        run.end - run.first);
        }
    }
    node.outcome = std::move(outcome);
    addChildren(node);
    if (node.unfinished == 0) complete(node);
}

void LaunchTree::checkLimits(const Node& node, const std::vector<ChildWork>& all) {
    const Call first{all.front().place, node.outcome.call.step};
    if (node.depth == mostDepthOfLaunches || made_ + std::ssize(all) > mostLaunchesInTree) {
        runtime_.recorder.report(FindingKind::StepLimit, first,
                                 message("device.endless-launches", made_, node.depth));
        runtime_.abandon();
    }
    // On an H200 the children of one thread ended as fast as it made them.
    const bool isOneThread = std::ranges::all_of(all, [&all](const ChildWork& child) {
        return child.made.thread == all.front().made.thread;
    });
    const std::size_t room = deviceLimit(cudaLimitDevRuntimePendingLaunchCount);
    if (all.size() > room && !isOneThread) {
        runtime_.recorder.report(
            FindingKind::InvalidLaunch, first,
            message("device.pending-launches", node.outcome.kernel, all.size(), room), false);
    }
}

void LaunchTree::addChildren(Node& node) {
    std::vector<ChildWork> all = std::move(node.outcome.children);
    if (all.empty()) return;
    checkLimits(node, all);
    const double ready = node.end + deviceOverhead::afterParent +
                         (node.parent == nullptr ? deviceOverhead::firstChild : 0);
    std::vector<int> others;
    for (int index = 0; index < std::ssize(all); ++index) {
        if (!all[index].isTail) others.push_back(index);
    }
    if (const auto tail = std::ranges::find_if(all, &ChildWork::isTail); tail != all.end())
        tail->waitsFor = others;
    for (int index = 0; index < std::ssize(all); ++index) {
        const bool isTail = all[index].isTail;
        node.children.push_back(made_);
        nodes_[made_++] = {.work = std::move(all[index]),
                           .parent = &node,
                           .index = index,
                           .depth = node.depth + 1,
                           .unfinishedAncestors = node.unfinishedAncestors + (isTail ? 0 : 1),
                           .ready = ready};
    }
    node.unfinished = static_cast<int>(all.size());
    for (const std::int64_t number : node.children) {
        Node& child = nodes_.at(number);
        for (const int earlier : child.work.waitsFor)
            nodes_.at(node.children.at(earlier)).followers.push_back(&child);
        child.waits = static_cast<int>(child.work.waitsFor.size());
        if (child.waits == 0) ready_.emplace(child.ready, number);
    }
}

void LaunchTree::complete(Node& ended) {
    for (Node* node = &ended; node->parent != nullptr; node = node->parent) {
        Node& parent = *node->parent;
        for (const std::int64_t child : std::exchange(node->children, {})) nodes_.erase(child);
        node->earlier = {};
        joinTouches(node->touches);
        if (!node->work.isTail) findRaces(parent, *node);
        parent.touches.insert(parent.touches.end(), node->touches.begin(), node->touches.end());
        node->touches = std::vector<Touch>();
        if (parent.touches.size() > 1 << 18) joinTouches(parent.touches);
        for (Node* follower : node->followers) {
            follower->ready = std::max(follower->ready, node->end + deviceOverhead::afterSibling);
            if (--follower->waits == 0)
                ready_.emplace(follower->ready, parent.children[follower->index]);
        }
        parent.end = std::max(parent.end, node->end);
        if (--parent.unfinished > 0) return;
    }
}

void LaunchTree::findRaces(Node& parent, const Node& child) {
    for (const Touch& touch : child.touches) {
        const Touch* other = parent.earlier.findRace(touch, [&](const Touch& earlier) {
            if (earlier.child < 0)
                return unorderedThread(parent.outcome, earlier, touch, child.work.made).has_value();
            return !comesAfter(child.work, nodes_.at(parent.children[earlier.child]).work,
                               earlier.child);
        });
        if (other == nullptr) continue;
        reportRace(parent, child, touch, *other);
        if (!setOneValue(touch, *other)) break;
    }
    for (Touch touch : child.touches) {
        touch.child = child.index;
        if (parent.unfinished > 1) parent.earlier.add(touch);
    }
}

void LaunchTree::reportRace(const Node& parent, const Node& child, const Touch& own,
                            const Touch& other) {
    const std::uint64_t first = std::max(own.first, other.first);
    const std::string& kernel = child.outcome.kernel;
    const Call& call = child.outcome.call;
    if (other.child >= 0) {
        const Node& sibling = nodes_.at(parent.children[other.child]);
        const bool isFlag = setOneValue(own, other);
        return runtime_.recorder.report(
            FindingKind::GlobalRace, call,
            message(isFlag ? "device.children-set-flag" : "device.children-race", kernel,
                    cellAt(first), sibling.outcome.kernel, sibling.work.place.line),
            !isFlag);
    }
    const ThreadNumber guilty =
        unorderedThread(parent.outcome, other, own, child.work.made).value();
    const auto lanes =
        static_cast<std::uint64_t>(guilty) - static_cast<std::uint64_t>(other.thread);
    const std::string cell = cellAt(std::max(first, other.first + lanes * other.bytesOfThread));
    const auto [thread, block] = parent.outcome.layout.placeTexts(guilty);
    const std::int64_t threads = parent.outcome.layout.block.count();
    const bool isInBlock = static_cast<std::int64_t>(guilty) / threads ==
                           static_cast<std::int64_t>(child.work.made.thread) / threads;
    const bool readsResult = other.kind == sim::AccessKind::Read;
    const bool isTooLate = other.time > child.work.made.time &&
                           (guilty == child.work.made.thread || other.line > child.work.place.line);
    runtime_.recorder.report(FindingKind::GlobalRace, call,
                             message(isTooLate && readsResult ? "device.parent-reads-result"
                                     : !isInBlock             ? "device.other-block-races"
                                     : isTooLate              ? "device.parent-writes-late"
                                                              : "device.launch-lacks-barrier",
                                     kernel, cell, thread, block, other.line));
}

std::string LaunchTree::cellAt(std::uint64_t address) {
    if (Allocation* allocation = runtime_.heap.at(address)) {
        const std::uint64_t cell = (address - allocation->region.address) / allocation->cellBytes;
        const bool isScalar =
            allocation->region.bytes == allocation->cellBytes && !allocation->region.symbol.empty();
        return runtime_.recorder.nameOf(*allocation) +
               (isScalar ? "" : "[" + std::to_string(cell) + "]");
    }
    return "heap";
}

std::vector<MemoryUse> LaunchTree::usesOf(const std::vector<Touch>& touches) {
    std::vector<MemoryUse> uses;
    for (const Touch& touch : touches) {
        Allocation* allocation = runtime_.heap.at(touch.first);
        if (allocation == nullptr) continue;
        if (uses.empty() || uses.back().allocation != allocation || uses.back().kind != touch.kind)
            uses.push_back({allocation, touch.kind});
        const auto offset = static_cast<std::int64_t>(touch.first - allocation->region.address);
        uses.back().add({offset, offset + static_cast<std::int64_t>(touch.end - touch.first)});
    }
    return uses;
}

}  // namespace gridlens::runtime
