#pragma once

#include <memory>

#include "ui/chart_view/chart_style.h"

class QPaintDevice;
class QWidget;

namespace gridlens {

/// One drawing of a chart, for the screen and for every file format.
class Plot {
public:
    explicit Plot(QWidget* parent = nullptr);
    ~Plot();

    void show(const Chart& chart, const ChartStyle& style, int height);
    void paint(const Chart& chart, const ChartStyle& style, int height, QPaintDevice& page);

    /// Where things were last shown, in pixels. A curve that the legend lacks has an empty entry.
    QPointF place(QPointF coordinates) const;
    QRect legendEntry(std::size_t curve) const;

private:
    class Canvas;
    std::unique_ptr<Canvas> canvas_;
};

}  // namespace gridlens
