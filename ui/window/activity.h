#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace gridlens {

class Workspace;

/// Shows background work that has gone on long enough to notice, with a button to stop it.
class Activity : public QWidget {
    Q_OBJECT

public:
    explicit Activity(Workspace& workspace);

    /// A tab bar places its corner widget by this.
    QSize sizeHint() const override;

private:
    void refresh();

    Workspace& workspace_;
    QLabel* text_;
    QWidget* busy_;
    QProgressBar* progress_;
};

}  // namespace gridlens
