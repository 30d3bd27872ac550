#pragma once

#include <QLabel>

namespace gridlens {

/// The sentences under a chart. Those that do not fit are shown only in the tool tip.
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
