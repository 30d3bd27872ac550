#pragma once

#include <QWidget>

#include "app/model/launch.h"

class QComboBox;
class QLabel;
class QTableWidget;
class QTableWidgetItem;
class QToolButton;

namespace gridlens {

class Document;

/// What the kernel is given: its parameters and variables, its shared bytes and its grid. Each can
/// be typed over, and an empty cell goes back to the kernel's own.
class ParameterTable : public QWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Type, Shape, Contents };

    explicit ParameterTable(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {200, 250}; }

Q_SIGNALS:
    /// The user typed "@FILE" for a matrix.
    void fileWanted(const std::string& matrix, const QString& path);
    void counterpartChosen();

private:
    enum class Origin : std::uint8_t { Kernel, Guess, User };
    struct Row {
        enum class Kind : std::uint8_t { Argument, SharedBytes, Grid } kind;
        std::string name;
    };

    void refill();
    void addRow(const Row& row, const QString& name, const QString& type);
    void addParameter(const Parameter& parameter, const Argument* argument);
    void addContents(const std::string& name, const Buffer& buffer, Origin usual);
    void addLaunchRows();
    /// In the last row. `value` is what the expression comes to, or empty.
    void put(Column column, const Dim3Expression& expression, const std::string& value,
             bool isGiven);
    QTableWidgetItem& put(Column column, const QString& text, bool isEditable,
                          Origin origin = Origin::Kernel);
    void showCounterpart();
    void take(const QTableWidgetItem& item);

    Document& document_;
    std::vector<Row> rows_;
    QLabel* sentence_;
    QTableWidget* table_;
    QComboBox* counterpart_;
    QToolButton* addFunction_;
};

}  // namespace gridlens
