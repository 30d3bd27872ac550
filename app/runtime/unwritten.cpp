#include "app/runtime/unwritten.h"

#include <utility>

#include "app/checks/unwritten_check.h"
#include "app/execution/kernel_traits.h"

namespace gridlens::runtime {
namespace {

constexpr std::int64_t stepsForTrial = 2'000'000;
constexpr std::size_t mostRunsKept = 4096;
constexpr std::int64_t mostBytesHeld = 1 << 20;
constexpr std::size_t mostMissedCells = 64;

/// What a few blocks did.
class Trial : public sim::Observer {
public:
    explicit Trial(const Launch& launch)
        : stores(launch.buffers.size()), storedBytes(stores.size()), readBytes(stores.size()) {}

    void onBlockStart(BlockIndex /*block*/) override { strayed_ = {}; }

    /// A thread that has gone out of bounds was never meant to run, so its stores do not count.
    void onAccess(const sim::Access& access) override {
        overran = overran || access.outside != 0;
        const sim::Mask lanes = access.lanes & ~(strayed_.at(access.warp) |= access.outside);
        if (lanes == 0 || access.region->kind != sim::RegionKind::Allocation) return;
        if (access.kind == sim::AccessKind::Read) {
            reads = true;
            readBytes[access.region->index] += std::int64_t{std::popcount(lanes)} * access.bytes;
        }
        if (access.kind != sim::AccessKind::Write) return;
        auto& runs = stores[access.region->index];
        sim::forEachLane(lanes & ~access.repeats, [&](int lane) {
            const ByteRange cell{access.offsets[lane], access.offsets[lane] + access.bytes};
            storedBytes[access.region->index] += access.bytes;
            if (!runs.empty() && runs.back().end == cell.first) {
                runs.back().end = cell.end;
            } else if (runs.size() < mostRunsKept) {
                runs.push_back(cell);
            }
        });
    }

    std::vector<std::vector<ByteRange>> stores;  ///< By buffer.
    std::vector<std::int64_t> storedBytes;
    std::vector<std::int64_t> readBytes;
    bool reads = false;
    bool overran = false;  ///< It has no guard, so its stores may be unintended.

private:
    std::array<sim::Mask, maxThreadsPerBlock / warpSize> strayed_{};
};

/// Runs what one more step along an axis would add: more blocks, or more threads for a kernel that
/// knows only its own block.
std::optional<Trial> tryLarger(const PreparedLaunch& prepared, const Function& function, int axis,
                               bool growsBlock) {
    Launch larger = prepared.launch();
    larger.stepBudget = stepsForTrial;
    const std::int64_t added = growsBlock ? 0 : larger.grid[axis]++;
    if (growsBlock) larger.block[axis] *= 2;
    if (brokenLimit(larger.grid, larger.block) || larger.threads() > maxThreadsPerLaunch)
        return std::nullopt;
    const PreparedLaunch trialLaunch(larger, function.debug);
    Trial trial(larger);
    std::optional<BlockIndex> last;
    // A guard may stop every thread at either edge.
    for (const int halves : {0, 1, 2}) {
        const auto on = [&](int which) {
            return which == axis ? added : (larger.grid[which] - 1) * halves / 2;
        };
        const BlockIndex block{on(0), on(1), on(2)};
        if (std::exchange(last, block) != block) trialLaunch.replay(block, {&trial});
    }
    return trial;
}

Message describeMissedCells(const Launch& launch, int buffer, const std::vector<Finding>& findings,
                            bool growsBlock, const Allocation& allocation) {
    const std::string& name = launch.buffers[buffer].name;
    if (growsBlock) return message("program.short-block", name, launch.block);
    for (const Finding& finding : findings) {
        // That finding gives the right grid size, but it would count a pitch's padding as columns.
        if (finding.kind == FindingKind::NeverWritten && finding.matrix == buffer &&
            finding.isError && allocation.region.pitched == Dim3{})
            return describe(finding);
    }
    return message("program.short-grid", name, launch.grid, launch.block);
}

struct Gap {
    std::int64_t first = -1;
    std::int64_t bytes = 0;
};

/// The bytes of a range that were used, and are not in `filled`. Runs that `isMeant` are left out.
Gap gapIn(const Allocation& allocation, const ByteSet& filled, ByteRange range,
          bool (*isMeant)(const Allocation&, ByteRange) = nullptr) {
    Gap gap;
    const auto add = [&](ByteRange run) {
        if (isMeant != nullptr && isMeant(allocation, run)) return;
        if (gap.bytes == 0) gap.first = run.first;
        gap.bytes += run.end - run.first;
    };
    filled.eachRun(false, range, [&](ByteRange run) {
        allocation.hostCanUse() ? add(run) : allocation.used.eachRun(true, run, add);
    });
    return gap;
}

/// Some fields of a struct, or cells that the program cleared so that they would hold a value.
bool isLeftOnPurpose(const Allocation& allocation, ByteRange run) {
    if (run.end - run.first < allocation.structBytes) return true;
    if (!allocation.defined.has(run)) return false;
    const bool wasSet = !allocation.wasFilledByCopy && !allocation.hostCanUse();
    return wasSet || std::all_of(allocation.data + run.first, allocation.data + run.end,
                                 [](std::byte byte) { return byte == std::byte{0}; });
}

void reportUnreadTail(Recorder& recorder, const Allocation& allocation) {
    for (const MissedCells& missed : allocation.missedCells) {
        if (missed.areUnread && !allocation.used.hasAny(missed.cells.front()) &&
            !allocation.written.hasAny(allocation.whole()))
            return recorder.report(FindingKind::NeverRead, missed.launch, missed.description,
                                   false);
    }
}

/// Whether kernels should write all of it. If it held data and its first cell was not written, the
/// unwritten cells are probably a border that keeps its values.
bool isMeantToBeFilled(const Allocation& allocation) {
    if (!allocation.fullWriter || (allocation.wasReadByKernel && !allocation.isUpdatedInPlace))
        return false;
    return allocation.written.has({0, 1}) ||
           (!allocation.wasFilledByCopy && !allocation.wasReadByKernel);
}

/// A result that another launch replaces before anything uses it, as a warm-up's is, may be short.
void forgetDiscardedResults(Allocation& allocation, std::int64_t firstStore) {
    if (allocation.hostCanUse() || allocation.used.hasAny(allocation.whole())) return;
    std::erase_if(allocation.missedCells, [firstStore](const MissedCells& missed) {
        return missed.firstStore == firstStore;
    });
}

std::vector<std::byte> heldIn(const Allocation& allocation, const std::vector<ByteRange>& cells) {
    std::vector<std::byte> held;
    if (!allocation.hostCanUse()) return held;
    for (const ByteRange run : cells) {
        if (std::ssize(held) + run.end - run.first > mostBytesHeld) return {};
        held.insert(held.end(), allocation.data + run.first, allocation.data + run.end);
    }
    return held;
}

/// The host and a kernel may each work on a part of managed memory.
bool hostDidTheRest(const Allocation& allocation, const MissedCells& missed) {
    if (missed.held.empty()) return false;
    bool changed = false;
    const std::byte* held = missed.held.data();
    for (const ByteRange cells : missed.cells) {
        allocation.written.eachRun(false, cells, [&](ByteRange run) {
            changed = changed || !std::equal(allocation.data + run.first, allocation.data + run.end,
                                             held + (run.first - cells.first));
        });
        held += cells.end - cells.first;
    }
    return changed;
}

bool reportMissedCells(Recorder& recorder, const Allocation& allocation) {
    for (const MissedCells& missed : allocation.missedCells) {
        const auto isStillUnwritten = [&](ByteRange cells) {
            return gapIn(allocation, allocation.written, cells).bytes > 0;
        };
        if (missed.areUnread || std::ranges::none_of(missed.cells, isStillUnwritten) ||
            hostDidTheRest(allocation, missed))
            continue;
        const Gap gap = gapIn(allocation, allocation.written, allocation.whole());
        recorder.report(FindingKind::NeverWritten, missed.launch, missed.description, true,
                        divideRoundingUp(gap.bytes, allocation.cellBytes));
        return true;
    }
    return false;
}

}  // namespace

void recordMissedCells(const PreparedLaunch& prepared, const Function& function,
                       std::span<Allocation* const> allocations,
                       const std::vector<Finding>& findings, const Call& call, bool isChild) {
    const Launch& launch = prepared.launch();
    const KernelTraits traits = traitsOf(function.optimised->program);
    Trial first(launch);
    prepared.replay({}, {&first});
    const auto isSumPerBlock = [&](int buffer) {
        return launch.block.count() > 1 &&
               first.storedBytes[buffer] <= launch.buffers[buffer].type.bytes;
    };
    for (int buffer = 0; buffer < std::ssize(allocations); ++buffer) {
        allocations[buffer]->structBytes =
            std::max(allocations[buffer]->structBytes, structBytesOf(prepared, buffer));
        if (first.readBytes[buffer] == 0 && !first.stores[buffer].empty())
            forgetDiscardedResults(*allocations[buffer], first.stores[buffer].front().first);
        if (traits.scatters && first.storedBytes[buffer] > 0)
            allocations[buffer]->mayHaveGaps = true;
        if (traits.storesDependOnData || isSumPerBlock(buffer) || first.storedBytes[buffer] == 0)
            continue;
        allocations[buffer]->fullWriter = call;
        allocations[buffer]->isUpdatedInPlace =
            first.readBytes[buffer] == first.storedBytes[buffer];
    }
    // A kernel that launches itself takes less of the data each time, or builds a tree with gaps.
    if ((isChild || traits.scatters) && function.optimised->program.features.runtimeLine) return;
    for (int axis = 0; axis < 3; ++axis) {
        const bool growsBlock = !traits.readsBlockIndex.at(axis);
        if (growsBlock &&
            (!traits.readsThreadIndex.at(axis) || function.optimised->program.sharedBytes > 0))
            continue;
        const auto trial = tryLarger(prepared, function, axis, growsBlock);
        // An extra block that reads no input would only write an empty partial sum.
        if (!trial || (first.reads && !trial->reads) || (growsBlock && trial->overran)) continue;
        for (int buffer = 0; buffer < std::ssize(allocations); ++buffer) {
            Allocation& allocation = *allocations[buffer];
            if (trial->stores[buffer].empty() || allocation.missedCells.size() == mostMissedCells)
                continue;
            if (isSumPerBlock(buffer) && (trial->overran || traits.readsGridSize)) continue;
            // A kernel with no guard that skips the first cells probably means to skip the last.
            const auto& own = first.stores[buffer];
            if (trial->overran && std::ranges::count(own, 0, &ByteRange::first) == 0) continue;
            allocation.missedCells.push_back(
                {call, trial->stores[buffer],
                 describeMissedCells(launch, buffer, findings, growsBlock, allocation), false,
                 own.empty() ? -1 : own.front().first, heldIn(allocation, trial->stores[buffer])});
        }
    }
}

void recordUnreadTails(Recorder& recorder, const LaunchRecord& launch,
                       std::span<Allocation* const> allocations,
                       const std::vector<Finding>& findings, const Call& call) {
    for (const Finding& finding : findings) {
        const auto* tail = finding.as<UnreadTail>();
        if (tail == nullptr) continue;
        Allocation& input = *allocations[finding.matrix];
        if (input.wasLaunchedOn || !input.defined.has(input.whole()) ||
            input.region.pitched != Dim3{} || !input.region.symbol.empty())
            continue;
        const Call read{recorder.placeOf({callStack(), launch.unit, launch.entry}, finding.line),
                        call.step};
        input.missedCells.push_back({finding.line > 0 ? read : call,
                                     {{tail->read * input.cellBytes, input.region.bytes}},
                                     describe(finding),
                                     true});
    }
}

void forgetMissedCells(Allocation& allocation, ByteRange range) {
    const auto isReplaced = [&](ByteRange cells) {
        return cells.first >= range.first && cells.end <= range.end &&
               !allocation.used.hasAny(cells);
    };
    std::erase_if(allocation.missedCells, [&](const MissedCells& missed) {
        return !missed.areUnread && !allocation.hostCanUse() &&
               std::ranges::all_of(missed.cells, isReplaced);
    });
}

void judgeUnwritten(Runtime& runtime, Allocation& allocation) {
    Recorder& recorder = runtime.recorder;
    // A launch that failed has a finding of its own, and leaves its results unwritten.
    if (runtime.anyLaunchFailed || reportMissedCells(recorder, allocation)) return;
    reportUnreadTail(recorder, allocation);
    if (allocation.blankFetch && !allocation.wasFetched) {
        const std::string name = recorder.nameOf(allocation);
        const bool isEarly = allocation.written.hasAny(allocation.whole());
        recorder.report(FindingKind::NeverWritten, *allocation.blankFetch,
                        isEarly ? message("program.fetched-too-early", name)
                                : message("program.fetched-blank", name),
                        runtime.anyLaunchRan);
        return;
    }
    const bool isResult = isMeantToBeFilled(allocation);
    if (!isResult && (allocation.hostCanUse() || !allocation.firstFetch || allocation.mayHaveGaps))
        return;
    const Gap gap = gapIn(allocation, isResult ? allocation.written : allocation.defined,
                          allocation.whole(), isLeftOnPurpose);
    if (gap.bytes == 0) return;
    const std::int64_t cells = divideRoundingUp(gap.bytes, allocation.cellBytes);
    recorder.report(FindingKind::NeverWritten,
                    allocation.firstFetch ? *allocation.firstFetch : *allocation.fullWriter,
                    message("program.left-unwritten", cells, recorder.nameOf(allocation),
                            gap.first / allocation.cellBytes),
                    false, cells);
}

}  // namespace gridlens::runtime
