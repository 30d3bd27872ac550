#pragma once

#include <QRectF>
#include <QStringList>

#include <optional>
#include <string>
#include <vector>

#include "app/message/message.h"
#include "app/model/dim3.h"

namespace gridlens {

/// The launch that a figure belongs to.
struct TimedLaunch {
    std::string kernel;
    Dim3 size;
    std::optional<Dim3> block;
};

/// What a chart shows, apart from how it is drawn. All its text is plain text.
struct Chart {
    struct Tick {
        double value;
        QString label;
    };

    struct Axis {
        enum class Scale : std::uint8_t { Logarithmic, Linear, Categories };

        QString label;
        double least = 1, greatest = 10;
        std::vector<Tick> ticks;
        Scale scale = Scale::Logarithmic;  ///< Categories run downwards, and have no grid.
    };

    /// One plotted value: a symbol on a line, or a box.
    struct Datum {
        QPointF at;
        double low = 0, high = 0;  ///< The spread: along y for a symbol, along x for a box.
        QString details;           ///< Shown under the pointer.
        std::optional<TimedLaunch> launch;
        QRectF box;
        QString label;                ///< Written in the box or by the symbol, if there is room.
        QString beside;               ///< Written to the right of the box.
        std::optional<double> shade;  ///< From 0 to 1, in place of the curve's colour.
    };

    struct Curve {
        enum class Look : std::uint8_t { Line, Dots, Guide, Boxes };

        QString name;    ///< Unique within the chart.
        int colour = 0;  ///< Curves with the same number have the same colour.
        int stroke = 0;  ///< Dashes and symbols tell curves apart in greyscale too.
        int symbol = 0;
        Look look = Look::Line;
        std::vector<Datum> points;
        /// Thin lines behind it: the single runs of which it is the median.
        std::vector<std::vector<QPointF>> singleRuns;
        bool shown = true;
        bool secondary = false;   ///< Left out of the legend too while it is not shown.
        bool inLegend = true;     ///< Whether the legend ever lists it.
        QString id;               ///< Its name in scene files, the same in every language.
        QString source;           ///< The run that it comes from, if only one.
        QString meaning;          ///< What it times, for a beginner.
        bool isEstimate = false;  ///< Its line has a band for its range, and its boxes are hatched.
    };

    /// A ring around a place on a curve. One with a label also gets a line from top to bottom.
    struct Mark {
        QPointF at;
        QString label;
        int colour = 0;
    };

    QString title;
    QString author;
    QStringList notes;    ///< Under the title: where the figures come from.
    QStringList credits;  ///< At the foot of a saved chart: the author, the runs and the method.
    QString reading;      ///< How to read it. The credits have it too.
    Axis x, y;
    std::vector<Curve> curves;
    std::vector<Mark> marks;
    QString markName;                 ///< In the legend, for marks that have no label.
    std::optional<Message> whyEmpty;  ///< Why it has no curves.
    std::vector<Dim3> sizes;          ///< For a chart of one size: the sizes to choose from.
    std::optional<Dim3> size;
};

}  // namespace gridlens
