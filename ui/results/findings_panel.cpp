#include "ui/results/findings_panel.h"

#include <QEvent>

#include "ui/document/document.h"
#include "ui/theme/theme.h"
#include "ui/words/sentences.h"
#include "ui/words/words.h"

namespace gridlens {

FindingsPanel::FindingsPanel(Document& document, QWidget* parent)
    : QListWidget(parent), document_(document) {
    setObjectName("findings");
    setAccessibleName(tr("Findings"));
    setFrameShape(QFrame::NoFrame);
    setWordWrap(true);
    setSpacing(2);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(QAbstractItemView::NoSelection);
    connect(this, &QListWidget::itemClicked, this, &FindingsPanel::choose);
    connect(this, &QListWidget::itemActivated, this, &FindingsPanel::choose);
    connect(&document, &Document::sceneChanged, this, &FindingsPanel::refill);
    connect(&document.simulation(), &Simulation::reportChanged, this, &FindingsPanel::refill);
    connect(&document.simulation(), &Simulation::activityChanged, this, [this] {
        if (!document_.simulation().report()) refill();
    });
    refill();
}

void FindingsPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) refill();
    QListWidget::changeEvent(event);
}

QString FindingsPanel::coverage() const {
    const Simulation& simulation = document_.simulation();
    const auto& report = simulation.report();
    if (document_.problem()) return tr("Not checked: see the message over the map.");
    if (!report)
        return simulation.isChecking() || simulation.isDrawing() ? tr("Checking…")
                                                                 : tr("Not checked.");
    QStringList words;
    if (report->findings.empty()) words << tr("No mistake found.");
    const QString blocks = fromUtf8(groupedDigits(report->blocks));
    words << (report->blocksChecked < report->blocks
                  ? tr("Checked %1 of the %2 blocks.")
                        .arg(fromUtf8(groupedDigits(report->blocksChecked)), blocks)
              : report->blocks == 1 ? tr("Checked the one block.")
                                    : tr("Checked all %1 blocks.").arg(blocks));
    if (!report->allRacesChecked) words << tr("Races were looked for in part of the matrix only.");
    if (report->compared && !report->hasErrors()) words << tr("The result matches the CPU's.");
    return joinSentences(words);
}

/// A launch that a GPU would refuse is never checked, and is a finding all the same.
std::vector<Finding> FindingsPanel::findings() const {
    if (document_.problem()) {
        const auto refusal = document_.refusal();
        return refusal ? std::vector{*refusal} : std::vector<Finding>();
    }
    const auto& report = document_.simulation().report();
    return report ? report->findings : std::vector<Finding>();
}

void FindingsPanel::refill() {
    clear();
    const Theme theme = Theme::of(palette());
    for (const Finding& finding : findings()) {
        QString text = finding.isError ? tr("Error") : tr("Warning");
        if (finding.line > 0) text = tr("%1, line %2").arg(text).arg(finding.line);
        if (finding.count > 1 && finding.kind != FindingKind::NeverWritten &&
            finding.kind != FindingKind::WrongResult)
            text = tr("%1, %2 times").arg(text, fromUtf8(groupedDigits(finding.count)));
        addItem(tr("%1: %2").arg(text, wordsFor(describe(finding))));
        if (finding.thread != ThreadNumber::None || finding.cell)
            item(count() - 1)->setToolTip(tr("Click to see it on the map."));
        item(count() - 1)->setForeground(finding.isError ? theme.error : theme.warning);
    }
    addItem(coverage());
    item(count() - 1)->setForeground(theme.faintInk);
}

void FindingsPanel::choose(const QListWidgetItem* item) {
    const auto& report = document_.simulation().report();
    if (!report || document_.problem() || row(item) >= std::ssize(report->findings)) return;
    const Finding& finding = report->findings[row(item)];
    Focus focus{finding.thread};
    // A refused access touches no cell, so its thread alone leads to it.
    if (finding.cell && finding.matrix >= 0 && finding.landings.empty())
        focus.cell = {finding.matrix, *finding.cell};
    if (!focus.isEmpty()) Q_EMIT chosen(focus);
}

}  // namespace gridlens
