#include "ui/map_drawing/layout.h"

#include <cmath>
#include <numeric>

#include "ui/map_drawing/overhang.h"

namespace gridlens {
namespace {

constexpr double margin = 8;
constexpr double legendHeight = 20;
/// Going to a cell zooms only if cells are smaller than this, so a small launch stays whole.
constexpr double visibleCell = 8;
/// A cell of this many pixels has room for all that it says.
constexpr double ampleCell = 48;
constexpr std::int64_t mostBlocksLookedInto = 256;

double rulerWidthFor(std::int64_t largest) {
    return 6 + 6.2 * static_cast<double>(std::to_string(largest).size());
}

/// A shared array is declared for the largest block, so only the part in use is drawn.
Spot usedCorner(const MapContent& content, int matrix) {
    const Raster raster = sharedRaster(content.prepared(), *content.sampled.firstBlock, matrix,
                                       Recording::mostEvents);
    Spot corner;
    for (std::int64_t sample = 0; sample < std::ssize(raster.records); ++sample) {
        if (!raster.records[sample].touched()) continue;
        const Spot spot = raster.area.spotOf(sample);
        corner = {std::max(corner.column, spot.column), std::max(corner.row, spot.row)};
    }
    for (const Finding& finding : content.findings()) {
        if (finding.matrix != matrix || finding.cells.empty()) continue;
        // An overrun shows only against its true end.
        const Spot last = raster.area.spotOf(std::ssize(raster.records) - 1);
        for (const CellRun run : finding.cells) {
            if (run.end() > content.prepared().matrices()[matrix].shape.count()) return last;
            if (run.first < 0) continue;
            const Spot end =
                Folding(content.prepared().matrices()[matrix].shape).spotOf(run.end() - 1);
            corner = {std::max(corner.column, end.column), std::max(corner.row, end.row)};
        }
    }
    return corner;
}

Pane makePane(int matrix, const Sheet& sheet, Spot last, const Outside& outside = {}) {
    QRectF home = sheet.rectOf({}, last).adjusted(0, -sheet.headroom(), 0, 0);
    for (const auto& [from, to] : outside.boxesOf(outside.drawn())) home |= sheet.rectOf(from, to);
    return {.matrix = matrix, .sheet = sheet, .outside = outside, .home = home};
}

}  // namespace

MapLayout::MapLayout(const MapContent& content) {
    const Sheet grid = Sheet::ofGrid(content.launch().grid, content.launch().block);
    panes_.push_back(
        makePane(Pane::gridPane, grid, {grid.columns().count() - 1, grid.rows().count() - 1}));
    rulerWidths_.push_back(
        rulerWidthFor(grid.outer().isFolded() ? content.launch().grid.x : content.launch().grid.y));
    for (const Matrix& matrix : content.prepared().matrices()) {
        const int index = static_cast<int>(panes_.size()) - 1;
        const Sheet sheet = Sheet::ofMatrix(
            matrix.shape,
            matrix.isShared ? 1 : std::max(1, content.launch().buffers[index].pictureChannels));
        panes_.push_back(makePane(
            index, sheet,
            matrix.isShared ? usedCorner(content, index) : Overhang(content, index).lastSpot(),
            Outside(matrix, index, content.findings())));
        panes_.back().linked = !matrix.isShared;
        rulerWidths_.push_back(
            rulerWidthFor(sheet.inner().isFolded() ? matrix.shape.x : matrix.shape.y));
        if (!matrix.isShared) shapes_.push_back(matrix.shape);
    }
}

QMarginsF MapLayout::marginsOf(int pane) const {
    return {rulerWidths_[pane], titleHeight + rulerHeight, margin,
            margin / 2 + (panes_[pane].outside.isEmpty() ? 0 : rulerHeight)};
}

/// Equal, except that a row of flat panes gives up what it cannot use to the rows that can.
std::vector<double> MapLayout::rowHeights(int columns, QSizeF room) const {
    if (enlarged_) return {room.height()};
    std::vector<double> wanted(divideRoundingUp(std::ssize(panes_), columns));
    for (int i = 0; i < std::ssize(panes_); ++i) {
        const QMarginsF around = marginsOf(i);
        const QRectF& home = panes_[i].home;
        const double across = room.width() / columns - around.left() - around.right();
        const double cell = std::clamp(across / home.width(), 0.0, ampleCell);
        wanted[i / columns] =
            std::max(wanted[i / columns], around.top() + around.bottom() +
                                              std::max(ampleCell / 2, cell * home.height()));
    }
    const double equal = room.height() / static_cast<double>(wanted.size());
    double spare = 0;
    double lacking = 0;
    for (const double height : wanted)
        (height < equal ? spare : lacking) += std::abs(height - equal);
    const double moved = std::min(spare, lacking);
    for (double& height : wanted)
        height = moved > 0 ? equal + (height - equal) * moved / (height < equal ? spare : lacking)
                           : equal;
    return wanted;
}

void MapLayout::arrange(int columns) {
    const double footer = legendHeight + (shapes_.empty() ? 0 : stripHeight);
    const QRectF room = page_.adjusted(margin, margin / 2, -margin, -footer);
    const std::vector<double> heights = rowHeights(columns, room.size());
    const double width = room.width() / columns;
    for (int i = 0; i < std::ssize(panes_); ++i) {
        Pane& pane = panes_[i];
        const int row = enlarged_ ? 0 : i / columns;
        const QRectF slot(room.left() + i % columns * width,
                          std::accumulate(heights.begin(), heights.begin() + row, room.top()),
                          width, heights[row]);
        pane.view = slot - marginsOf(i);
        pane.frame =
            enlarged_.value_or(pane.matrix) == pane.matrix && pane.view.isValid() ? slot : QRectF();
    }
    for (Pane& pane : panes_) {
        pane.inset = HUGE_VAL;
        for (const Pane& other : panes_) {
            if (!other.isShown() || other.view.top() != pane.view.top()) continue;
            pane.inset = std::min(
                pane.inset, (other.view.height() - other.home.height() * other.fitScale()) / 2);
        }
    }
}

void MapLayout::setPage(const QRectF& page) {
    page_ = page;
    int best = 1;
    double bestScore = -HUGE_VAL;
    for (int columns = 1; columns <= std::ssize(panes_) && !enlarged_; ++columns) {
        arrange(columns);
        double score = 0;
        for (const Pane& pane : panes_) score += std::log(pane.fitScale());
        if (score > bestScore) std::tie(best, bestScore) = std::pair(columns, score);
    }
    arrange(best);
    for (Pane& pane : panes_) pane.zoomBy(1, {0.5, 0.5});
}

const Pane* MapLayout::paneAt(QPointF point) const {
    const auto found = std::ranges::find_if(
        panes_, [point](const Pane& pane) { return pane.frame.contains(point); });
    return found == panes_.end() ? nullptr : &*found;
}

QRectF MapLayout::legendRect() const {
    return {page_.left() + margin, page_.bottom() - legendHeight, page_.width() - 2 * margin,
            legendHeight};
}

Focus MapLayout::focusAt(const MapContent& content, QPointF point) const {
    const Strip line = strip(content);
    const Pane* pane = paneAt(point);
    Spot spot;
    if (line.matrix >= 0 && line.cells.contains(point)) {
        pane = &paneOf(line.matrix);
        const auto along =
            static_cast<std::int64_t>((point.x() - line.cells.left()) / line.cellWidth());
        spot = pane->spotOf(line.first + std::min(along, line.count - 1));
    } else if (pane != nullptr && (pane->view & pane->toPage(pane->home)).contains(point)) {
        spot = pane->spotAt(point);
        if (pane->scale() > 4 && !pane->rectOf(spot, spot).contains(point)) return {};
    } else {
        return {};
    }
    if (pane->isGrid()) {
        const std::int64_t thread = pane->sheet.numberAt(spot);
        return thread < 0 ? Focus() : Focus{static_cast<ThreadNumber>(thread)};
    }
    if (const auto place = pane->outside.placeAt(spot)) {
        const auto thread = content.threadLandingOn(pane->matrix, pane->outside.indicesAt(*place));
        if (thread != ThreadNumber::None) return {thread};
    }
    if (pane->sheet.numberAt(spot) < 0)
        return {pane->linked ? Overhang(content, pane->matrix).idleThreadAt(spot)
                             : ThreadNumber::None};

    const std::int64_t stride = pane->visibleArea().stride;
    spot = {spot.column / stride * stride, spot.row / stride * stride};
    Focus focus{.cell = MatrixCell{pane->matrix, ElementIndex{pane->sheet.numberAt(spot)}}};
    if (const CellRecord* record = content.recordAt(pane->matrix, spot))
        focus.thread = record->thread;
    return focus;
}

AccessMapRequest MapLayout::request(const MapContent& content) const {
    constexpr double cellWithValue = 32;  // Pixels. A smaller one has no room for its value.
    AccessMapRequest request{.showsValues = content.paintsValues() ||
                                            std::ranges::any_of(panes_, [](const Pane& pane) {
                                                return pane.isShown() && !pane.isGrid() &&
                                                       pane.linked && pane.scale() >= cellWithValue;
                                            })};
    for (std::size_t buffer = 0; buffer < shapes_.size(); ++buffer)
        request.areas.push_back(panes_[buffer + 1].visibleArea());

    // Which threads are idle matters only where single threads can be told apart.
    const Pane& grid = panes_.front();
    const Area area = grid.visibleArea();
    if (area.columns == 0 || area.rows == 0 || grid.scale() < 3) return request;
    const Folding& block = grid.sheet.inner();
    const Spot last = area.spotOf(area.columns * area.rows - 1);
    for (auto row = area.corner.row / block.rows(); row <= last.row / block.rows(); ++row) {
        for (auto column = area.corner.column / block.columns();
             column <= last.column / block.columns(); ++column) {
            const std::int64_t number = grid.sheet.outer().numberAt({column, row});
            if (number >= 0 && std::ssize(request.blocks) < mostBlocksLookedInto)
                request.blocks.push_back(number);
        }
    }
    if (content.sampled.gridSample->stepsPerBlock() * std::ssize(request.blocks) > 2 * quickSteps)
        request.blocks.clear();
    return request;
}

void MapLayout::zoomBy(const Pane& pane, double factor, QPointF point) {
    const QPointF within = point - pane.view.topLeft();
    const QPointF anchor(within.x() / pane.view.width(), within.y() / pane.view.height());
    for (Pane& other : panes_) {
        if (&other == &pane || (other.linked && pane.linked)) other.zoomBy(factor, anchor);
    }
    keepInStep(pane);
}

/// Panes of unlike proportions meet their edges at different zooms, and would drift apart.
void MapLayout::keepInStep(const Pane& leader) {
    if (!inStep_ || !leader.linked) return;
    for (Pane& other : panes_) {
        if (!other.linked || !other.isShown()) continue;
        other.centre = leader.centre;
        other.panBy({});
    }
}

void MapLayout::panBy(const Pane& pane, QPointF pixels) {
    const QPointF shares(pixels.x() / pane.scale() / pane.home.width(),
                         pixels.y() / pane.scale() / pane.home.height());
    for (Pane& other : panes_) {
        if (&other == &pane || (other.linked && pane.linked)) other.panBy(shares);
    }
    keepInStep(pane);
}

void MapLayout::setZoom(int matrix, double zoom, QPointF centre) {
    Pane& pane = panes_[matrix + 1];
    pane.zoom = std::clamp(zoom, 1.0, 1e9);
    pane.centre = centre;
    inStep_ = false;
    if (pane.isShown()) pane.zoomBy(1, {0.5, 0.5});
}

void MapLayout::fit() {
    inStep_ = true;
    for (Pane& pane : panes_) {
        pane.zoom = 1;
        pane.panBy({});
    }
}

void MapLayout::reveal(const Inspection& inspection, double leastCell) {
    for (Pane& pane : panes_) {
        std::optional<std::int64_t> number;
        const auto& [thread, cell] = inspection.focus;
        if (pane.isGrid() && thread != ThreadNumber::None) {
            number = static_cast<std::int64_t>(thread);
        } else if (cell && cell->matrix == pane.matrix) {
            number = static_cast<std::int64_t>(cell->index);
        } else if (inspection.trace) {
            const auto& accesses = inspection.trace->accesses;
            const auto firstThat = [&](bool refused) {
                return std::ranges::find_if(accesses, [&](const ThreadAccess& access) {
                    return access.cell.matrix == pane.matrix && access.refused == refused;
                });
            };
            const auto first = firstThat(firstThat(true) != accesses.end());
            if (first != accesses.end()) number = static_cast<std::int64_t>(first->cell.index);
        }
        if (!number || !pane.linked) continue;
        if (pane.scale() < std::min(leastCell, visibleCell))
            pane.zoomBy(leastCell / pane.scale(), {0.5, 0.5});
        pane.centreOn(pane.spotOf(*number));
        inStep_ = inStep_ && pane.zoom == 1;
    }
}

void MapLayout::enlarge(std::optional<int> matrix) {
    enlarged_ = matrix;
    setPage(page_);
}

void MapLayout::keepViewOf(const MapLayout& before) {
    if (before.shapes_ == shapes_ && before.panes_.size() == panes_.size()) {
        enlarged_ = before.enlarged_;
        inStep_ = before.inStep_;
        for (std::size_t i = 0; i < panes_.size(); ++i) {
            panes_[i].zoom = before.panes_[i].zoom;
            panes_[i].centre = before.panes_[i].centre;
        }
    }
    setPage(before.page_);
}

}  // namespace gridlens
