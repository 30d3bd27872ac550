#include <QRegion>

#include <cmath>

#include "ui/map_drawing/drawing.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

using Sample = Samples::Sample;

constexpr int smallestFont = 8;
constexpr int largestFont = 16;
constexpr double roomyCell = 56;

enum class Line : std::uint8_t {
    Thread,
    Index,
    Value,
    Warp,
    Lane,
    Cost,
    Bank,
    Number,
    Origin,
    Reads,
    ShortValue
};

/// Where each value is the cell's own index, the two need not both be shown.
bool holdsItsIndices(const MapContent& content, int matrix) {
    const Buffer& buffer = content.launch().buffers[matrix];
    return !buffer.output && !buffer.isStored() &&
           buffer.fill == Fill{.perIndex = 1, .seed = buffer.fill.seed};
}

/// What a cell says, the most telling first. Less of it is shown as the cell shrinks.
std::vector<Line> linesFor(const Canvas& canvas, const Pane& pane) {
    using enum Line;
    const ColourBy mode = canvas.colouring.mode();
    if (canvas.content.masked) return {Thread};
    const bool byWarp = mode == ColourBy::Warp || mode == ColourBy::Divergence;
    const Labels chosen = canvas.content.labels;
    if (chosen == Labels::None) return {};
    if (pane.isGrid() && chosen != Labels::Automatic) return {Thread};
    if (pane.isGrid() && mode == ColourBy::Lane) return {Lane, Warp, Thread};
    if (pane.isGrid())
        return byWarp ? std::vector{Warp, Thread, Number} : std::vector{Thread, Number};
    if (chosen != Labels::Automatic)
        return {chosen == Labels::Value ? Value : chosen == Labels::Index ? Index : Thread};
    if (byWarp) return {Warp, Thread, Index};
    const Line place = pane.linked ? Index : Origin;
    switch (mode) {
        case ColourBy::Thread: return {Thread, Value, place};
        case ColourBy::Lane: return {Lane, Warp, place};
        case ColourBy::Value: return {Value, place, Thread};
        case ColourBy::Cost: return {Cost, Thread, pane.linked ? Index : Bank};
        case ColourBy::Reads: return {Reads, place};
        default:
            if (!pane.linked)
                return mode == ColourBy::Bank ? std::vector{Bank, Thread, Value}
                                              : std::vector{Value, Origin, Thread};
            return holdsItsIndices(canvas.content, pane.matrix) ? std::vector{Index, Thread, Value}
                                                                : std::vector{Value, Thread, Index};
    }
}

int threadAxes(const PreparedLaunch& prepared) {
    return std::max(prepared.launch().block.axes(), std::min(2, prepared.axes()));
}

QString textOf(const Canvas& canvas, const Pane& pane, Line line, const Sample& sample, Spot spot,
               bool alone) {
    const PreparedLaunch& prepared = canvas.content.prepared();
    const std::int64_t index = pane.sheet.numberAt(spot);
    const bool hasThread = sample.paint.thread != ThreadNumber::None;
    const MatrixCell cell{pane.matrix, ElementIndex{index}};
    switch (line) {
        case Line::Thread: {
            if (!hasThread || (!sample.paint.done && !pane.isGrid() && !alone)) return {};
            const QString place =
                fromUtf8(toText(prepared.threadOf(sample.paint.thread), threadAxes(prepared)));
            return (alone ? place.mid(1).chopped(1) : place) +
                   (sample.record != nullptr && sample.record->several ? "+" : "");
        }
        case Line::Index:
            return index < 0 ? QString()
                   : alone   ? QString::number(index)
                             : QStringLiteral("[%1]").arg(index);
        case Line::ShortValue:
        case Line::Value: {
            const auto bits = index < 0 ? std::nullopt : canvas.content.bitsAt(cell, sample.record);
            if (bits)
                return (line == Line::Value ? valueText : shortValueText)(
                    prepared.matrices()[pane.matrix].type, *bits);
            const bool isBin =
                sample.record != nullptr && sample.record->kind == sim::AccessKind::Atomic;
            return isBin && sample.paint.done ? MapText::tr("atomic") : QString();
        }
        case Line::Origin: {
            const auto origin = index < 0 ? std::nullopt : canvas.content.block->originOf(cell);
            return origin ? fromUtf8(prepared.matrices()[origin->matrix].textOf(origin->index))
                          : QString();
        }
        case Line::Reads: {
            const std::uint32_t reads = index < 0 ? 0 : canvas.content.readsAt(pane.matrix, spot);
            return reads > 0 ? QStringLiteral("%1×").arg(reads) : QString();
        }
        case Line::Warp: return hasThread ? MapText::tr("w%1").arg(sample.paint.warp) : QString();
        case Line::Lane:
            return hasThread ? QString::number(prepared.withinBlock(sample.paint.thread) % warpSize)
                             : QString();
        case Line::Cost:
            return sample.record != nullptr ? QStringLiteral("%1%").arg(sample.record->efficiency)
                                            : QString();
        case Line::Bank:
            return index < 0
                       ? QString()
                       : MapText::tr("b%1").arg(bankOf(prepared.matrices()[pane.matrix], index));
        case Line::Number:
            return QStringLiteral("#%1").arg(static_cast<qint64>(sample.paint.thread));
    }
    return {};
}

QString meaningOf(Line line, bool alone, int axes) {
    if (line == Line::Thread && alone && axes == 1) return MapText::tr("x: thread");
    switch (line) {
        case Line::Thread: return alone ? MapText::tr("x,y: thread") : MapText::tr("(thread)");
        case Line::Index: return alone ? MapText::tr("numbers: index") : MapText::tr("[index]");
        case Line::Value: return alone ? MapText::tr("numbers: value") : MapText::tr("bold: value");
        case Line::Origin: return MapText::tr("shared cells name their source");
        case Line::ShortValue: return MapText::tr("numbers: value, rounded");
        case Line::Warp: return MapText::tr("w: warp");
        case Line::Lane: return MapText::tr("numbers: lane");
        case Line::Bank: return MapText::tr("b: bank");
        case Line::Number: return MapText::tr("#thread number");
        default: return {};
    }
}

struct Label {
    QRectF rect;
    QColor colour;
    QStringList lines;
};

/// The labels of the cells that are wholly in view.
std::vector<Label> labelsOf(const Canvas& canvas, const Pane& pane, const Samples& samples,
                            std::span<const Line> lines) {
    const auto hasSeveral = [](const Sample& sample) {
        return sample.record != nullptr && sample.record->several;
    };
    // Beside a bare index it is worth its room only where it sets a few cells apart.
    const bool marksSeveral =
        lines.size() == 1 && lines[0] == Line::Index &&
        4 * std::ranges::count_if(samples.all, hasSeveral) < std::ssize(samples.all);
    std::vector<Label> labels;
    for (std::size_t row = 0; row < samples.rows.size(); ++row) {
        for (std::size_t column = 0; column < samples.columns.size(); ++column) {
            const Sample& sample = samples.at(column, row);
            const QRectF rect = samples.rectOf(column, row);
            const Spot spot{samples.columns[column].index, samples.rows[row].index};
            if (sample.idle && isLandedOn(canvas, pane, spot)) continue;
            if (!sample.exists || std::min(rect.width(), rect.height()) < pane.scale() - 2)
                continue;
            const bool faint = sample.idle || (sample.paint.dimmed && !sample.tint) ||
                               !sample.paint.done || sample.paint.thread == ThreadNumber::None;
            Label& label = labels.emplace_back(
                Label{rect, faint ? canvas.theme.faintInk : Theme::inkOn(sample.paint.colour)});
            if (isMarked(canvas, pane, pane.sheet.numberAt(spot))) label.colour = canvas.theme.ink;
            for (const Line line : lines) {
                label.lines << textOf(canvas, pane, line, sample, spot, lines.size() == 1);
            }
            if (marksSeveral && hasSeveral(sample)) label.lines.front() += u'+';
        }
    }
    return labels;
}

/// One size for the whole pane: the largest at which its longest line fits a cell.
int fontSizeFor(const Canvas& canvas, const std::vector<Label>& labels, double cell,
                std::size_t lines, bool firstIsBold) {
    std::array<QString, 3> longest;
    for (const Label& label : labels) {
        for (qsizetype i = 0; i < label.lines.size(); ++i) {
            if (label.lines[i].size() > longest.at(i).size()) longest.at(i) = label.lines[i];
        }
    }
    double widest = 1;
    for (const QString& text : longest) {
        canvas.setFont(largestFont, std::exchange(firstIsBold, false));
        widest = std::max(widest, canvas.widthOf(text));
    }
    const double byHeight = std::min(cell * 0.5, (cell - 5) / (1.18 * static_cast<double>(lines)));
    return static_cast<int>(
        std::min({double{largestFont}, largestFont * (0.92 * cell - 3) / widest, byHeight}));
}

/// Returns the lines that it found room for.
std::vector<Line> labelCells(const Canvas& canvas, const Pane& pane, const Samples& samples) {
    const double cell = pane.scale();
    if (cell < 2 * smallestFont || (canvas.content.masked && !pane.isGrid())) return {};
    // As many lines as fit, and failing that the first that fits alone.
    std::vector<Line> all = linesFor(canvas, pane);
    if (all.empty()) return {};
    // A slow kernel's values are not known until its cells are large.
    const auto isSketched = [](const Sample& sample) {
        return sample.record != nullptr && sample.record->sketched;
    };
    if (all.size() == 3 && all[0] == Line::Value && std::ranges::any_of(samples.all, isSketched) &&
        !canvas.content.finalValues)
        all = {Line::Index, Line::Thread};
    if (canvas.content.forARoom && cell < roomyCell && all.size() > 2) all.pop_back();
    std::vector<std::vector<Line>> choices;
    for (auto count = std::min(std::ssize(all), static_cast<std::ptrdiff_t>(
                                                    (cell - 5) / (1.18 * (smallestFont + 1))));
         count > 1; --count) {
        choices.emplace_back(all.begin(), all.begin() + count);
    }
    choices.push_back({all[0]});
    if (all[0] == Line::Value) choices.push_back({Line::ShortValue});
    if (all[0] == Line::Index && all.size() > 1) choices.push_back({Line::Thread});
    for (const auto& lines : choices) {
        const auto labels = labelsOf(canvas, pane, samples, lines);
        const int largest = fontSizeFor(canvas, labels, cell, lines.size(),
                                        lines.size() > 1 && lines[0] == Line::Value);
        if (largest < smallestFont + (lines.size() > 1 && cell < roomyCell ? 1 : 0)) continue;
        // Alone and at full width, "0,0" runs into its neighbour's "1,0".
        const int size = lines == std::vector{Line::Thread} && largest > 11
                             ? std::max(11, largest * 4 / 5)
                             : largest;
        canvas.setFont(size);
        for (const Line line : lines)
            canvas.labelKey << meaningOf(line, lines.size() == 1,
                                         threadAxes(canvas.content.prepared()));
        if (std::ranges::any_of(
                labels, [](const Label& label) { return label.lines.front().endsWith(u'+'); }))
            canvas.labelKey.prepend(MapText::tr("+ several threads"));
        const double pitch = size * 1.18;
        for (const auto& [rect, colour, texts] : labels) {
            QRectF line(rect.left(),
                        rect.center().y() - pitch * static_cast<double>(texts.size()) / 2,
                        rect.width(), pitch);
            for (qsizetype at = 0; at < texts.size(); ++at) {
                // Among other numbers, the value is the one in bold.
                if (lines.size() > 1) canvas.setFont(size, lines[at] == Line::Value);
                if (!texts[at].isEmpty()) canvas.write(line, Qt::AlignCenter, texts[at], colour);
                line.translate(0, pitch);
            }
        }
        return lines;
    }
    return {};
}

/// The longest of the forms that fits, or nothing.
QString blockName(const Canvas& canvas, ThreadNumber thread, double room) {
    const PreparedLaunch& prepared = canvas.content.prepared();
    const QString place = fromUtf8(toText(prepared.blockOf(thread), prepared.axes()));
    for (const QString& name : {MapText::tr("block %1").arg(place), place}) {
        if (canvas.widthOf(name) <= room) return name;
    }
    return {};
}

/// The selected thread's cell in a matrix, with its outline. Empty if it has none.
QRectF selectedRect(const Canvas& canvas, const Pane& pane) {
    const Inspection& inspection = canvas.content.inspection;
    auto cell = inspection.focus.cell;
    if (inspection.trace && (!cell || cell->matrix != pane.matrix)) {
        const auto& accesses = inspection.trace->accesses;
        const auto own = std::ranges::find(accesses, pane.matrix,
                                           [](const auto& access) { return access.cell.matrix; });
        if (own != accesses.end()) cell = own->cell;
    }
    if (!cell || cell->matrix != pane.matrix) return {};
    const Spot spot = pane.spotOf(static_cast<std::int64_t>(cell->index));
    return pane.rectOf(spot, spot).adjusted(-4, -4, 4, 4);
}

/// Between the zoom that shows patches and the one that labels cells, each block gets its name.
void labelBlocksOnMatrix(const Canvas& canvas, const Pane& pane, const Samples& samples) {
    canvas.setFont(11);
    const QRectF selected = selectedRect(canvas, pane);
    QRegion taken;
    const auto same = [](const Sample& a, const Sample& b) {
        return a.paint.patch == b.paint.patch && b.record != nullptr;
    };
    for (std::size_t row = 0; row < samples.rows.size(); ++row) {
        for (std::size_t column = 0; column < samples.columns.size(); ++column) {
            const Sample& corner = samples.at(column, row);
            if (corner.record == nullptr ||
                (column > 0 && same(corner, samples.at(column - 1, row))) ||
                (row > 0 && same(corner, samples.at(column, row - 1))))
                continue;
            std::size_t right = column;
            std::size_t bottom = row;
            while (right + 1 < samples.columns.size() && same(corner, samples.at(right + 1, row)) &&
                   samples.columns[right].to == samples.columns[right + 1].from)
                ++right;
            while (bottom + 1 < samples.rows.size() &&
                   same(corner, samples.at(column, bottom + 1)) &&
                   samples.rows[bottom].to == samples.rows[bottom + 1].from)
                ++bottom;
            const QRectF rect = samples.rectOf(column, row) | samples.rectOf(right, bottom);
            const QString name = rect.height() < 18 || rect.width() < 26
                                     ? QString()
                                     : blockName(canvas, corner.paint.thread, rect.width() - 8);
            if (name.isEmpty()) continue;
            if (name.startsWith(u'(')) canvas.labelKey << MapText::tr("(x,y): block");
            QRectF plate(0, 0, canvas.widthOf(name) + 4, 14);
            plate.moveCenter(rect.center());
            if (plate.intersects(selected)) {
                selected.center().y() < rect.center().y() ? plate.moveTop(selected.bottom())
                                                          : plate.moveBottom(selected.top());
                if (!rect.contains(plate)) continue;
            }
            if (taken.intersects(plate.toRect())) continue;
            taken += plate.toRect();
            canvas.painter.fillRect(plate, QColor(canvas.theme.faded(corner.paint.colour, 0.7)));
            canvas.write(plate, Qt::AlignCenter, name, canvas.theme.ink);
        }
    }
}

/// Names go in the room above each block of the grid, and each slice of a volume.
void labelHeadroom(const Canvas& canvas, const Pane& pane, const Samples& samples) {
    const double height = pane.sheet.headroom() * pane.scale();
    if (height < (pane.isGrid() ? leastRoomForBlockName : 10) ||
        samples.stride > 1 + pane.sheet.inner().sliceColumns() / 8)
        return;
    const Folding& inner = pane.sheet.inner();
    const Spot part = pane.isGrid() ? Spot{inner.columns(), inner.rows()}
                                    : Spot{inner.sliceColumns(), inner.sliceRows()};
    canvas.setFont(static_cast<int>(std::min(13.0, height - 2)));
    for (auto row = samples.rows.front().index / part.row;
         row <= (samples.rows.back().index + 1) / part.row; ++row) {
        for (auto column = samples.columns.front().index / part.column;
             column <= samples.columns.back().index / part.column; ++column) {
            const Spot first{column * part.column, row * part.row};
            const std::int64_t number = pane.sheet.numberAt(first);
            const QRectF top = pane.rectOf(first, {first.column + part.column - 1, first.row});
            const double needed = std::min(height, 16.0);
            const QRectF room = QRectF(top.left(), top.top() - needed - 1, top.width(), needed) &
                                pane.view.adjusted(0, -2, 0, 0);
            if (number < 0 || room.height() < needed - 0.5) continue;
            if (number == 0 && pane.outside.before()) continue;  // An overrun has its place.
            const QString name =
                pane.isGrid() ? blockName(canvas, static_cast<ThreadNumber>(number), room.width())
                              : MapText::tr("z = %1").arg(number / (part.column * part.row));
            if (canvas.widthOf(name) <= room.width())
                canvas.write(room, Qt::AlignLeft | Qt::AlignBottom, name, canvas.theme.faintInk);
        }
    }
}

}  // namespace

bool drawLabels(const Canvas& canvas, const Pane& pane, const Samples& samples) {
    if (samples.all.empty()) return false;
    labelHeadroom(canvas, pane, samples);
    const std::vector<Line> lines = labelCells(canvas, pane, samples);
    if (lines.empty() && !pane.isGrid() && pane.linked && !canvas.colouring.dimsAny() &&
        canvas.content.labels != Labels::None && !canvas.content.showsPicture(pane.matrix) &&
        canvas.colouring.patch().count() == 1) {
        labelBlocksOnMatrix(canvas, pane, samples);
    }
    return lines == std::vector{Line::Index};
}

}  // namespace gridlens
