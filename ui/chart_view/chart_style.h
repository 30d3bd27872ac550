#pragma once

#include <QFont>
#include <QPalette>

#include "ui/chart_model/chart.h"

namespace gridlens {

/// The colours and the lettering of one drawing of a chart, and how its text is laid out.
struct ChartStyle {
    static constexpr int sideMargin = 12;
    static constexpr int legendGap = 8;

    QPalette palette;
    QFont text;
    int width = 0;
    bool onPage = false;  ///< A saved page shows the credits and omits hidden curves.

    /// Black on white, whatever the theme.
    static ChartStyle ofPage(int width);

    QColor colour(int number) const;
    QColor fill(const Chart::Curve& curve, const Chart::Datum& datum) const;
    /// The text colour blended with the background. Opaque, since print has no transparency.
    QColor ink(float strength = 1) const { return washed(palette.text().color(), strength); }
    QColor washed(const QColor& colour, float strength) const;

    QFont heading() const;
    QFont small() const;
    QFont smallest() const;

    /// The width that text may take.
    int room() const { return width - 2 * sideMargin - 8; }
    QString wrapped(const QStringList& paragraphs, const QFont& font) const;
    bool lists(const Chart::Curve& curve) const;
    /// A line needs more room than a symbol, to show its dashes.
    static int legendIconWidth(const Chart& chart);
    int legendColumns(const Chart& chart) const;

    /// The total height of the title, the notes, the legend and the credits.
    int textHeight(const Chart& chart) const;
    /// Roughly how much of `height` is left for the data, inside the axes.
    int dataHeight(const Chart& chart, int height) const;
    /// This style with a smaller, still legible font, so that the data has enough room.
    ChartStyle fitted(const Chart& chart, int height) const;
};

}  // namespace gridlens
