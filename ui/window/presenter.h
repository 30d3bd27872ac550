#pragma once

#include <QFont>
#include <QObject>

class QAction;
class QMainWindow;

namespace gridlens {

class Document;

/// Teaching from the front of a room: full screen with large type, a clicker's keys, and answers
/// that are hidden and then revealed in turn.
class Presenter : public QObject {
    Q_OBJECT

public:
    /// How much larger type and lines are while presenting.
    static constexpr double magnification = 1.5;

    Presenter(QMainWindow& window, Document& document);
    ~Presenter() override;

    bool isPresenting() const { return presenting_; }
    const QFont& usualFont() const { return usualFont_; }
    void setPresenting(bool presenting);
    /// Hides the answers, or reveals the next one.
    void hideOrReveal();

Q_SIGNALS:
    void changed();

private:
    /// Whether there is a lesson for the clicker to step through.
    bool hasLesson() const;
    void step(bool forwards);

    QMainWindow& window_;
    Document& document_;
    QList<QAction*> keys_;
    QFont usualFont_;
    Qt::WindowStates usualState_;
    bool presenting_ = false;
};

}  // namespace gridlens
