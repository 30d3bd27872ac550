#include "ui/charts/results_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QStackedWidget>
#include <QStyle>
#include <QTableView>

#include <algorithm>

#include "ui/charts/captions.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/named.h"
#include "ui/charts/results_table.h"

namespace gridlens {
namespace {

/// The longest series' names are cut short, so that the medians show without scrolling.
void fitColumns(QTableView& table) {
    table.resizeColumnsToContents();
    const int room =
        table.fontMetrics().horizontalAdvance(QStringLiteral("CPU, all threads (16) "));
    table.setColumnWidth(ResultsTable::Timed,
                         std::min(table.columnWidth(ResultsTable::Timed), room + 8));
    // A median without its unit would mislead.
    table.setMinimumWidth(table.horizontalHeader()->sectionPosition(ResultsTable::Median) +
                          table.columnWidth(ResultsTable::Median) +
                          table.style()->pixelMetric(QStyle::PM_ScrollBarExtent) +
                          2 * table.frameWidth());
}

}  // namespace

ResultsView::ResultsView(const QList<QWidget*>& tools, QWidget* parent)
    : QWidget(parent),
      kind_(named("timingKind", new QComboBox)),
      size_(named("timingSize", new QComboBox)),
      series_(named("timingSeriesMenu", new QMenu(this))),
      showTable_(named("timingShowTable", new QPushButton(tr("Table")))),
      pages_(new QStackedWidget),
      notice_(named("timingNotice", new QLabel)),
      chart_(named("timingChart", new ChartView)),
      rows_(new ResultsTable(this)),
      table_(named("timingTable", new QTableView)) {
    notice_->setTextFormat(Qt::PlainText);
    notice_->setWordWrap(true);
    notice_->setAlignment(Qt::AlignCenter);
    notice_->setMargin(48);
    notice_->setBackgroundRole(QPalette::Base);
    notice_->setAutoFillBackground(true);
    pages_->addWidget(notice_);
    pages_->addWidget(chart_);

    auto* sideBySide = new QSplitter;
    sideBySide->addWidget(pages_);
    sideBySide->addWidget(makeTable());
    sideBySide->setChildrenCollapsible(false);
    sideBySide->setSizes({6200, 3800});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(makeControls(tools));
    column->addWidget(sideBySide, 1);
    connectSignals();
}

QLayout* ResultsView::makeControls(const QList<QWidget*>& tools) {
    kind_->addItems({tr("Time against size"), tr("Speed-up"), tr("Block shapes"),
                     tr("Where the time goes"), tr("Roofline"), tr("Timers compared")});
    kind_->setAccessibleName(tr("Kind of chart"));
    size_->setAccessibleName(tr("Size on the chart"));
    size_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    size_->hide();
    auto* series = named("timingSeries", new QPushButton(tr("Series")));
    series->setMenu(series_);
    showTable_->setCheckable(true);

    auto* row = new QHBoxLayout;
    for (QWidget* control : QList<QWidget*>{kind_, size_, series, showTable_})
        row->addWidget(control);
    row->addStretch(1);
    for (QWidget* tool : tools) row->addWidget(tool);
    return row;
}

QWidget* ResultsView::makeTable() {
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(rows_);
    sorted->setSortRole(ResultsTable::sortRole);
    table_->setModel(sorted);
    table_->setAccessibleName(tr("Every point of every run"));
    table_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table_->horizontalHeader()->setResizeContentsPrecision(100);
    table_->setSortingEnabled(true);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->setTabKeyNavigation(false);
    table_->setWordWrap(false);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    table_->verticalHeader()->hide();
    table_->hide();
    connect(table_, &QTableView::activated, this, [this, sorted](const QModelIndex& index) {
        Q_EMIT launchChosen(rows_->launchAt(sorted->mapToSource(index).row()));
    });
    return table_;
}

void ResultsView::connectSignals() {
    connect(kind_, &QComboBox::currentIndexChanged, this, [this](int index) {
        request_.kind = static_cast<ChartKind>(index);
        forgetSize();
        Q_EMIT requestChanged();
    });
    connect(size_, &QComboBox::activated, this, [this](int index) {
        request_.size = chart_->chart().sizes.at(index);
        Q_EMIT requestChanged();
    });
    connect(showTable_, &QPushButton::toggled, this, [this](bool shown) {
        table_->setVisible(shown);
        fitColumns(*table_);
    });
    connect(series_, &QMenu::aboutToShow, this, &ResultsView::fillSeriesMenu);
    connect(chart_, &ChartView::curveToggled, this, &ResultsView::toggle);
    connect(chart_, &ChartView::launchChosen, this, &ResultsView::launchChosen);
}

void ResultsView::setRequest(const ChartRequest& request, std::optional<bool> wantsRecordings) {
    kind_->setCurrentIndex(static_cast<int>(request.kind));
    request_ = request;
    wantsRecordings_ = wantsRecordings;
    Q_EMIT requestChanged();
}

void ResultsView::present(Overlay overlay, Chart chart, const QString& notice) {
    hasRecordings_ = std::ranges::any_of(overlay.runs(), [](const Overlay::Run& run) {
        return run.results.origin != Origin::Measured && run.file.isEmpty();
    });
    const auto choice = [](Dim3 size) { return tr("at %1").arg(Captions::size(size)); };
    size_->clear();
    for (const Dim3 size : chart.sizes) size_->addItem(choice(size));
    size_->setCurrentIndex(chart.size ? size_->findText(choice(*chart.size)) : -1);
    size_->setVisible(size_->count() > 1 || (size_->count() == 1 && size_->currentIndex() < 0));
    notice_->setText(notice);
    pages_->setCurrentWidget(chart.curves.empty() ? static_cast<QWidget*>(notice_) : chart_);
    chart_->setChart(std::move(chart));
    rows_->setOverlay(std::move(overlay));
    if (showTable_->isChecked()) fitColumns(*table_);
}

void ResultsView::fillSeriesMenu() {
    const auto addChoice = [this](QString text, bool checked, const auto& follow) {
        QAction* action = series_->addAction(text.replace(u'&', QStringLiteral("&&")));
        action->setCheckable(true);
        action->setChecked(checked);
        connect(action, &QAction::triggered, this, follow);
    };
    series_->clear();
    addChoice(tr("Recorded GPUs"), wantsRecordings_.value_or(hasRecordings_), [this](bool wanted) {
        wantsRecordings_ = wanted;
        Q_EMIT requestChanged();
    });
    series_->addSeparator();
    for (const auto& curve : chart_->chart().curves) {
        addChoice(curve.name, curve.shown,
                  [this, name = curve.name](bool shown) { toggle(name, shown); });
    }
}

void ResultsView::toggle(const QString& curve, bool shown) {
    request_.shown[curve] = shown;
    Q_EMIT requestChanged();
}

}  // namespace gridlens
