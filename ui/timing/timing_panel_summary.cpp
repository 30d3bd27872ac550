// The Timing tab's table for a report.
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QPushButton>

#include "app/system/files.h"
#include "ui/chart_model/summary_table.h"
#include "ui/pictures/picture.h"
#include "ui/timing/timing_panel.h"
#include "ui/words/words.h"

namespace gridlens {

void TimingPanel::fillSummaryMenu() {
    QMenu* menu = summary_->menu();
    menu->clear();
    menu->addAction(tr("Copy as CSV"), this, [this] { copySummary("csv"); });
    menu->addAction(tr("Copy as Markdown"), this, [this] { copySummary("md"); });
    menu->addAction(tr("Copy as LaTeX"), this, [this] { copySummary("tex"); });
    menu->addAction(tr("Save as…"), this, [this] {
        const QString path = QFileDialog::getSaveFileName(
            this, tr("Save the summary"), QDir(lastFolder()).filePath("summary.md"),
            tr("CSV, Markdown or LaTeX (*.csv *.md *.tex)"));
        if (!path.isEmpty()) saveSummary(path);
    });
}

void TimingPanel::copySummary(std::string_view format) {
    attempt([&] {
        QGuiApplication::clipboard()->setText(fromUtf8(summaryTable(runSet(), format)));
        showOutcome(tr("Copied the table."));
    });
}

void TimingPanel::saveSummary(const QString& path) {
    const std::filesystem::path file = QFile::encodeName(path).toStdString();
    attempt([&] {
        requireExportable(file, summaryFormats);
        saveAtomically(file, summaryTable(runSet(), extensionOf(file)));
        showOutcome(tr("Saved %1").arg(path));
    });
}

}  // namespace gridlens
