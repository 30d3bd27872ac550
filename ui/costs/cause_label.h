#pragma once

#include <QLabel>

#include "ui/document/device_choice.h"

namespace gridlens {

/// One line on what slows a launch most. Its tool tip has the advice.
class CauseLabel : public QLabel {
    Q_OBJECT

public:
    CauseLabel(Document& document, DeviceChoice& choice, QWidget* parent = nullptr);

    /// Whether the label also shows for a launch that is too small for its speed to matter.
    void setCoversSmallLaunches(bool tells);

private:
    void display();

    std::optional<Diagnosis> diagnosis_;
    bool coversSmallLaunches_ = true;
};

}  // namespace gridlens
