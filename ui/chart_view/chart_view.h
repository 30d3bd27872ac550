#pragma once

#include <QWidget>

#include "ui/chart_view/plot.h"

namespace gridlens {

/// Shows a chart in the colours of the widget's palette, and the figures under the pointer.
class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);

    const Chart& chart() const { return chart_; }
    void setChart(Chart chart);

    /// In the widget's pixels.
    QRectF spotArea(std::size_t curve, std::size_t datum) const;
    QRect legendEntry(std::size_t curve) const { return plot_.legendEntry(curve); }

Q_SIGNALS:
    /// A curve's entry in the legend was clicked.
    void curveToggled(const QString& id, bool shown);
    void launchChosen(const gridlens::TimedLaunch& launch);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void redraw();
    const Chart::Datum* datumAt(QPointF pixel) const;
    const Chart::Curve* legendEntryAt(QPoint pixel) const;

    Chart chart_;
    Plot plot_;
};

}  // namespace gridlens
