#pragma once

#include <QMenu>

#include "ui/chart_model/chart.h"

namespace gridlens {

/// Ticks a chart's curves on and off, and stays open for the next one.
class SeriesMenu : public QMenu {
    Q_OBJECT

public:
    using QMenu::QMenu;

    /// The secondary curves go in a submenu for each run.
    void addCurves(const Chart& chart);

Q_SIGNALS:
    void curveToggled(const QString& id, bool shown);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void addCurve(const Chart::Curve& curve);

    QMap<QString, SeriesMenu*> submenus_;
};

}  // namespace gridlens
