#pragma once

#include <QMenuBar>
#include <QSettings>

#include "ui/words/mnemonic.h"

namespace gridlens {

/// The base of the window's menus. Each one carries out its own commands.
class Menu : public QMenu {
public:
    Menu(QWidget& parent, const char* name, const QString& title) : QMenu(title, &parent) {
        setObjectName(name);
    }

    template <class Slot>
    QAction* add(const QString& name, const QString& text, const QKeySequence& key, Slot slot) {
        QAction* action = addAction(text, key, this, slot);
        action->setObjectName(name);
        if (!key.isEmpty())  // "Zoom in (Ctrl++)".
            action->setToolTip(QStringLiteral("%1 (%2)").arg(
                withoutMnemonic(text), key.toString(QKeySequence::NativeText)));
        return action;
    }

    template <class Slot>
    QAction* addCheckable(const QString& name, const QString& text, const QKeySequence& key,
                          bool checked, Slot slot) {
        QAction* action = add(name, text, key, slot);
        action->setCheckable(true);
        action->setChecked(checked);
        return action;
    }
};

/// What the window remembers from one start to the next.
inline QSettings windowSettings() {
    return QSettings(QStringLiteral("gridlens"), QStringLiteral("window"));
}

}  // namespace gridlens
