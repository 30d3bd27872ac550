#pragma once

#include <QWidget>

class QComboBox;
class QTableWidget;
class QTableWidgetItem;

namespace gridlens {

class Document;

/// What each of the kernel's parameters is given. A shape, contents or a value can be typed over,
/// and an empty cell goes back to the kernel's own.
class ParameterTable : public QWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Type, Shape, Contents };

    explicit ParameterTable(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {200, 190}; }

private:
    void refill();
    void showCounterpart();
    void put(int row, Column column, const QString& text, bool isEditable, bool isGiven = false);
    void take(const QTableWidgetItem& item);

    Document& document_;
    QTableWidget* table_;
    QComboBox* counterpart_;
};

}  // namespace gridlens
