#pragma once

#include <QTableView>

#include "ui/chart_model/results_table.h"

namespace gridlens {

/// The points of some runs, to sort and to copy into a report.
class ResultsTableView : public QTableView {
    Q_OBJECT

public:
    explicit ResultsTableView(QWidget* parent = nullptr);

    void setRuns(RunSet runSet);

    /// Puts the header and the selected rows, or else all, on the clipboard with tabs between
    /// cells.
    void copy() const;

Q_SIGNALS:
    void launchChosen(const gridlens::TimedLaunch& launch);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fitCells();

    ResultsTable* rows_;
};

}  // namespace gridlens
