#pragma once

#include <QTabBar>
#include <QTabWidget>

#include <algorithm>

namespace gridlens {

/// The width that a tab widget's tabs leave for its corner widget. Left to itself, a corner widget
/// takes what it likes, and the tabs scroll out of sight.
inline int roomInCorner(const QWidget& corner) {
    const auto* tabs = qobject_cast<QTabWidget*>(corner.parentWidget());
    return tabs == nullptr ? 0 : std::max(0, tabs->width() - tabs->tabBar()->sizeHint().width());
}

}  // namespace gridlens
