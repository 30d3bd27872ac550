#pragma once

#include <QAbstractTableModel>

#include "ui/chart_model/chart.h"
#include "ui/chart_model/run_set.h"

namespace gridlens {

/// A row for each point of each run, with recorded and duplicate runs marked.
class ResultsTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Kernel,
        Size,
        Block,
        Timed,
        Median,
        Source,
        Spread,
        Rate,
        Samples,
        Stop,
        Run,
        Remark,
        ColumnCount
    };

    /// The role for sorting, which gives numbers as numbers and not as text.
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void setRuns(RunSet runSet);
    TimedLaunch launchAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        std::size_t run;
        const Point* point;
    };

    QString text(const Row& row, Column column) const;
    QVariant sortKey(const Row& row, Column column) const;

    RunSet runSet_;
    std::vector<Row> rows_;
};

}  // namespace gridlens
