#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace gridlens {

class LatestJob;
class Simulation;

/// Shows background work that has gone on long enough to notice, with a button to stop it.
class Activity : public QWidget {
    Q_OBJECT

public:
    /// `errand` is the window's own job: saving frames, or reading a file.
    Activity(Simulation& simulation, LatestJob& errand, QWidget* parent = nullptr);

    void setErrandName(const QString& name) { errandName_ = name; }
    /// Stays until there is other news.
    void tell(const QString& news);

    /// A tab bar places its corner widget by this.
    QSize sizeHint() const override;

private:
    void refresh();

    Simulation& simulation_;
    LatestJob& errand_;
    QString errandName_;
    QLabel* text_;
    QWidget* busy_;
    QProgressBar* progress_;
};

}  // namespace gridlens
