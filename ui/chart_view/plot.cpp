// The only file that includes QCustomPlot, which is slow to compile.
#include "ui/chart_view/plot.h"

#include <qcustomplot.h>

#include <algorithm>
#include <array>

#include "ui/chart_model/axes.h"
#include "ui/chart_view/datum_painter.h"

namespace gridlens {
namespace {

using Look = Chart::Curve::Look;
using Scale = Chart::Axis::Scale;

constexpr std::array strokes{Qt::DotLine, Qt::DashLine, Qt::SolidLine, Qt::DashDotLine,
                             Qt::DashDotDotLine};

struct Symbol {
    QCPScatterStyle::ScatterShape shape;
    bool filled;
};

constexpr std::array symbols{
    Symbol{QCPScatterStyle::ssTriangle, false},
    Symbol{QCPScatterStyle::ssSquare, false},
    Symbol{QCPScatterStyle::ssCircle, true},
    Symbol{QCPScatterStyle::ssDiamond, true},
    Symbol{QCPScatterStyle::ssTriangleInverted, true},
    Symbol{QCPScatterStyle::ssCircle, false},
    Symbol{QCPScatterStyle::ssSquare, true},
    Symbol{QCPScatterStyle::ssCross, false},
    Symbol{QCPScatterStyle::ssTriangle, true},
    Symbol{QCPScatterStyle::ssDiamond, false},
    Symbol{QCPScatterStyle::ssStar, false},
    Symbol{QCPScatterStyle::ssTriangleInverted, false},
    Symbol{QCPScatterStyle::ssPlus, false},
};

/// A long name wraps before its run's tag if the rows are high enough, and is cut if necessary.
void fitRowLabels(Chart::Axis& axis, const QFontMetrics& metrics, int room, double height) {
    const QString dot = QStringLiteral(" · ");
    const auto isLong = [&](const Chart::Tick& tick) {
        return metrics.horizontalAdvance(tick.label) > room * 2 / 5;
    };
    const bool fold = std::ranges::any_of(axis.ticks, isLong) &&
                      height >= 2.0 * metrics.height() * static_cast<double>(axis.ticks.size());
    for (auto& tick : axis.ticks) {
        QStringList lines{tick.label};
        if (fold && tick.label.contains(dot))
            lines = {tick.label.section(dot, 0, -2), tick.label.section(dot, -1)};
        for (QString& line : lines) line = metrics.elidedText(line, Qt::ElideMiddle, room / 2);
        tick.label = lines.join(u'\n');
    }
}

/// Lets a plain function paint on one of the plot's layers.
class PaintedLayer : public QCPLayerable {
public:
    PaintedLayer(QCustomPlot* plot, const QString& layer, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layer), paint_(std::move(paint)) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
        painter->setAntialiasing(true);
    }
    void draw(QCPPainter* painter) override { paint_(*painter); }

private:
    std::function<void(QPainter&)> paint_;
};

}  // namespace

class Plot::Canvas : public QCustomPlot {
public:
    explicit Canvas(QWidget* parent)
        : QCustomPlot(parent),
          title_(new QCPTextElement(this)),
          notes_(new QCPTextElement(this)),
          credits_(new QCPTextElement(this)) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setFocusPolicy(Qt::NoFocus);
        plotLayout()->insertRow(0);
        plotLayout()->insertRow(0);
        plotLayout()->addElement(0, 0, title_);
        plotLayout()->addElement(1, 0, notes_);
        plotLayout()->addElement(3, 0, legend);
        plotLayout()->addElement(4, 0, credits_);
        plotLayout()->setRowStretchFactor(3, 0.001);
        plotLayout()->setRowSpacing(0);
        plotLayout()->setMargins({ChartStyle::sideMargin, 6, ChartStyle::sideMargin, 4});
        credits_->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter);
        addLayer(QStringLiteral("labels"), layer(QStringLiteral("grid")));  // Under the curves.
        new PaintedLayer(this, QStringLiteral("labels"), [this](QPainter& painter) {
            paintData(painter, chart_, style_, [this](QPointF at) { return place(at); });
        });
        legend->setVisible(true);
        legend->setBorderPen(Qt::NoPen);
        legend->setBrush(Qt::NoBrush);
        legend->setIconTextPadding(ChartStyle::legendGap);  // SVG does not clip the icon's line.
        legend->setRowSpacing(0);
    }

    void compose(const Chart& chart, const ChartStyle& style, int height) {
        chart_ = chart;
        style_ = style;
        clearPlottables();
        clearItems();
        setBackground(style.palette.base());
        write(*title_, {chart.title}, style.heading(), 1);
        write(*notes_, chart.notes, style.small(), 0.75F);
        write(*credits_, style.onPage ? chart.credits : QStringList(), style.smallest(), 0.75F);
        credits_->setMargins({2, style.onPage ? 8 : -style.smallest().pixelSize(), 2, 2});
        setUpAxes(style.dataHeight(chart, height));

        legend->setIconSize(ChartStyle::legendIconWidth(chart), 16);
        legend->setFont(style.small());
        legend->setTextColor(style.ink());
        legend->setWrap(style.legendColumns(chart));
        legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
        for (const auto& curve : chart.curves) addCurve(curve);
        stackCurves();
        addMarks(chart.marks);
        if (!chart.markName.isEmpty()) addRingGraph()->setName(chart.markName);
    }

    QPointF place(QPointF at) const {
        return {xAxis->coordToPixel(at.x()), yAxis->coordToPixel(at.y())};
    }

protected:
    /// Version 2.1.0 keeps the pixel ratio of the screen that it was made on.
    void paintEvent(QPaintEvent* event) override {
        if (!qFuzzyCompare(bufferDevicePixelRatio(), devicePixelRatioF())) {
            setBufferDevicePixelRatio(devicePixelRatioF());
            replot(rpQueuedRefresh);
        }
        QCustomPlot::paintEvent(event);
    }

private:
    void write(QCPTextElement& element, const QStringList& paragraphs, const QFont& lettering,
               float strength) const {
        element.setFont(lettering);
        element.setTextColor(style_.ink(strength));
        element.setText(style_.wrapped(paragraphs, lettering));
    }

    void setUpAxes(double height) {
        const QFontMetrics metrics(style_.text);
        Chart::Axis y = chart_.y;
        if (y.scale != Scale::Categories)
            y = thinned(y, height, [&](const QString&) { return metrics.ascent(); });
        fitRowLabels(y, metrics, style_.room(), height);
        int left = 0;
        for (const auto& tick : y.ticks) left = std::max(left, metrics.size(0, tick.label).width());
        int right = 15;  // The text beside a box may stand beyond the axis's end.
        for (const auto& curve : chart_.curves) {
            for (const auto& datum : curve.points) {
                const int text = QFontMetrics(style_.small()).horizontalAdvance(datum.beside);
                right = std::max(right, text + 6);
            }
        }
        axisRect()->setMinimumMargins({15, 10, right, 15});
        const int length = style_.room() - left - right - 2 * metrics.height();
        setUp(*xAxis, thinned(chart_.x, length, [&](const QString& label) {
            return metrics.horizontalAdvance(label) + 6;
        }));
        setUp(*yAxis, y);
        yAxis->setRangeReversed(y.scale == Scale::Categories);
    }

    void setUp(QCPAxis& axis, const Chart::Axis& scale) const {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (const auto& tick : scale.ticks) ticker->addTick(tick.value, tick.label);
        const bool logarithmic = scale.scale == Scale::Logarithmic;
        axis.setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
        axis.setTicker(ticker);
        axis.setRange(scale.least, scale.greatest);
        axis.setLabel(scale.label);
        axis.setLabelFont(style_.text);
        axis.setTickLabelFont(style_.text);
        axis.setLabelColor(style_.ink());
        axis.setTickLabelColor(style_.ink());
        axis.setBasePen(style_.ink(0.6F));
        axis.setTickPen(style_.ink(0.6F));
        axis.setTickLength(0, 4);
        axis.grid()->setPen(style_.ink(0.12F));
        axis.grid()->setZeroLinePen(Qt::NoPen);
        axis.grid()->setVisible(scale.scale != Scale::Categories);
    }

    /// Every curve gets a graph, so that the two are numbered alike. For boxes it is only a legend
    /// key.
    void addCurve(const Chart::Curve& curve) {
        QCPGraph* line = addGraph();
        const int room =
            style_.room() - ChartStyle::legendIconWidth(chart_) - 2 * ChartStyle::legendGap;
        line->setName(QFontMetrics(style_.small())
                          .elidedText(curve.name.simplified(), Qt::ElideMiddle, room));
        const QColor own =
            style_.fill(curve, curve.points.empty() ? Chart::Datum() : curve.points.front());
        const QColor colour = curve.shown ? own : style_.ink(0.25F);
        const Symbol& symbol = symbols.at(curve.symbol % symbols.size());
        line->setPen(QPen(colour, curve.look == Look::Guide ? 1.4 : 2,
                          strokes.at(curve.stroke % strokes.size())));
        if (curve.look == Look::Boxes) {
            line->setScatterStyle({QCPScatterStyle::ssSquare, style_.ink(0.7F), colour, 11});
        } else if (curve.look != Look::Guide) {
            line->setScatterStyle(
                {symbol.shape, QPen(colour, 1.5),
                 symbol.filled ? QBrush(colour) : style_.palette.base(),
                 (curve.look == Look::Dots ? 7.0 : 6.0) + (symbol.filled ? 0 : 4)});
        }
        if (curve.look == Look::Boxes || curve.look == Look::Dots) {
            line->setLineStyle(QCPGraph::lsNone);
        }
        if (!curve.shown) legend->itemWithPlottable(line)->setTextColor(style_.ink(0.4F));
        if (!style_.lists(curve)) line->removeFromLegend();
        if (!curve.shown || curve.look == Look::Boxes) return;
        for (const auto& datum : curve.points) line->addData(datum.at.x(), datum.at.y());
    }

    /// Where curves coincide all still show: a filled symbol lies inside a hollow one, which is
    /// larger, and an earlier curve over a later one.
    void stackCurves() {
        for (const bool filled : {false, true}) {
            for (int i = graphCount() - 1; i >= 0; --i) {
                const Chart::Curve& curve = chart_.curves.at(i);
                if (symbols.at(curve.symbol % symbols.size()).filled == filled)
                    graph(i)->setLayer(QStringLiteral("main"));
            }
        }
    }

    QCPGraph* addRingGraph() {
        QCPGraph* ring = addGraph();
        ring->setLineStyle(QCPGraph::lsNone);
        ring->setScatterStyle(
            {QCPScatterStyle::ssCircle, QPen(style_.ink(), 1.5), Qt::NoBrush, 13});
        return ring;
    }

    /// Labels stand at the top and face away from each other, where the edges leave them room.
    void addMarks(std::vector<Chart::Mark> marks) {
        constexpr double labelShare = 0.25;
        std::ranges::sort(marks, {}, [](const Chart::Mark& mark) { return mark.at.x(); });
        std::optional<bool> lastWasLeft;
        for (const auto& mark : marks) {
            QCPGraph* ring = addRingGraph();
            ring->addData(mark.at.x(), mark.at.y());
            ring->removeFromLegend();
            if (mark.label.isEmpty()) continue;
            const double share = shareAlong(chart_.x, mark.at.x());
            const bool left = share > (lastWasLeft ? 1 - labelShare : labelShare);
            const bool crowded = lastWasLeft && (left || !*lastWasLeft);
            addLabel(mark, left, crowded ? 2 * QFontMetrics(style_.text).height() + 4 : 2);
            lastWasLeft = left;
        }
    }

    void addLabel(const Chart::Mark& mark, bool left, int top) {
        const QColor colour = style_.colour(mark.colour);
        auto* line = new QCPItemLine(this);
        line->setLayer(QStringLiteral("grid"));
        line->setPen(QPen(colour, 1, Qt::DashLine));
        line->start->setCoords(mark.at.x(), yAxis->range().upper);
        line->end->setCoords(mark.at.x(), yAxis->range().lower);

        const Qt::Alignment side = left ? Qt::AlignRight : Qt::AlignLeft;
        auto* label = new QCPItemText(this);
        label->setLayer(QStringLiteral("labels"));
        label->position->setParentAnchor(line->start);
        label->position->setCoords(left ? -3 : 3, top);
        label->setPositionAlignment(Qt::AlignTop | side);
        label->setTextAlignment(side);
        label->setPadding({3, 0, 3, 0});
        label->setBrush(style_.palette.base());
        label->setText(mark.label);
        label->setFont(style_.text);
        label->setColor(colour);
    }

    QCPTextElement* title_;
    QCPTextElement* notes_;
    QCPTextElement* credits_;
    Chart chart_;
    ChartStyle style_;
};

Plot::Plot(QWidget* parent) : canvas_(std::make_unique<Canvas>(parent)) {}

Plot::~Plot() = default;

void Plot::show(const Chart& chart, const ChartStyle& style, int height) {
    canvas_->resize(style.width, height);
    canvas_->setViewport(canvas_->rect());  // A hidden widget gets no resize event.
    canvas_->compose(chart, style, height);
    canvas_->replot(QCustomPlot::rpQueuedRefresh);
}

void Plot::paint(const Chart& chart, const ChartStyle& style, int height, QPaintDevice& page) {
    canvas_->compose(chart, style, height);
    QCPPainter painter(&page);
    painter.setModes({QCPPainter::pmVectorized, QCPPainter::pmNonCosmetic});
    canvas_->toPainter(&painter, style.width, height);
}

QPointF Plot::place(QPointF coordinates) const {
    return canvas_->place(coordinates);
}

QRect Plot::legendEntry(std::size_t curve) const {
    const auto* entry = canvas_->legend->itemWithPlottable(canvas_->graph(static_cast<int>(curve)));
    return entry != nullptr ? entry->rect() : QRect();
}

}  // namespace gridlens
