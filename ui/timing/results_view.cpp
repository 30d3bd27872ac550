#include "ui/timing/results_view.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

#include <algorithm>

#include "ui/chart_model/captions.h"
#include "ui/chart_view/chart_view.h"
#include "ui/theme/controls.h"
#include "ui/timing/results_table_view.h"
#include "ui/timing/series_menu.h"

namespace gridlens {

ResultsView::ResultsView(const QList<QWidget*>& tools, QWidget* parent)
    : QWidget(parent),
      kind_(named("timingKind", new QComboBox)),
      size_(named("timingSize", new QComboBox)),
      series_(named("timingSeriesMenu", new SeriesMenu(this))),
      showTable_(named("timingShowTable", new QPushButton)),
      pages_(new QStackedWidget),
      notice_(makeParagraph("timingNotice")),
      chart_(named("timingChart", new ChartView)),
      table_(named("timingTable", new ResultsTableView)) {
    notice_->setAlignment(Qt::AlignCenter);
    notice_->setMargin(48);
    notice_->setBackgroundRole(QPalette::Base);
    notice_->setAutoFillBackground(true);
    pages_->addWidget(notice_);
    pages_->addWidget(chart_);

    table_->hide();
    auto* both = new QSplitter(Qt::Vertical);
    both->addWidget(pages_);
    both->addWidget(table_);
    both->setChildrenCollapsible(false);
    both->setSizes({6500, 3500});
    makeColumn(this, {makeControls(tools), {both, 1}});
    retranslate();
    connectSignals();
    onEvent(this, QEvent::LanguageChange, [this] { retranslate(); });
    onEvent(this, QEvent::Resize, [this] { arrange(); });
}

QLayout* ResultsView::makeControls(const QList<QWidget*>& tools) {
    size_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    size_->hide();
    showSeries_ = named("timingSeries", new QPushButton);
    showSeries_->setMenu(series_);
    showTable_->setCheckable(true);

    auto* row = makeRow({kind_, size_, showSeries_, showTable_, Stretch{1}});
    for (QWidget* tool : tools) row->addWidget(tool);
    return row;
}

void ResultsView::retranslate() {
    const QSignalBlocker quiet(kind_);
    kind_->clear();
    kind_->addItems({tr("Time against size"), tr("Speed-up"), tr("Block shapes"),
                     tr("Where the time goes"), tr("Roofline"), tr("Timers compared")});
    kind_->setCurrentIndex(static_cast<int>(request_.kind));
    kind_->setAccessibleName(tr("Kind of chart"));
    size_->setAccessibleName(tr("Size on the chart"));
    table_->setAccessibleName(tr("Every point of every run"));
    showSeries_->setText(tr("Series"));
    showTable_->setText(tr("Table"));
}

void ResultsView::connectSignals() {
    connect(kind_, &QComboBox::currentIndexChanged, this, [this](int index) {
        request_.kind = static_cast<ChartKind>(index);
        forgetSize();
        if (showsTableAlone()) showTable_->setChecked(false);
        Q_EMIT requestChanged();
    });
    connect(size_, &QComboBox::activated, this, [this](int index) {
        request_.size = chart_->chart().sizes.at(index);
        Q_EMIT requestChanged();
    });
    connect(showTable_, &QPushButton::toggled, this, &ResultsView::arrange);
    connect(table_, &ResultsTableView::launchChosen, this, &ResultsView::launchChosen);
    connect(series_, &SeriesMenu::curveToggled, this, &ResultsView::toggle);
    connect(series_, &QMenu::aboutToShow, this, &ResultsView::fillSeriesMenu);
    connect(chart_, &ChartView::curveToggled, this, &ResultsView::toggle);
    connect(chart_, &ChartView::launchChosen, this, &ResultsView::launchChosen);
}

bool ResultsView::showsTableAlone() const {
    constexpr int linesForBoth = 52;
    return showTable_->isChecked() && height() < linesForBoth * fontMetrics().height();
}

void ResultsView::arrange() {
    pages_->setVisible(!showsTableAlone());
    table_->setVisible(showTable_->isChecked());
}

void ResultsView::setRequest(const ChartRequest& request, std::optional<bool> wantsRecordings) {
    kind_->setCurrentIndex(static_cast<int>(request.kind));
    request_ = request;
    wantsRecordings_ = wantsRecordings;
    Q_EMIT requestChanged();
}

void ResultsView::present(RunSet runSet, Chart chart, const QString& notice) {
    hasRecordings_ = std::ranges::any_of(runSet.runs(), [](const RunSet::Run& run) {
        return run.results.origin != Origin::Measured && run.file.isEmpty();
    });
    const auto choice = [](Dim3 size) { return tr("at %1").arg(Captions::size(size)); };
    size_->clear();
    for (const Dim3 size : chart.sizes) size_->addItem(choice(size));
    size_->setCurrentIndex(chart.size ? size_->findText(choice(*chart.size)) : -1);
    size_->setVisible(size_->count() > 1 || (size_->count() == 1 && size_->currentIndex() < 0));
    notice_->setText(notice);
    pages_->setCurrentWidget(chart.curves.empty() ? static_cast<QWidget*>(notice_) : chart_);
    keyChoicesById(chart);
    chart_->setChart(std::move(chart));
    table_->setRuns(std::move(runSet));
}

/// An older scene names a curve as it was displayed, which holds in one language only.
void ResultsView::keyChoicesById(const Chart& chart) {
    for (const auto& curve : chart.curves) {
        if (curve.inLegend && request_.shown.erase(curve.name) > 0)
            request_.shown[curve.id] = curve.shown;
    }
}

void ResultsView::fillSeriesMenu() {
    series_->clear();
    QAction* recorded = series_->addAction(tr("Recorded GPUs"), this, [this](bool wanted) {
        wantsRecordings_ = wanted;
        Q_EMIT requestChanged();
    });
    recorded->setCheckable(true);
    recorded->setChecked(wantsRecordings_.value_or(hasRecordings_));
    recorded->setToolTip(tr("Times that were measured on real GPUs, and come with GridLens"));
    series_->addSeparator();
    series_->addCurves(chart_->chart());
    series_->addSeparator();
    series_->addAction(tr("Back to the usual series"), this, [this] {
        request_.shown.clear();
        Q_EMIT requestChanged();
    });
}

void ResultsView::toggle(const QString& id, bool shown) {
    request_.shown[id] = shown;
    Q_EMIT requestChanged();
}

}  // namespace gridlens
