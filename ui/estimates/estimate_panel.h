#pragma once

#include <QWidget>

#include "ui/document/device_choice.h"

class QComboBox;
class QLabel;
class QTableWidget;

namespace gridlens {

/// A bar for each part of the GPU: how long it would take alone.
class EstimatePanel : public QWidget {
    Q_OBJECT

public:
    EstimatePanel(Document& document, DeviceChoice& choice);

private:
    void refresh();

    Document& document_;
    DeviceChoice& choice_;
    QComboBox* devices_;
    QLabel* sentence_;
    QTableWidget* needs_;
};

}  // namespace gridlens
