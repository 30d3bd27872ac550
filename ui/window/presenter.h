#pragma once

#include <QActionGroup>
#include <QApplication>

#include "ui/workspace/workspace.h"

namespace gridlens {

/// Teaching from the front of a room: full screen with large type, a clicker's keys, and answers
/// that are hidden and then revealed in turn.
class Presenter {
public:
    Presenter(QWidget& window, Workspace& workspace);
    ~Presenter();

    void setPresenting(bool presenting);
    /// Hides the answers, or reveals the next one.
    void hideOrReveal();
    /// For making widgets, which take their sizes from the application's font.
    void inUsualFont(const std::function<void()>& action);

private:
    void step(bool forwards);

    QWidget& window_;
    Workspace& workspace_;
    Document& document_;
    QActionGroup clickerKeys_{nullptr};
    const QFont usualFont_ = QApplication::font();
    Qt::WindowStates usualState_;
};

}  // namespace gridlens
