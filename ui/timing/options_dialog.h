#pragma once

#include <QDialog>

#include "ui/timing/timing_options.h"

class QFormLayout;

namespace gridlens {

/// Edits a copy of the Timing tab's options.
class OptionsDialog : public QDialog {
    Q_OBJECT

public:
    OptionsDialog(TimingOptions options, QWidget* parent);

    const TimingOptions& options() const { return options_; }

private:
    QWidget* makeMeasuring();
    QWidget* makeSaving();
    QWidget* lineFor(const char* name, QString& text, const QString& hint);
    void addPage(QFormLayout& form);

    TimingOptions options_;
};

}  // namespace gridlens
