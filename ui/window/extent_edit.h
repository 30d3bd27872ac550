#pragma once

#include <QWidget>

#include <array>
#include <vector>

#include "app/model/dim3.h"

class QLabel;
class QLineEdit;

namespace gridlens {

/// Three fields for x, y and z. Typing "4x2" into the first fills two, and Up and Down count.
class ExtentEdit : public QWidget {
    Q_OBJECT

public:
    /// The fields' object names are `id` with X, Y or Z. `name` is for messages.
    ExtentEdit(const QString& id, QString name, int digits, QWidget* parent = nullptr);

    /// Throws a Failure that names the field at fault.
    Dim3 value() const;
    void setValue(Dim3 extent);
    void clear();
    void setAxes(int axes);
    /// Puts a word after each field, while there are several.
    void nameAxes(const std::array<QString, 3>& names);

Q_SIGNALS:
    void edited();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void spread(int axis);

    QString name_;
    std::array<QLineEdit*, 3> fields_{};
    std::array<QLabel*, 2> crosses_{};
    std::vector<QLabel*> axisNames_;
};

}  // namespace gridlens
