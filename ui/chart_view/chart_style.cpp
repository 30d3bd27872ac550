#include "ui/chart_view/chart_style.h"

#include <QFontInfo>
#include <QFontMetrics>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "ui/theme/theme.h"

namespace gridlens {
namespace {

QFont scaled(QFont font, double factor) {
    font.setPixelSize(qRound(QFontInfo(font).pixelSize() * factor));
    return font;
}

QStringList legendOf(const Chart& chart, const ChartStyle& style) {
    QStringList names;
    for (const auto& curve : chart.curves) {
        if (style.lists(curve)) names << curve.name;
    }
    if (!chart.markName.isEmpty()) names << chart.markName;
    return names;
}

}  // namespace

ChartStyle ChartStyle::ofPage(int width) {
    ChartStyle style{.width = width, .onPage = true};
    style.palette.setColor(QPalette::Base, Qt::white);
    style.palette.setColor(QPalette::Text, Qt::black);
    style.text.setPixelSize(14);
    style.text.setHintingPreference(QFont::PreferNoHinting);  // The same widths at every scale.
    return style;
}

/// After Okabe and Ito's set, which colour-blind readers can tell apart.
QColor ChartStyle::colour(int number) const {
    constexpr std::array<QRgb, 8> onLight{0xd55e00, 0xb5508c, 0x0072b2, 0x008a65,
                                          0xb88200, 0x3a9bd0, 0x6a51a3, 0x555555};
    constexpr std::array<QRgb, 8> onDark{0xff8f4d, 0xe69ac6, 0x56b4e9, 0x35cfa2,
                                         0xf0d042, 0xa8dcf7, 0xb5a2e6, 0xbbbbbb};
    const bool dark = palette.base().color().lightness() < 128;
    return (dark ? onDark : onLight).at(number % onLight.size());
}

QColor ChartStyle::fill(const Chart::Curve& curve, const Chart::Datum& datum) const {
    return datum.shade ? QColor(Theme::ramp(*datum.shade)) : colour(curve.colour);
}

QColor ChartStyle::washed(const QColor& colour, float strength) const {
    const QColor paper = palette.base().color();
    return QColor::fromRgbF(std::lerp(paper.redF(), colour.redF(), strength),
                            std::lerp(paper.greenF(), colour.greenF(), strength),
                            std::lerp(paper.blueF(), colour.blueF(), strength));
}

QFont ChartStyle::heading() const {
    QFont font = scaled(text, 1.2);
    font.setBold(true);
    return font;
}

QFont ChartStyle::small() const {
    return scaled(text, 0.92);
}

QFont ChartStyle::smallest() const {
    return scaled(text, 0.78);
}

QString ChartStyle::wrapped(const QStringList& paragraphs, const QFont& font) const {
    const QFontMetrics metrics(font);
    QStringList lines;
    for (const QString& paragraph : paragraphs) {
        QString line;
        for (const QString& word : paragraph.simplified().split(u' ')) {
            if (!line.isEmpty() && metrics.horizontalAdvance(line + u' ' + word) > room()) {
                lines << std::exchange(line, {});
            }
            if (!line.isEmpty()) line += u' ';
            for (const QChar letter : word) {  // Chinese has no spaces to break at.
                if (!letter.isLowSurrogate() && metrics.horizontalAdvance(line + letter) > room()) {
                    lines << std::exchange(line, {});
                }
                line += letter;
            }
        }
        lines << line;
    }
    return lines.join(u'\n');
}

bool ChartStyle::lists(const Chart::Curve& curve) const {
    return curve.inLegend && !curve.name.isEmpty() &&
           (curve.shown || (!onPage && !curve.secondary));
}

int ChartStyle::legendIconWidth(const Chart& chart) {
    const auto boxes =
        std::ranges::count(chart.curves, Chart::Curve::Look::Boxes, &Chart::Curve::look);
    return boxes == std::ssize(chart.curves) ? 14 : 32;
}

/// The fewest rows in which the columns fit, each as wide as its longest name.
int ChartStyle::legendColumns(const Chart& chart) const {
    const QFontMetrics metrics(small());
    const QStringList names = legendOf(chart, *this);
    const int count = static_cast<int>(names.size());
    const int key = legendIconWidth(chart) + 2 * legendGap;
    for (int rows = 1; rows < count; ++rows) {
        std::vector<int> widths((count + rows - 1) / rows);
        for (int i = 0; i < count; ++i) {
            int& column = widths[i % widths.size()];
            column = std::max(column, key + metrics.horizontalAdvance(names[i]));
        }
        if (std::reduce(widths.begin(), widths.end()) <= room())
            return static_cast<int>(widths.size());
    }
    return 1;
}

int ChartStyle::textHeight(const Chart& chart) const {
    const auto heightOf = [this](const QStringList& paragraphs, const QFont& font) {
        return (wrapped(paragraphs, font).count(u'\n') + 1) * QFontMetrics(font).lineSpacing();
    };
    const int columns = legendColumns(chart);
    const auto rows = (legendOf(chart, *this).size() + columns - 1) / columns;
    return static_cast<int>(heightOf({chart.title}, heading()) + heightOf(chart.notes, small()) +
                            (onPage ? heightOf(chart.credits, smallest()) : 0) +
                            rows * std::max(16, QFontMetrics(small()).height()));
}

int ChartStyle::dataHeight(const Chart& chart, int height) const {
    constexpr int margins = 56;
    return height - textHeight(chart) - 2 * QFontMetrics(text).height() - margins;
}

ChartStyle ChartStyle::fitted(const Chart& chart, int height) const {
    constexpr int leastPixels = 10;
    const bool inRows = chart.y.scale == Chart::Axis::Scale::Categories;
    ChartStyle style = *this;
    for (int pixels = QFontInfo(text).pixelSize(); pixels > leastPixels;
         style.text.setPixelSize(--pixels)) {
        const QFontMetrics metrics(style.text);
        const int ticks = static_cast<int>(chart.y.ticks.size()) * metrics.height();
        const int needed =
            std::max(metrics.horizontalAdvance(chart.y.label), inRows ? ticks : height * 2 / 5);
        if (style.dataHeight(chart, height) >= needed) break;
    }
    return style;
}

}  // namespace gridlens
