#pragma once

#include <QLabel>

namespace gridlens {

/// The sentences under a chart. Those that would take its room are left to the tool tip.
class RemarksLabel : public QLabel {
public:
    explicit RemarksLabel(QWidget* parent = nullptr);

    /// The most important first.
    void setRemarks(const QStringList& remarks);

    /// To a share of its parent's height.
    void fit();

private:
    QStringList remarks_;
};

}  // namespace gridlens
