#include "ui/costs/request_painter.h"

#include <QPainter>

#include <map>

#include "app/costs/request_cost.h"

namespace gridlens {
namespace {

class RequestPainter {
    Q_DECLARE_TR_FUNCTIONS(gridlens::RequestPainter)

public:
    RequestPainter(QPainter& painter, const QRectF& area, const Theme& theme,
                   const WarpRequest& request)
        : painter_(painter),
          theme_(theme),
          request_(request),
          event_(request.event),
          used_(theme.category(0)),
          wasted_(theme.category(1)),
          body_(area.adjusted(8, 3, -8, -3)) {}

    void draw() {
        drawHeading();
        QFont small = painter_.font();
        small.pixelSize() > 0 ? small.setPixelSize(small.pixelSize() * 7 / 8)
                              : small.setPointSizeF(small.pointSizeF() * 7 / 8);
        painter_.setFont(small);
        row_ = painter_.fontMetrics().height() + 2;
        gutter_ = std::max({widthOf(tr("lanes")), widthOf(tr("sectors")), widthOf(tr("banks")),
                            widthOf(tr("turns"))}) +
                  8;
        body_.setLeft(body_.left() + gutter_);
        request_.matrix.isShared ? drawBanks() : drawSectors();
        drawLanes();
    }

private:
    double widthOf(const QString& text) const {
        return painter_.fontMetrics().horizontalAdvance(text);
    }

    /// Text that does not fit is left out.
    bool label(const QRectF& box, const QString& text, const QColor& ink,
               Qt::Alignment alignment = Qt::AlignHCenter) {
        if (widthOf(text) > box.width() || box.height() < row_ - 5) return false;
        painter_.setPen(ink);
        painter_.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                          text);
        return true;
    }

    void nameRow(double top, const QString& name) {
        label({body_.left() - gutter_, top, gutter_, row_}, name, theme_.faintInk, Qt::AlignLeft);
    }

    void outline(const QRectF& box, const QPen& pen) {
        painter_.setPen(pen);
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRect(box);
    }

    void drawHeading() {
        const QFont plain = painter_.font();
        QFont bold = plain;
        bold.setBold(true);
        const double height = painter_.fontMetrics().height() + 3;
        QRectF line(body_.topLeft(), QSizeF(body_.width(), height));
        const auto write = [&](const QString& text) {
            painter_.drawText(line, Qt::AlignLeft | Qt::AlignTop,
                              painter_.fontMetrics().elidedText(text, Qt::ElideRight,
                                                                static_cast<int>(line.width())));
        };
        painter_.setPen(theme_.ink);
        painter_.setFont(bold);
        write(request_.title());
        const double indent = widthOf(request_.title()) + 16;
        painter_.setFont(plain);
        const bool beside = indent + widthOf(request_.summary()) <= line.width();
        beside ? line.adjust(indent, 0, 0, 0) : line.translate(0, height);
        write(request_.summary());
        body_.setTop(line.bottom());
        if (request_.matrix.isShared) return;
        line.setLeft(line.left() + widthOf(request_.summary()) + 24);
        drawLegend(line);
    }

    void drawLegend(const QRectF& line) {
        const std::array<std::pair<QString, QColor>, 2> keys{
            {{tr("used"), used_}, {tr("fetched, not used"), theme_.paper}}};
        double x = line.right() - widthOf(keys[0].first + keys[1].first) - 50;
        if (x < line.left()) return;
        for (const auto& [name, colour] : keys) {
            const QRectF swatch(x, line.top() + 2, 14, line.height() - 7);
            colour == used_ ? painter_.fillRect(swatch, used_) : hatch(swatch);
            outline(swatch, theme_.faintInk);
            painter_.drawText(QPointF(x + 18, line.top() + painter_.fontMetrics().ascent()), name);
            x += widthOf(name) + 30;
        }
    }

    /// Lines rather than a pattern brush, which SVG and PDF would turn into a bitmap.
    void hatch(const QRectF& box) {
        painter_.fillRect(box, QColor(theme_.faded(wasted_.rgb(), 0.75)));
        painter_.setPen(wasted_);
        for (double x = 4; x < box.width() + box.height(); x += 6) {
            const double beyond = std::max(0.0, x - box.width());
            const double before = std::max(0.0, box.height() - x);
            painter_.drawLine(box.topLeft() + QPointF(x - beyond, beyond),
                              box.bottomLeft() + QPointF(x - box.height() + before, -before));
        }
    }

    QRectF column(int number, double top) const {
        const double pitch = body_.width() / warpSize;
        return {body_.left() + number * pitch + 1, top, pitch - 2, row_};
    }

    void drawLanes() {
        nameRow(body_.top(), tr("lanes"));
        for (int lane = 0; lane < warpSize; ++lane) {
            const QRectF box = column(lane, body_.top());
            const bool active = sim::hasLane(event_.lanes, lane);
            const bool refused = sim::hasLane(event_.refused, lane);
            const QColor fill = active ? used_ : refused ? theme_.error : theme_.blank;
            painter_.fillRect(box, fill);
            if (lane >= request_.threads) continue;
            if (!active && !refused) outline(box, QPen(theme_.faintInk, 1, Qt::DashLine));
            label(box, refused ? QStringLiteral("×") : QString::number(lane),
                  active || refused ? Theme::inkOn(fill.rgb()) : theme_.faintInk);
        }
        if (request_.selectedLane >= 0) mark(column(request_.selectedLane, body_.top()));
    }

    /// In the dark theme, the accent colour is too similar to a lane's colour.
    QPen selectionPen() const { return {theme_.isDark ? theme_.ink : theme_.accent, 2.5}; }
    void mark(const QRectF& box) { outline(box, selectionPen()); }

    /// Joins each lane to the top of its target, the selected one last and strongest.
    void drawLinks(const std::array<QRectF, warpSize>& targets) {
        const auto link = [&](int lane) {
            const QRectF from = column(lane, body_.top());
            painter_.drawLine(QPointF(from.center().x(), from.bottom()),
                              QPointF(targets[lane].center().x(), targets[lane].top()));
        };
        painter_.setPen(QColor(theme_.faded(theme_.faintInk.rgb(), 0.3)));
        sim::forEachLane(event_.lanes, link);
        if (!selectedTakesPart()) return;
        painter_.setPen(selectionPen());
        link(request_.selectedLane);
    }

    bool selectedTakesPart() const {
        return request_.selectedLane >= 0 && sim::hasLane(event_.lanes, request_.selectedLane);
    }

    /// Sectors that are adjacent in memory are drawn touching. Others have a gap between them.
    std::vector<QRectF> placeSectors(double top, double height) const {
        const auto& sectors = request_.sectors;
        const auto breaksAt = [&sectors](std::size_t i) {
            return i > 0 && sectors[i] != sectors[i - 1] + 1;
        };
        double breaks = 0;
        for (std::size_t i = 0; i < sectors.size(); ++i) breaks += breaksAt(i) ? 1 : 0;
        const auto count = static_cast<double>(sectors.size());
        const double gap = std::min(36.0, 0.3 * body_.width() / count);
        const double width = std::min(body_.width() / 4, (body_.width() - breaks * gap) / count);
        const double spare = body_.width() - count * width - breaks * gap;
        // Under the lanes that take part, as far as there is room.
        const double middle = (column(std::countr_zero(event_.lanes), 0).left() +
                               column(std::bit_width(event_.lanes) - 1, 0).right()) /
                              2;
        double x =
            body_.left() + std::max(0.0, std::min(middle - body_.center().x() + spare / 2, spare));
        std::vector<QRectF> boxes;
        for (std::size_t i = 0; i < sectors.size(); ++i, x += width) {
            x += breaksAt(i) ? gap : 0;
            boxes.emplace_back(x, top, width, height);
        }
        return boxes;
    }

    void drawSectors() {
        if (event_.lanes == 0) return;
        const double height = row_ + 4;
        const double top = std::min(body_.bottom() - row_ - height, body_.top() + 9 * row_);
        const std::vector<QRectF> boxes = placeSectors(top, height);
        nameRow(top + 2, tr("sectors"));
        for (const QRectF& box : boxes) hatch(box);
        std::array<QRectF, warpSize> targets;
        sim::forEachLane(event_.lanes, [&](int lane) {
            const std::int64_t offset = event_.offsets[lane];
            const QRectF& box =
                boxes[std::ranges::lower_bound(request_.sectors, offset / sectorBytes) -
                      request_.sectors.begin()];
            const double byte = box.width() / sectorBytes;
            targets[lane] = {box.left() + static_cast<double>(offset % sectorBytes) * byte, top,
                             event_.bytes * byte, height};
            painter_.fillRect(targets[lane], used_);
            if (targets[lane].width() >= 8) outline(targets[lane], theme_.paper);
        });
        drawLinks(targets);
        for (const QRectF& box : boxes) outline(box, QPen(theme_.ink, 1.2));
        drawAddresses(boxes);
        if (selectedTakesPart()) mark(targets[request_.selectedLane]);
    }

    /// Draws dots in the gaps, and each sector's first cell under it where there is room.
    void drawAddresses(const std::vector<QRectF>& boxes) {
        double free = 0;
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            const QRectF& box = boxes[i];
            const double gap = i == 0 ? 0 : box.left() - boxes[i - 1].right();
            painter_.setPen(
                QPen(theme_.faintInk, std::min(2.0, gap / 7), Qt::SolidLine, Qt::RoundCap));
            for (int dot = 1; gap > 1 && dot <= 3; ++dot)
                painter_.drawPoint(QPointF(box.left() - dot * gap / 4, box.center().y()));
            if (box.left() < free) continue;
            const QString cell = request_.cellAt(request_.sectors[i] * sectorBytes);
            const QRectF below(box.left(), box.bottom() + 1, body_.right() - box.left(), row_);
            if (!label(below.adjusted(3, 0, 0, 0), cell, theme_.faintInk, Qt::AlignLeft)) continue;
            painter_.drawLine(box.bottomLeft(), box.bottomLeft() + QPointF(0, row_ - 3));
            free = box.left() + widthOf(cell) + 8;
        }
    }

    void drawBanks() {
        const double spare = body_.height() - (2 + event_.cost) * (row_ + 1);
        const double top = body_.top() + row_ + std::clamp(spare, row_, 5 * row_);
        nameRow(top, tr("banks"));
        for (int bank = 0; bank < bankCount; ++bank) {
            outline(column(bank, top), theme_.rule);
            label(column(bank, top), QString::number(bank), theme_.ink);
        }
        std::array<QRectF, warpSize> targets;
        sim::forEachLane(event_.lanes,
                         [&](int lane) { targets[lane] = column(request_.bankOf(lane), top); });
        drawLinks(targets);
        if (event_.lanes != 0) drawTurns(top + row_ + 2);
    }

    /// One row for each wavefront, so lanes that wait for one bank stack up under it.
    void drawTurns(double top) {
        nameRow(top, tr("turns"));
        const double pitch = std::min(row_ + 1, (body_.bottom() - top) / event_.cost);
        const int banksWide = std::max(1, event_.bytes / bankBytes);
        const auto boxOf = [&](int bank, int wavefront) {
            QRectF box = column(bank, top + wavefront * pitch);
            box.setRight(column(bank + banksWide - 1, 0).right());
            box.setHeight(pitch * 0.85);
            return box;
        };
        std::map<int, std::map<int, sim::Mask>> served;  // By bank, then by wavefront.
        sim::forEachLane(event_.lanes, [&](int lane) {
            served[request_.bankOf(lane)][request_.wavefronts[lane]] |= 1U << lane;
        });
        for (const auto& [bank, turns] : served) {
            bool labelled = false;
            for (const auto& [wavefront, lanes] : turns) {
                const QColor fill = wavefront < event_.need ? used_ : wasted_;
                const int count = std::popcount(lanes);
                const QString first = QString::number(std::countr_zero(lanes));
                painter_.fillRect(boxOf(bank, wavefront), fill);
                labelled |= label(boxOf(bank, wavefront), count == 1 ? first : first + u'…',
                                  Theme::inkOn(fill.rgb()));
            }
            if (labelled || turns.size() == 1) continue;
            QRectF badge = boxOf(bank, 0).adjusted(2, 0, -2, 0);
            badge.setHeight(row_ - 2);
            badge.moveTop(top + (event_.cost * pitch - badge.height()) / 2);
            const QString depth = QStringLiteral("×%1").arg(turns.size());
            if (widthOf(depth) <= badge.width()) painter_.fillRect(badge, theme_.paper);
            label(badge, depth, theme_.ink);
        }
        const int lane = request_.selectedLane;
        if (selectedTakesPart() && pitch >= row_ - 3)
            mark(boxOf(request_.bankOf(lane), request_.wavefronts[lane]));
    }

    QPainter& painter_;
    const Theme& theme_;
    const WarpRequest& request_;
    const Event& event_;
    QColor used_;
    QColor wasted_;
    QRectF body_;
    double row_ = 0;
    double gutter_ = 0;
};

}  // namespace

void drawRequest(QPainter& painter, const QRectF& area, const Theme& theme,
                 const WarpRequest& request) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    RequestPainter(painter, area, theme, request).draw();
    painter.restore();
}

}  // namespace gridlens
