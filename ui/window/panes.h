#pragma once

#include <QSplitter>

class QSettings;

namespace gridlens {

/// Which panels are on show.
struct PanePlan {
    /// Two columns, since large type has no room in three: the inspectors go under the lesson,
    /// and the source and the dock under the picture.
    bool asSlide = false;
    bool lesson = false;
    bool source = true;
    bool inspectors = true;
    bool dock = true;
    /// On a slide, whether the source is to be read whole, and not just around one line.
    bool tallSource = false;
    bool program = false;  ///< Whose lines are longer than a kernel's.
    bool largeType = false;

    bool operator==(const PanePlan&) const = default;
};

/// Where the window's panels stand. The side columns keep the widths that the user last dragged
/// them to, whatever has been shown or hidden since.
class Panes : public QSplitter {
    Q_OBJECT

public:
    struct Parts {
        QWidget* source;
        QWidget* views;
        QWidget* inspectors;
        QWidget* dock;
    };

    explicit Panes(const Parts& parts, QWidget* parent = nullptr);

    void setLesson(QWidget* lesson);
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
    // Of the window's width, and of its height for the dock.
    static constexpr double usualLeftShare = 0.34;
    double leftShare_ = usualLeftShare;
    double rightShare_ = 0.17;
    double dockShare_ = 0.203;
};

/// Its parts grow alike, and the one at `kept` cannot be dragged shut.
QSplitter* splitterOf(Qt::Orientation orientation, const QList<QWidget*>& parts, int kept = 0);

}  // namespace gridlens
