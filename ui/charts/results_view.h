#pragma once

#include <QWidget>

#include "ui/charts/chart_kinds.h"

class QComboBox;
class QLabel;
class QMenu;
class QPushButton;
class QStackedWidget;
class QTableView;

namespace gridlens {

class ChartView;
class ResultsTable;

/// An overlay as a chart and a table, under the controls that choose what the chart shows.
class ResultsView : public QWidget {
    Q_OBJECT

public:
    /// `tools` stand at the end of the row of controls.
    explicit ResultsView(const QList<QWidget*>& tools, QWidget* parent = nullptr);

    /// The kind, the size and the series that the user chose.
    const ChartRequest& request() const { return request_; }
    /// Nothing until the user says.
    std::optional<bool> wantsRecordings() const { return wantsRecordings_; }
    void setRequest(const ChartRequest& request, std::optional<bool> wantsRecordings);
    void forgetSize() { request_.size.reset(); }

    /// `notice` stands in for a chart with no curves.
    void present(Overlay overlay, Chart chart, const QString& notice);

Q_SIGNALS:
    void requestChanged();
    void launchChosen(const gridlens::TimedLaunch& launch);

private:
    QLayout* makeControls(const QList<QWidget*>& tools);
    QWidget* makeTable();
    void connectSignals();
    void fillSeriesMenu();
    void toggle(const QString& curve, bool shown);

    ChartRequest request_;
    std::optional<bool> wantsRecordings_;
    bool hasRecordings_ = false;

    QComboBox* kind_;
    QComboBox* size_;
    QMenu* series_;
    QPushButton* showTable_;
    QStackedWidget* pages_;
    QLabel* notice_;
    ChartView* chart_;
    ResultsTable* rows_;
    QTableView* table_;
};

}  // namespace gridlens
