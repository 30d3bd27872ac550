#pragma once

#include <QWidget>

#include "ui/chart_model/chart_kinds.h"

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace gridlens {

class ChartView;
class ResultsTableView;
class SeriesMenu;

/// Timing runs as a chart and a table, under the controls that choose what the chart shows.
class ResultsView : public QWidget {
    Q_OBJECT

public:
    /// `tools` stand at the end of the row of controls.
    explicit ResultsView(const QList<QWidget*>& tools, QWidget* parent = nullptr);

    /// The kind, the size and the series that the user chose.
    const ChartRequest& request() const { return request_; }
    /// Empty until the user has chosen.
    std::optional<bool> wantsRecordings() const { return wantsRecordings_; }
    void setRequest(const ChartRequest& request, std::optional<bool> wantsRecordings);
    void forgetSize() { request_.size.reset(); }

    /// `notice` stands in for a chart with no curves.
    void present(RunSet runSet, Chart chart, const QString& notice);

    /// In a low window the table takes the chart's place.
    bool showsTableAlone() const;
    const ResultsTableView& table() const { return *table_; }

Q_SIGNALS:
    void requestChanged();
    void launchChosen(const gridlens::TimedLaunch& launch);

private:
    QLayout* makeControls(const QList<QWidget*>& tools);
    void retranslate();
    void arrange();
    void keyChoicesById(const Chart& chart);
    void connectSignals();
    void fillSeriesMenu();
    void toggle(const QString& id, bool shown);

    ChartRequest request_;
    std::optional<bool> wantsRecordings_;
    bool hasRecordings_ = false;

    QComboBox* kind_;
    QComboBox* size_;
    SeriesMenu* series_;
    QPushButton* showSeries_ = nullptr;
    QPushButton* showTable_;
    QStackedWidget* pages_;
    QLabel* notice_;
    ChartView* chart_;
    ResultsTableView* table_;
};

}  // namespace gridlens
