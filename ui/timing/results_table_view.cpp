#include "ui/timing/results_table_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QSortFilterProxyModel>

namespace gridlens {
namespace {

/// A spreadsheet would run what starts like a formula, and a file may hold any text.
QString cellOf(const QVariant& value) {
    const QString text = value.toString().simplified();
    return !text.isEmpty() && QStringLiteral("=+-@\"").contains(text.front()) ? u'\'' + text : text;
}

}  // namespace

ResultsTableView::ResultsTableView(QWidget* parent)
    : QTableView(parent), rows_(new ResultsTable(this)) {
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(rows_);
    sorted->setSortRole(ResultsTable::sortRole);
    QTableView::setModel(sorted);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setWordWrap(false);
    verticalHeader()->hide();
    connect(this, &QTableView::activated, this, [this, sorted](const QModelIndex& index) {
        Q_EMIT launchChosen(rows_->launchAt(sorted->mapToSource(index).row()));
    });
}

void ResultsTableView::setRuns(RunSet runSet) {
    rows_->setRuns(std::move(runSet));
    fitCells();
}

void ResultsTableView::copy() const {
    const auto line = [](const auto& valueAt) {
        QStringList cells;
        for (int column = 0; column < ResultsTable::ColumnCount; ++column)
            cells << cellOf(valueAt(column));
        return cells.join(u'\t') + u'\n';
    };
    QString text = line([this](int column) { return model()->headerData(column, Qt::Horizontal); });
    for (int row = 0; row < model()->rowCount(); ++row) {
        if (selectionModel()->hasSelection() && !selectionModel()->isRowSelected(row)) continue;
        text += line([&](int column) { return model()->index(row, column).data(); });
    }
    QGuiApplication::clipboard()->setText(text);
}

void ResultsTableView::keyPressEvent(QKeyEvent* event) {
    event->matches(QKeySequence::Copy) ? copy() : QTableView::keyPressEvent(event);
}

void ResultsTableView::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    fitCells();
}

void ResultsTableView::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange) fitCells();
}

void ResultsTableView::fitCells() {
    if (!isVisible()) return;
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    resizeColumnsToContents();
}

}  // namespace gridlens
