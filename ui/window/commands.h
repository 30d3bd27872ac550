#pragma once

#include <QMenu>
#include <QSettings>

namespace gridlens {

template <class Slot>
QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                    Slot slot) {
    QAction* action = menu->addAction(text, key, menu, slot);
    action->setObjectName(name);
    if (!key.isEmpty())
        action->setToolTip(QStringLiteral("%1 (%2)").arg(action->toolTip(),
                                                         key.toString(QKeySequence::NativeText)));
    return action;
}

/// What the window remembers from one start to the next.
inline QSettings windowSettings() {
    return QSettings(QStringLiteral("gridlens"), QStringLiteral("window"));
}

}  // namespace gridlens
