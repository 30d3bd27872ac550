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
      requestsDone_(content.moment ? content.moment->requestsDone() : 0) {
    choosePatches(layout);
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
    const bool finer = mode_ == ColourBy::Warp || mode_ == ColourBy::Thread;
    if (finer && pane.visibleArea().stride > 1) mode_ = ColourBy::Block;
}

void Colouring::findRanges(const MapLayout& layout) {
    for (const Pane& pane : std::span(layout.panes()).subspan(1)) {
        auto& [least, greatest] = ranges_.emplace_back(HUGE_VAL, -HUGE_VAL);
        const Area area = pane.visibleArea();
        const ScalarType type = content_.prepared().matrices()[pane.matrix].type;
        for (std::int64_t sample = 0; sample < area.columns * area.rows; ++sample) {
            const CellRecord* record = content_.recordAt(pane.matrix, area.spotOf(sample));
            const double value = record != nullptr ? type.valueOf(record->bits) : NAN;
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

QRgb Colouring::colourOf(int matrix, const CellRecord& record, const OfBlock& block,
                         std::uint32_t within) const {
    const bool isGrid = matrix == Pane::gridPane;
    switch (mode_) {
        case ColourBy::Block: break;
        case ColourBy::Warp: return content_.theme.category(within / warpSize);
        case ColourBy::Thread: return Theme::ramp(within / std::max(1.0, threadsPerBlock_ - 1.0));
        case ColourBy::Order: {
            const auto requests =
                static_cast<double>(content_.sampled.gridSample->requestsPerBlock());
            const double turn = static_cast<double>(block.turn) +
                                (isGrid ? 0.5 : (record.request + 0.5) / requests);
            return Theme::ramp(turn / static_cast<double>(content_.order.blocks()));
        }
        case ColourBy::Value: {
            if (isGrid || record.kind == sim::AccessKind::Atomic) return content_.theme.rule.rgb();
            const auto [least, greatest] = ranges_[matrix];
            const double value = content_.prepared().matrices()[matrix].type.valueOf(record.bits);
            return Theme::ramp(greatest > least ? (value - least) / (greatest - least) : 0.5);
        }
        case ColourBy::Cost:
            return isGrid ? content_.theme.rule.rgb() : Theme::ramp(record.efficiency / 100.0);
    }
    return block.colour;
}

Colouring::Paint Colouring::paintOf(int matrix, const CellRecord& record) const {
    const auto thread = static_cast<std::uint32_t>(record.thread);
    const OfBlock& block = ofBlock(thread / threadsPerBlock_);
    const std::uint32_t within = thread - block.number * threadsPerBlock_;
    Paint paint{colourOf(matrix, record, block, within), block.patch, within / warpSize};
    if (const auto& moment = content_.moment) {
        const bool started =
            matrix == Pane::gridPane ? moment->event >= 0 : record.request < requestsDone_;
        paint.done = block.turn < moment->turn || (block.turn == moment->turn && started);
        if (!paint.done) paint.colour = content_.theme.faded(paint.colour, 0.85);
    }
    return paint;
}

}  // namespace gridlens
