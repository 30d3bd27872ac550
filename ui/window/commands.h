#pragma once

#include <QMenu>
#include <QSettings>

#include "ui/words/mnemonic.h"

namespace gridlens {

/// "Zoom in (Ctrl++)".
inline QString tipWithKey(const QAction& action) {
    return QStringLiteral("%1 (%2)").arg(withoutMnemonic(action.text()),
                                         action.shortcut().toString(QKeySequence::NativeText));
}

template <class Slot>
QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                    Slot slot) {
    QAction* action = menu->addAction(text, key, menu, slot);
    action->setObjectName(name);
    if (!key.isEmpty()) action->setToolTip(tipWithKey(*action));
    return action;
}

/// What the window remembers from one start to the next.
inline QSettings windowSettings() {
    return QSettings(QStringLiteral("gridlens"), QStringLiteral("window"));
}

}  // namespace gridlens
