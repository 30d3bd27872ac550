#pragma once

#include <QSplitter>

#include "ui/workspace/pane_plan.h"

class QSettings;

namespace gridlens {

/// Where the window's panels stand. The side columns keep the widths that the user last dragged
/// them to, whatever has been shown or hidden since.
class Panes : public QSplitter {
    Q_OBJECT

public:
    struct Parts {
        QWidget* lesson;
        QWidget* source;
        QWidget* views;
        QWidget* inspectors;
        QWidget* dock;
    };

    /// Of the window's width, and of its height for the dock.
    struct Shares {
        double left = 0.34;
        double right = 0.17;
        double dock = 0.203;
    };

    Panes(const Parts& parts, Shares& shares);

    const PanePlan& plan() const { return plan_; }
    void arrange(const PanePlan& plan);
    /// Gives the lesson that height, or as much of it as there is.
    void fitLesson(int wanted);

    void save(QSettings& settings) const;
    void restore(const QSettings& settings);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void shareOut();
    void noteDrag();

    Parts parts_;
    PanePlan plan_;
    QSplitter* columns_;
    QSplitter* left_;
    QSplitter* middle_;
    Shares& shares_;
};

}  // namespace gridlens
