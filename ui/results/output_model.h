#pragma once

#include <QAbstractListModel>
#include <QColor>

#include "app/execution/print_log.h"
#include "app/inspection/moment.h"
#include "app/verification/verification.h"

namespace gridlens {

/// The lines that a launch printed, each with its thread, and after a run its matrices.
class OutputModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// The simulator says who printed what. A `run`, on a GPU too, is matched to that by its text.
    void show(const std::vector<PrintedText>& printed, const RunReport* run);
    /// Only what has been printed by a moment, in the order that playback took the blocks in.
    void showUpTo(const PreparedLaunch& prepared, const std::vector<PrintedText>& printed,
                  const Moment& moment);
    void showInOrder(const PreparedLaunch& prepared, std::vector<PrintedText> printed,
                     const BlockOrder& order);
    void light(ThreadNumber thread, const QColor& background);

    ThreadNumber threadAt(const QModelIndex& index) const;
    /// Invalid if the thread printed nothing.
    QModelIndex firstLineOf(ThreadNumber thread) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Line {
        QString text;
        ThreadNumber thread = ThreadNumber::None;
    };

    static std::vector<Line> linesOf(const std::vector<PrintedText>& printed);
    void reset(std::vector<Line> lines);

    std::vector<Line> lines_;
    ThreadNumber lit_ = ThreadNumber::None;
    QColor litBackground_;
};

}  // namespace gridlens
