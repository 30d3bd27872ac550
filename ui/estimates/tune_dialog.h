#pragma once

#include <QDialog>

#include "app/estimates/tuning.h"
#include "ui/document/document.h"
#include "ui/document/latest_job.h"

class QLabel;
class QTableWidget;

namespace gridlens {

/// Every sensible block, as a ranked table and a heat map. A click takes that block. Closing the
/// dialog cancels its work, and deletes it.
class TuneDialog : public QDialog {
    Q_OBJECT

public:
    TuneDialog(Document& document, const EstimatedGpu& gpu, QWidget* parent);

private:
    void showTable();
    void showHeatMap();
    void take(int rank);

    Document& document_;
    std::vector<RankedBlock> ranked_;
    QLabel* sentence_;
    QTableWidget* table_;
    QTableWidget* heatMap_;
    LatestJob job_;
};

}  // namespace gridlens
