#pragma once

#include <QAbstractTableModel>

#include "ui/document/program_run.h"
#include "ui/program/lanes.h"

namespace gridlens {

/// A run's steps, a row each. Nothing is worked out for a row until it is looked at.
class TimelineModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Line, Call, Memory };

    using QAbstractTableModel::QAbstractTableModel;

    void setRun(const ProgramRun& run);
    /// Null while there are no rows.
    const TracePtr& trace() const { return trace_; }
    const Lanes& lanes() const { return lanes_; }
    /// The length of the longest call's text, in characters.
    int longestCall() const { return longestCall_; }
    /// The severity of the worst finding at a step, if it has any.
    std::optional<ProgramRun::Remark::Weight> troubleAt(int step) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString nameOf(RegionOffset place) const;
    QString callOf(const TimelineStep& step) const;
    QString deedOf(const TimelineStep& step) const;
    QString tipOf(int row) const;

    TracePtr trace_;
    Lanes lanes_;
    int longestCall_ = 0;
    std::multimap<int, ProgramRun::Remark> remarks_;  ///< By step.
};

}  // namespace gridlens
