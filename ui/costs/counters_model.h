#pragma once

#include <QAbstractTableModel>

#include "app/costs/counters.h"

namespace gridlens {

/// The counters as a table: the total, then each source line that touches memory.
class CountersModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Line,
        Source,
        LoadRequests,
        LoadSectors,
        StoreRequests,
        StoreSectors,
        AtomicRequests,
        AtomicSectors,
        SectorsPerRequest,
        Used,
        SharedRequests,
        Wavefronts,
        IdealWavefronts,
        IdleLanes,
        Columns,
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setCounters(const CounterTable& table, std::string_view source);
    /// False for a kind of request that the kernel never makes.
    bool hasFigures(int column) const {
        return !rows_.empty() && !text(rows_[0], column).isEmpty();
    }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

private:
    struct Row {
        QString line;
        QString source;
        Counters counters;
    };

    static QString text(const Row& row, int column);

    std::vector<Row> rows_;
};

}  // namespace gridlens
