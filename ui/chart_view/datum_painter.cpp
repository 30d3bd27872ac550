#include "ui/chart_view/datum_painter.h"

#include <QPainter>

#include <algorithm>
#include <map>

#include "ui/chart_view/label_places.h"
#include "ui/theme/theme.h"

namespace gridlens {
namespace {

using Look = Chart::Curve::Look;

constexpr double symbolRadius = 8;

class SpotPainter {
public:
    SpotPainter(QPainter& painter, const ChartStyle& style, const Placement& place,
                const QRectF& bounds)
        : painter_(painter),
          style_(style),
          place_(place),
          metrics_(style.small()),
          labels_(bounds) {
        painter.setFont(style.small());
    }

    void singleRuns(const Chart::Curve& curve) {
        painter_.setPen(QPen(style_.washed(style_.colour(curve.colour), 0.25F), 0.7));
        for (const auto& singleRun : curve.singleRuns) {
            QPolygonF line;
            for (const QPointF point : singleRun) line << place_(point);
            painter_.drawPolyline(line);
        }
    }

    void band(const Chart::Curve& curve) {
        QPolygonF outline;
        for (const auto& datum : curve.points) {
            outline.append(place_({datum.at.x(), datum.low}));
            outline.prepend(place_({datum.at.x(), datum.high}));
        }
        QColor colour = style_.colour(curve.colour);
        colour.setAlphaF(0.15F);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colour);
        painter_.drawPolygon(outline);
    }

    /// No label will cover these symbols, or this guide.
    void reserve(const Chart::Curve& curve) {
        for (std::size_t i = 0; i < curve.points.size(); ++i) {
            if (curve.look == Look::Dots)
                labels_.avoid(areaOf(curve, curve.points[i], place_).adjusted(2, 2, -2, -2));
            if (curve.look == Look::Guide && i > 0)
                labels_.avoid(QLineF(place_(curve.points[i - 1].at), place_(curve.points[i].at)));
        }
    }

    void symbol(const Chart::Curve& curve, const Chart::Datum& datum) {
        painter_.setPen(QPen(style_.colour(curve.colour), 1));
        if (datum.high > datum.low) {
            whisker(place_({datum.at.x(), datum.low}), place_({datum.at.x(), datum.high}), {3, 0});
        }
    }

    /// Places the first label of every curve before the second label of any.
    void labels(const Chart& chart) {
        std::multimap<std::size_t, const Chart::Curve*> queue;
        for (const auto& curve : chart.curves) {
            if (!curve.shown || curve.look == Look::Boxes) continue;
            for (std::size_t i = 0; i < curve.points.size(); ++i) {
                if (!curve.points[i].label.isEmpty()) queue.emplace(i, &curve);
            }
        }
        for (const auto& [i, curve] : queue) {
            painter_.setPen(QPen(style_.colour(curve->colour), 1));
            label(curve->points[i].label, place_(curve->points[i].at));
        }
    }

    void box(const Chart::Curve& curve, const Chart::Datum& datum) {
        const QRectF area = areaOf(curve, datum, place_);
        const QColor fill = style_.fill(curve, datum);
        painter_.setPen(QPen(style_.ink(0.7F), 0.6));
        painter_.setBrush(fill);
        painter_.drawRect(area);
        if (curve.isEstimate && !datum.shade)
            painter_.fillRect(area, QBrush(style_.ink(0.7F), Qt::BDiagPattern));
        if (metrics_.horizontalAdvance(datum.label) + 4 < area.width() &&
            metrics_.ascent() < area.height()) {
            painter_.setPen(Theme::inkOn(fill.rgb()));
            write(datum.label, area.center().x() - metrics_.horizontalAdvance(datum.label) / 2,
                  area.center().y());
        }
        double end = area.right();
        painter_.setPen(QPen(style_.ink(), 1));
        if (datum.high > datum.low) {
            const QPointF high = place_({datum.high, datum.at.y()});
            whisker(place_({datum.low, datum.at.y()}), high, {0, 3});
            end = std::max(end, high.x());
        }
        write(datum.beside, end + 6, area.center().y());
    }

private:
    /// A line joins the label to its symbol. Symbols that touch share one label.
    void label(const QString& text, QPointF at) {
        const auto touches = [&](const auto& other) {
            const double reach = other.first == text ? metrics_.height() : symbolRadius;
            return QLineF(other.second, at).length() < reach;
        };
        if (std::ranges::any_of(labelled_, touches)) return;
        const auto place = labels_.claim(at, {metrics_.horizontalAdvance(text), metrics_.ascent()});
        if (!place) return;
        labelled_.emplace_back(text, at);
        const double end = place->left() > at.x() ? place->left() - 2 : place->right() + 2;
        painter_.drawLine(at, QPointF(end, place->center().y()));
        write(text, place->left(), place->center().y());
    }

    void whisker(QPointF from, QPointF to, QPointF cap) {
        painter_.drawLine(from, to);
        for (const QPointF end : {from, to}) painter_.drawLine(end - cap, end + cap);
    }

    void write(const QString& text, double left, double middle) {
        if (text.isEmpty()) return;
        painter_.drawText(QPointF(left, middle + metrics_.capHeight() / 2), text);
    }

    QPainter& painter_;
    const ChartStyle& style_;
    const Placement& place_;
    QFontMetricsF metrics_;
    LabelPlaces labels_;
    std::vector<std::pair<QString, QPointF>> labelled_;
};

}  // namespace

QRectF areaOf(const Chart::Curve& curve, const Chart::Datum& datum, const Placement& place) {
    if (curve.look == Look::Boxes) {
        return QRectF(place(datum.box.topLeft()), place(datum.box.bottomRight())).normalized();
    }
    const QPointF corner(symbolRadius, symbolRadius);
    return {place(datum.at) - corner, place(datum.at) + corner};
}

void paintData(QPainter& painter, const Chart& chart, const ChartStyle& style,
               const Placement& place) {
    const QRectF bounds(place({chart.x.least, chart.y.greatest}),
                        place({chart.x.greatest, chart.y.least}));
    SpotPainter datums(painter, style, place, bounds.normalized());
    for (const auto& curve : chart.curves) {
        if (!curve.shown) continue;
        datums.singleRuns(curve);
        if (curve.isEstimate && curve.look == Look::Line) datums.band(curve);
        datums.reserve(curve);
    }
    for (const auto& curve : chart.curves) {
        if (!curve.shown) continue;
        for (const auto& datum : curve.points) {
            curve.look == Look::Boxes ? datums.box(curve, datum) : datums.symbol(curve, datum);
        }
    }
    datums.labels(chart);
}

}  // namespace gridlens
