#pragma once

#include <QWidget>

#include "ui/document/device_choice.h"

class QLabel;

namespace gridlens {

/// How long the launch would take at full size, what bounds it, and how that has changed.
class EstimateLine : public QWidget {
    Q_OBJECT

public:
    EstimateLine(Document& document, DeviceChoice& choice);

    /// For two launches side by side.
    void setShowsCounters(bool shows);

private:
    void refresh();
    QString counters() const;

    Document& document_;
    DeviceChoice& choice_;
    QLabel* text_;
    QWidget* rank_;
    bool showsCounters_ = false;
};

}  // namespace gridlens
