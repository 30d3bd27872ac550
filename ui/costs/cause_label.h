#pragma once

#include <QLabel>

#include "ui/document/device_choice.h"

namespace gridlens {

/// What holds a launch back most, in one line. The cure is in its tool tip.
class CauseLabel : public QLabel {
    Q_OBJECT

public:
    CauseLabel(Document& document, DeviceChoice& choice, QWidget* parent = nullptr);

    /// Whether it speaks of a launch that is too small for its speed to matter.
    void setCoversSmallLaunches(bool tells);

private:
    void display();

    std::optional<Diagnosis> diagnosis_;
    bool coversSmallLaunches_ = true;
};

}  // namespace gridlens
