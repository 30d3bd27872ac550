#include "ui/timing/series_menu.h"

#include <QMouseEvent>

#include "ui/words/mnemonic.h"

namespace gridlens {

void SeriesMenu::addCurves(const Chart& chart) {
    qDeleteAll(std::exchange(submenus_, {}));
    for (const auto& curve : chart.curves) {
        if (!curve.secondary) addCurve(curve);
    }
    addSeparator();
    for (const auto& curve : chart.curves) {
        if (!curve.secondary) continue;
        SeriesMenu*& submenu = submenus_[curve.source];
        if (submenu == nullptr) {
            submenu = new SeriesMenu(literally(tr("More: %1").arg(curve.source)), this);
            connect(submenu, &SeriesMenu::curveToggled, this, &SeriesMenu::curveToggled);
            addMenu(submenu);
        }
        submenu->addCurve(curve);
    }
}

void SeriesMenu::addCurve(const Chart::Curve& curve) {
    setToolTipsVisible(true);
    QAction* action = addAction(literally(curve.name));
    action->setCheckable(true);
    action->setChecked(curve.shown);
    action->setData(curve.id);
    action->setToolTip(curve.meaning);
    connect(action, &QAction::triggered, this,
            [this, id = curve.id](bool shown) { Q_EMIT curveToggled(id, shown); });
}

void SeriesMenu::mouseReleaseEvent(QMouseEvent* event) {
    QAction* action = actionAt(event->pos());
    if (action != nullptr && action == activeAction() && action->data().isValid())
        return action->trigger();
    QMenu::mouseReleaseEvent(event);
}

}  // namespace gridlens
