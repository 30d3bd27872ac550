#include "ui/map_drawing/colouring.h"

#include <cmath>

#include "app/costs/request_cost.h"

namespace gridlens {
namespace {

constexpr double smallestBlock = 6;  ///< In pixels.
constexpr double smallestPatch = 22;

}  // namespace

int bankOf(const Matrix& matrix, std::int64_t index) {
    return static_cast<int>((matrix.sharedOffset + index * matrix.type.bytes) / bankBytes %
                            bankCount);
}

Colouring::Colouring(const MapContent& content, const MapLayout& layout)
    : content_(content),
      mode_(content.colourBy),
      threadsPerBlock_(static_cast<std::uint32_t>(content.launch().block.count())),
      requestsDone_(content.moment ? content.moment->requestsDone() : 0),
      showsHalo_(content.footprint && !content.moment && content.footprint->hasHalo() &&
                 !content.product()),
      showsWay_(content.showsWay()) {
    choosePatches(layout);
    if (mode_ == ColourBy::Reads) findMostReads(layout);
    if (mode_ == ColourBy::Value) findRanges(layout);
}

void Colouring::choosePatches(const MapLayout& layout) {
    const int matrix = layout.enlarged().value_or(content_.mainMatrix());
    const Pane& pane = layout.paneOf(matrix);
    if (!pane.linked) return;
    const Folding& block = layout.paneOf(Pane::gridPane).sheet.inner();
    for (int axis = 0; axis < 3; ++axis) {
        const std::int64_t cells = !pane.isGrid()
                                       ? content_.sampled.gridSample->cellsPerBlock(matrix, axis)
                                   : axis == 0 ? block.columns()
                                               : block.rows();
        // Blocks that take memory in turn run on from row to row, and so show as stripes.
        const auto width = static_cast<double>(pane.sheet.inner().sliceColumns());
        const Dim3 grid = content_.launch().grid;
        const bool stripes = !pane.isGrid() && grid.axes() == 1 &&
                             static_cast<double>(cells * (grid.x - 1)) >= 2 * width;
        const double pixels = pane.scale() * (stripes && pane.scale() < smallestBlock
                                                  ? static_cast<double>(cells) / width
                                                  : static_cast<double>(cells));
        if (cells == 0 || pixels >= smallestBlock || content_.launch().grid[axis] == 1 ||
            (axis == 2 && !pane.isGrid()))
            continue;
        shifts_[axis] =
            std::min(31, static_cast<int>(std::ceil(std::log2(smallestPatch / pixels))));
    }
    const bool finer =
        mode_ == ColourBy::Warp || mode_ == ColourBy::Thread || mode_ == ColourBy::Lane;
    if (finer && pane.visibleArea().stride > 1) mode_ = ColourBy::Block;
}

void Colouring::findRanges(const MapLayout& layout) {
    for (const Pane& pane : std::span(layout.panes()).subspan(1)) {
        auto& [least, greatest] = ranges_.emplace_back(HUGE_VAL, -HUGE_VAL);
        const Area area = pane.visibleArea();
        const ScalarType type = content_.prepared().matrices()[pane.matrix].type;
        for (std::int64_t sample = 0; sample < area.columns * area.rows; ++sample) {
            const Spot spot = area.spotOf(sample);
            const CellRecord* record = content_.recordAt(pane.matrix, spot);
            if (record == nullptr) continue;
            const auto bits =
                content_.bitsAt({pane.matrix, ElementIndex{pane.sheet.numberAt(spot)}}, record);
            const double value = bits ? type.valueOf(*bits) : NAN;
            if (!std::isfinite(value)) continue;
            least = std::min(least, value);
            greatest = std::max(greatest, value);
        }
    }
}

const Colouring::OfBlock& Colouring::ofBlock(std::uint32_t number) const {
    if (number == last_.number) return last_;
    const Dim3 grid = content_.launch().grid;
    const std::uint32_t line = number / static_cast<std::uint32_t>(grid.x);
    const std::uint32_t z = grid.z == 1 ? 0 : line / static_cast<std::uint32_t>(grid.y);
    const BlockIndex patch{(number - line * grid.x) >> shifts_[0],
                           (line - z * grid.y) >> shifts_[1], z >> shifts_[2]};
    // With these weights no two patches that touch, even at a corner, have one colour.
    const std::int64_t category = patch.x + 3 * patch.y + (grid.x == 2 ? 2 : 5) * patch.z;
    const bool timed = content_.moment || mode_ == ColourBy::Order;
    return last_ = {number, static_cast<std::uint32_t>(grid.numberOf(patch)),
                    content_.theme.category(category), timed ? content_.order.turnOf(number) : 0};
}

void Colouring::findMostReads(const MapLayout& layout) {
    for (const Pane& pane : std::span(layout.panes()).subspan(1)) {
        const Area area = pane.visibleArea();
        for (std::int64_t sample = 0; sample < area.columns * area.rows; ++sample)
            mostReads_ = std::max(mostReads_, content_.readsAt(pane.matrix, area.spotOf(sample)));
    }
}

QRgb Colouring::readsColour(double reads) const {
    return Theme::ramp(mostReads_ > 1 ? (reads - 1) / (mostReads_ - 1) : 0);
}

QRgb Colouring::laneColour(int lane) const {
    return content_.theme.faded(content_.theme.category(lane / 4), 0.2 * (lane % 4));
}

QRgb Colouring::divergenceColour(double share) const {
    return share > 0 ? content_.theme.faded(content_.theme.category(7), 0.55 * (1 - share))
                     : content_.theme.faded(content_.theme.category(0), 0.55);
}

QRgb Colouring::colourOf(MatrixCell cell, Spot spot, const CellRecord& record, const OfBlock& block,
                         std::uint32_t within) const {
    const int matrix = cell.matrix;
    const bool isGrid = matrix == Pane::gridPane;
    const QRgb neutral = content_.theme.rule.rgb();
    switch (mode_) {
        case ColourBy::Block: break;
        case ColourBy::Warp: return content_.theme.category(within / warpSize);
        case ColourBy::Thread: return Theme::ramp(within / std::max(1.0, threadsPerBlock_ - 1.0));
        case ColourBy::Lane: return laneColour(static_cast<int>(within % warpSize));
        case ColourBy::Order: {
            const auto requests =
                static_cast<double>(content_.sampled.gridSample->requestsPerBlock());
            const double turn = static_cast<double>(block.turn) +
                                (isGrid ? 0.5 : (record.request + 0.5) / requests);
            return Theme::ramp(turn / static_cast<double>(content_.order.blocks()));
        }
        case ColourBy::Value: {
            const auto bits = isGrid ? std::nullopt : content_.bitsAt(cell, &record);
            if (!bits) return neutral;
            const auto [least, greatest] = ranges_[matrix];
            const double value = content_.prepared().matrices()[matrix].type.valueOf(*bits);
            return Theme::ramp(greatest > least ? (value - least) / (greatest - least) : 0.5);
        }
        case ColourBy::Cost: return isGrid ? neutral : Theme::ramp(record.efficiency / 100.0);
        case ColourBy::Reads: {
            const std::uint32_t reads = isGrid ? 0 : content_.readsAt(matrix, spot);
            return reads == 0 ? neutral : readsColour(reads);
        }
        case ColourBy::Divergence: {
            const AccessMap* counts = content_.counted(MapCount::Divergence);
            if (counts == nullptr) return neutral;
            const double times =
                counts->divergence.timesIn(block.number, static_cast<int>(within / warpSize));
            return divergenceColour(times / std::max(1U, counts->divergence.most));
        }
        case ColourBy::Bank: {
            if (isGrid || !content_.prepared().matrices()[matrix].isShared) break;
            return bankColour(bankOf(content_.prepared().matrices()[matrix],
                                     static_cast<std::int64_t>(cell.index)));
        }
    }
    return block.colour;
}

Colouring::Paint Colouring::paintOf(MatrixCell cell, Spot spot, const CellRecord& record) const {
    const auto thread = static_cast<std::uint32_t>(record.thread);
    const OfBlock& block = ofBlock(thread / threadsPerBlock_);
    const std::uint32_t within = thread - block.number * threadsPerBlock_;
    Paint paint{colourOf(cell, spot, record, block, within), block.patch, within / warpSize,
                record.thread};
    if (const auto& moment = content_.moment) {
        const bool started =
            cell.matrix == Pane::gridPane ? moment->event >= 0 : record.request < requestsDone_;
        paint.done = block.turn < moment->turn || (block.turn == moment->turn && started);
    }
    return paint;
}

void Colouring::dim(Paint& paint) const {
    paint.dimmed = true;
    paint.colour = content_.theme.faded(paint.colour, paint.done ? 0.68 : 0.93);
}

Colouring::Paint Colouring::paintOfThread(ThreadNumber thread) const {
    Paint paint = paintOf({Pane::gridPane}, {}, {thread});
    const TouchedCells* lit = content_.footprint.get();
    if (lit == nullptr) return paint;
    const int within = content_.prepared().withinBlock(thread);
    const bool takesPart = content_.moment
                               ? lit->hasThread(within)
                               : lit->warp().value_or(within / warpSize) == within / warpSize;
    if (!takesPart || content_.prepared().blockOf(thread) != lit->block()) dim(paint);
    return paint;
}

Colouring::Light Colouring::lightOf(MatrixCell cell, const TouchedCells::Touch& touch) const {
    const bool isShared = content_.prepared().matrices()[cell.matrix].isShared;
    const auto origin = isShared ? content_.block->originOf(cell) : cell;
    if (showsHalo_ && origin && content_.footprint->isHalo(*origin)) return Light::Halo;
    // Past the matrix's edge, a tile's halo is filled with zeros.
    const Spot spot = Folding(content_.prepared().matrices()[cell.matrix].shape)
                          .spotOf(static_cast<std::int64_t>(cell.index));
    if (showsHalo_ && !origin && content_.bitsAt(cell, content_.recordAt(cell.matrix, spot)) == 0)
        return Light::Halo;
    // A whole block writes all of its tile, which then says more as the copy of what it read.
    const bool isCopy = isShared && origin && touch.isRead && !content_.moment;
    return touch.isWritten && !isCopy ? Light::Written : Light::Read;
}

Colouring::Paint Colouring::paintOfCell(MatrixCell cell, Spot spot,
                                        const CellRecord* record) const {
    const TouchedCells* lit = content_.footprint.get();
    if (const auto* touch = lit != nullptr
                                ? lit->at(cell.matrix, static_cast<std::int64_t>(cell.index))
                                : nullptr) {
        CellRecord own = record != nullptr ? *record : CellRecord();
        own.thread = content_.prepared().threadNumber(lit->block(), touch->thread);
        Paint paint = paintOf(cell, spot, own);
        paint.done = true;
        paint.light = lightOf(cell, *touch);
        if (mode_ == ColourBy::Block) {
            paint.colour = paint.light == Light::Halo      ? thirdColour()
                           : paint.light == Light::Written ? writeColour()
                                                           : readColour();
        }
        return paint;
    }
    Paint paint = record != nullptr ? paintOf(cell, spot, *record)
                                    : Paint{content_.theme.blank.rgb(), 0xffffffffU};
    if (showsWay_ && content_.explanation->cells.contains(cell)) {
        paint.light = Light::OnTheWay;
    } else if (record != nullptr && (lit != nullptr || showsWay_)) {
        dim(paint);
    }
    return paint;
}

}  // namespace gridlens
