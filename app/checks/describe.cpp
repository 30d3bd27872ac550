#include <fmt/format.h>

#include <cmath>

#include "app/checks/finding.h"

namespace gridlens {
namespace {

constexpr int fragmentRowAlignment = 16;

/// Has one operator for each type of detail. The cause may choose a more exact wording.
class Describer {
public:
    explicit Describer(const Finding& finding) : finding_(finding) {
        std::tie(thread_, block_) = finding.launch.placeTexts(finding.thread);
    }

    Message operator()(const Message& worded) const { return worded; }

    Message operator()(const BadPointer& pointer) const {
        constexpr std::uint64_t nearNull = 1 << 24;
        if (pointer.address < nearNull)
            return message("finding.null-pointer", thread_, block_, pointer.address);
        return message("finding.wild-pointer", thread_, block_,
                       fmt::format("{:#x}", pointer.address));
    }

    Message operator()(const MisalignedAccess& access) const {
        const auto& [array, offset, bytes, cellBytes, isFragment] = access;
        if (isFragment)
            return message("finding.misaligned-fragment", thread_, block_, array, firstCell(),
                           std::max(1, fragmentRowAlignment / cellBytes));
        if (bytes <= cellBytes)
            return message("finding.misaligned", thread_, block_, array, offset, bytes);
        return message("finding.misaligned-vector", thread_, block_, array, firstCell(),
                       bytes / cellBytes, offset, bytes);
    }

    Message operator()(const LocalOverrun& local) const {
        return message(local.cell.empty() ? "finding.local-overrun" : "finding.local-cell", thread_,
                       block_, local.cell, local.first, local.last);
    }

    Message operator()(const ConstantWrite& write) const {
        return message("finding.constant-write", thread_, block_, write.variable);
    }

    Message operator()(const Overrun& overrun) const {
        const auto& [array, kind, side, index, cells, lastSharedCell] = overrun;
        const bool reads = kind == sim::AccessKind::Read;
        if (side == Overrun::Side::BeforeStart)
            return message("finding.before-start", thread_, block_, array, index);
        if (side == Overrun::Side::Wrapped)
            return message("finding.unsigned-wraps", thread_, block_, array, index,
                           static_cast<std::int32_t>(index));
        if (const auto* few = cause<FewSharedBytes>())
            return message(
                few->bytes == 0 ? "finding.no-dynamic-shared" : "finding.little-dynamic-shared",
                thread_, block_, array, index, few->bytes, cells, few->cellBytes);
        if (!lastSharedCell.empty())
            return message("finding.shared-past-end", thread_, block_, array, index, cells,
                           lastSharedCell, finding_.launch.block);
        if (const auto* spare = cause<SpareThread>())
            return message(reads ? "finding.spare-thread-reads" : "finding.spare-thread-writes",
                           thread_, block_, array, index, cells - 1, spare->covered, spare->length,
                           spare->lengthName, std::string(1, "xyz"[spare->axis]));
        if (const auto* rows = cause<WrongRowIndex>())
            return message(reads ? "finding.read-past-rows" : "finding.write-past-rows", thread_,
                           block_, array, index, cells - 1, rows->shape.y, rows->shape.x);
        return message(reads ? "finding.read-past-end" : "finding.write-past-end", thread_, block_,
                       array, index, cells - 1);
    }

    Message operator()(const DifferentBarriers& split) const {
        return message("finding.different-barriers", thread_, block_, finding_.line,
                       finding_.launch.placeTexts(split.other).first, split.otherLine);
    }

    Message operator()(const ExitBeforeBarrier& exit) const {
        return message("finding.exit-before-barrier", block_, exit.threads,
                       finding_.launch.block.count(), thread_);
    }

    Message operator()(const UnwrittenRead& read) const {
        return message(
            read.isShared ? "finding.uninitialized-shared" : "finding.uninitialized-read", thread_,
            block_, read.cell);
    }

    Message operator()(const UnfinishedCopy& copy) const {
        return message(copy.isWrite ? "finding.write-during-copy" : "finding.read-during-copy",
                       thread_, block_, copy.cell, finding_.launch.placeTexts(copy.copier).first,
                       copy.copyLine);
    }

    Message operator()(const Race& race) const {
        using enum Race::Writes;
        using enum Race::Read;
        const auto [writer, writerBlock] = finding_.launch.placeTexts(race.write.thread);
        const auto [other, otherBlock] = finding_.launch.placeTexts(race.other.thread);
        if (const auto* fence = std::get_if<Race::Fence>(&race.pattern)) {
            return message(*fence == Race::Fence::BeforeRelease ? "finding.no-fence"
                           : *fence == Race::Fence::DeviceWide  ? "finding.block-fence"
                                                                : "finding.no-second-fence",
                           writer, writerBlock, race.cell, race.write.line, other, otherBlock,
                           race.other.line);
        }
        if (race.meetsAtomic && !race.is(SameValue)) {
            return message(std::holds_alternative<Race::Read>(race.pattern)
                               ? "finding.read-among-atomics"
                               : "finding.store-among-atomics",
                           other, otherBlock, race.cell, race.other.line, writer, writerBlock,
                           race.write.line);
        }
        if (const auto* read = std::get_if<Race::Read>(&race.pattern)) {
            if (*read == SameWarp)
                return message("finding.race-in-warp", writer, writerBlock, race.cell,
                               race.write.line, other, race.other.line,
                               race.lastLine > finding_.line
                                   ? message("finding.lines", finding_.line, race.lastLine)
                                   : message("finding.line", finding_.line));
            return message(cause<OtherFinding>() != nullptr ? "finding.stale-read"
                           : *read == OtherBlock            ? "finding.race-between-blocks"
                           : *read == SameLine              ? "finding.race-on-one-line"
                           : *read == AfterWrite            ? "finding.read-too-early"
                                                            : "finding.overwritten-too-early",
                           writer, writerBlock, race.cell, race.write.line, other, race.other.line,
                           otherBlock);
        }
        if (const auto* spare = cause<SpareThread>())
            return message("finding.wraps-into-next-row", writer, writerBlock, other, otherBlock,
                           race.cell, finding_.launch.placeTexts(spare->thread).first,
                           spare->covered, spare->length, spare->lengthName);
        return message(race.is(SameValue)    ? "finding.same-value"
                       : race.is(LostUpdate) ? "finding.lost-update"
                       : race.is(TwoLines)   ? "finding.writes-in-block"
                       : race.is(Shared)     ? "finding.shared-conflict"
                                             : "finding.write-conflict",
                       writer, writerBlock, other, otherBlock, race.cell, race.write.line,
                       race.other.line);
    }

    Message operator()(const UnwrittenCells& cells) const {
        if (const auto* grid = cause<ShortGrid>()) return describeShortGrid(cells, *grid);
        const auto* other = cause<OtherFinding>();
        return message(other == nullptr
                           ? (finding_.isError ? "finding.never-written" : "finding.left-unwritten")
                       : *other == OtherFinding::WriteConflict ? "finding.unwritten-by-collisions"
                                                               : "finding.unwritten-by-faults",
                       finding_.count, cells.shape.count(), cells.array, firstCellIn(cells.shape));
    }

    Message operator()(const WrongCells& cells) const {
        return message("finding.wrong-result", thread_, block_, cells.array, finding_.count,
                       cells.shape.count(), firstCellIn(cells.shape), cells.got, cells.expected);
    }

    Message operator()(const BadMask& bad) const {
        using enum BadMask::Fault;
        if (bad.fault == NotWholeWarp)
            return message("finding.not-whole-warp", thread_, block_, std::popcount(bad.callers),
                           bad.otherLane);
        return message(bad.fault == OwnLaneMissing   ? "finding.lane-outside-mask"
                       : bad.fault == LanesNeverCome ? "finding.lanes-never-come"
                                                     : "finding.masks-differ",
                       thread_, block_, bad.lane, maskText(bad.mask), bad.otherLane,
                       maskText(bad.callers));
    }

    Message operator()(const UndefinedShuffle& shuffle) const {
        using enum UndefinedShuffle::Source;
        return message(shuffle.source == OutsideMask ? "finding.shuffle-outside-mask"
                       : shuffle.source == Exited    ? "finding.shuffle-from-exited"
                                                     : "finding.shuffle-past-block",
                       thread_, block_, shuffle.sourceLane, shuffle.useLine, maskText(shuffle.mask),
                       finding_.launch.block.count());
    }

    Message operator()(const UnsetLocalRead& read) const {
        if (read.isFragment) return message("finding.unset-fragment", read.array, read.useLine);
        return message("finding.unset-local", thread_, block_, read.cell, read.useLine, read.array);
    }

    Message operator()(const AliasedArrays& arrays) const {
        return message("finding.shared-alias", arrays.first, arrays.second, arrays.writeLine,
                       arrays.firstCells);
    }

    Message operator()(const UnreadTail& tail) const {
        return message("finding.unread-tail", tail.array, tail.cells, tail.read - 1,
                       tail.cells - tail.read);
    }

    Message operator()(const DroppedValues& values) const {
        const std::int64_t threads = finding_.launch.block.count();
        const bool halvesEvenly = std::has_single_bit(static_cast<std::uint64_t>(threads)) &&
                                  std::has_single_bit(static_cast<std::uint64_t>(values.values));
        return message(halvesEvenly ? "finding.dropped-values" : "finding.dropped-by-halving",
                       block_, values.dropped, values.values, values.cell);
    }

    Message operator()(const RoundedSum& sum) const {
        return message(sum.cell.empty() ? "finding.rounded-sum" : "finding.rounded-atomic-sum",
                       fmt::format("{:.9g}", sum.sum), fmt::format("{:.9g}", sum.exact),
                       fmt::format("{:.3g}%", 100 * std::abs((sum.sum - sum.exact) / sum.exact)),
                       sum.cell, thread_, block_);
    }

    Message operator()(const Halted& halt) const {
        using enum sim::Halt::Reason;
        switch (halt.reason) {
            case StepLimit: return message("finding.step-limit", thread_, block_, halt.limit);
            case StackLimit:
                return message("finding.runaway-recursion", thread_, block_, halt.limit);
            case BlockPrintLimit:
                return message("finding.printf-flood", thread_, block_, sim::mostLinesInBlock);
            case LaunchPrintLimit:
                return message("finding.printf-flood-in-grid", sim::mostLinesInLaunch);
            case Assertion: return message("finding.assertion", thread_, block_, halt.text);
            case WildCall: return message("finding.wild-call", thread_, block_);
            case GridSyncInOrdinaryLaunch: return message("device.grid-sync-in-ordinary-launch");
            case GridDeadlock: return message("device.grid-deadlock", block_, halt.text);
            case WildFree: return message("device.wild-free", thread_, block_);
            case SecondFree: return message("device.second-free", thread_, block_, halt.text);
            case Trap: break;
        }
        return message("finding.trap", thread_, block_);
    }

private:
    template <class Wanted>
    const Wanted* cause() const {
        return std::get_if<Wanted>(&finding_.cause);
    }
    static std::string maskText(sim::Mask mask) { return fmt::format("{:#010x}", mask); }
    std::int64_t firstCell() const { return static_cast<std::int64_t>(finding_.cell.value()); }
    std::string firstCellIn(Dim3 shape) const {
        return toText(shape.at<Cell>(firstCell()), shape.axes());
    }

    Message describeShortGrid(const UnwrittenCells& cells, const ShortGrid& grid) const {
        const auto roundedUp = [](const ShortGrid::Axis& along) {
            return fmt::format("({} + {}) / {}", along.lengthName, along.cellsPerBlock - 1,
                               along.cellsPerBlock);
        };
        const auto& [array, shape] = cells;
        const int axis = grid.first.axis;
        const std::int64_t written = grid.written[axis];
        if (grid.isSwapped)
            return message(axis == 0 ? "finding.columns-swapped" : "finding.rows-swapped", written,
                           shape[axis] - 1, array, shape[axis]);
        if (grid.rows)
            return message("finding.edges-not-covered", written, shape.x - 1, array, grid.written.y,
                           shape.y - 1, finding_.launch.grid, grid.written, roundedUp(grid.first),
                           roundedUp(*grid.rows));
        return message(shape.axes() == 1 ? "finding.cells-not-covered"
                       : axis == 0       ? "finding.columns-not-covered"
                       : axis == 1       ? "finding.rows-not-covered"
                                         : "finding.slices-not-covered",
                       written, shape[axis] - 1, array, finding_.launch.grid[grid.first.gridAxis],
                       grid.first.cellsPerBlock, shape[axis], roundedUp(grid.first));
    }

    const Finding& finding_;
    std::string thread_, block_;
};

}  // namespace

Message describe(const Finding& finding) {
    Message description = std::visit(Describer(finding), finding.detail);
    if (!finding.guessedCause) return description;
    const auto& [guess, fixed] = *finding.guessedCause;
    if (guess == GuessedCause::Guess::Shape) {
        const Buffer& buffer = fixed->buffers.at(finding.matrix);
        return message("finding.guessed-shape", description, buffer.name, buffer.shape);
    }
    if (guess == GuessedCause::Guess::SharedBytes)
        return message("finding.guessed-shared-bytes", description, ByteCount{fixed->sharedBytes});
    return fixed ? message("finding.guessed-earlier", description)
                 : message("finding.guessed-launch", description);
}

}  // namespace gridlens
