#pragma once

#include <QWidget>

#include "ui/document/device_choice.h"

class QComboBox;
class QLabel;
class QTextBrowser;

namespace gridlens {

class ShareBar;

/// How the launch fills the chosen GPU, and what holds it back.
class OccupancyPanel : public QWidget {
    Q_OBJECT

public:
    OccupancyPanel(Document& document, DeviceChoice& choice, QWidget* parent = nullptr);

private:
    QLayout* layOutFigures();
    void refresh();
    void showDevices();
    void showFigures(const Diagnosis& diagnosis);
    void showCauses(const Diagnosis& diagnosis);
    static QString limitText(const Occupancy& occupancy);

    Document& document_;
    DeviceChoice& choice_;
    std::optional<Diagnosis> shown_;
    QComboBox* devices_;
    QLabel* resources_;
    ShareBar* occupancyBar_;
    QLabel* occupancy_;
    ShareBar* threadsBar_;
    QLabel* threads_;
    QLabel* blocks_;
    QTextBrowser* causes_;
};

}  // namespace gridlens
