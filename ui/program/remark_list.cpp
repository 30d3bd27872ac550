#include "ui/program/remark_list.h"

#include "ui/theme/controls.h"
#include "ui/theme/theme.h"
#include "ui/words/sentences.h"
#include "ui/words/words.h"
#include "ui/workspace/program_session.h"

namespace gridlens {

RemarkList::RemarkList(ProgramSession& session, QWidget* parent)
    : QListWidget(parent), session_(session) {
    setObjectName("programFindings");
    setAccessibleName(tr("The program's findings"));
    setFrameShape(QFrame::NoFrame);
    setWordWrap(true);
    setSpacing(3);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(NoSelection);
    connect(this, &QListWidget::itemClicked, this, [this](auto* item) { choose(item, false); });
    connect(this, &QListWidget::itemActivated, this, [this](auto* item) { choose(item, true); });
    connect(&session.run(), &ProgramRun::changed, this, &RemarkList::refill);
    onEvent(this, QEvent::PaletteChange, [this] { refill(); });
    refill();
}

QString RemarkList::coverage() const {
    const Trace& trace = *session_.run().trace();
    QStringList words;
    if (trace.isClean()) {
        words << wordsFor(trace.allClear());
    } else if (trace.findings.empty() && trace.ending.kind != ProgramEnding::Kind::Crashed) {
        words << tr("No mistake was found before the program ended.");
    }
    const auto sampled = std::ranges::count_if(trace.launches, [](const LaunchRecord& launch) {
        return launch.ran && launch.blocksChecked < launch.grid.count();
    });
    if (sampled > 0) {
        words << tr("In %1 of %2 launches, races and barriers were not checked in every block.")
                     .arg(sampled)
                     .arg(trace.launches.size());
    }
    return joinSentences(words);
}

void RemarkList::refill() {
    clear();
    const Theme theme = Theme::of(palette());
    const auto add = [this](const QString& text, const QColor& colour) {
        addItem(text);
        item(count() - 1)->setForeground(colour);
    };
    for (const ProgramRun::Remark& remark : session_.run().remarks()) {
        const auto weight = static_cast<int>(remark.weight);
        QString text = QStringList{tr("Error"), tr("Warning"), tr("Note")}.at(weight);
        if (remark.file.filename() != session_.mainFile().filename() && !remark.file.empty())
            text = tr("%1 in %2").arg(text, fromUtf8(remark.file.filename().string()));
        if (remark.line > 0) text = tr("%1, line %2").arg(text, QString::number(remark.line));
        if (remark.count > 1)
            text = tr("%1, %2 times").arg(text, fromUtf8(groupedDigits(remark.count)));
        add(tr("%1: %2").arg(text, wordsFor(remark.description)),
            std::array{theme.error, theme.warning, theme.faintInk}.at(weight));
        if (remark.isInKernel)
            item(count() - 1)
                ->setToolTip(tr("Click for its line. Double-click to see it on the map."));
    }
    if (session_.run().trace() && !coverage().isEmpty()) add(coverage(), theme.faintInk);
}

void RemarkList::choose(const QListWidgetItem* item, bool opensMap) {
    const ProgramRun& run = session_.run();
    if (row(item) >= std::ssize(run.remarks())) return;
    const ProgramRun::Remark remark = run.remarks()[row(item)];
    const int launch = remark.step < 0 ? -1 : run.trace()->steps.at(remark.step).launch;
    if (opensMap && launch >= 0) return session_.chooseLaunch(launch);
    if (remark.step >= 0) Q_EMIT session_.stepWanted(remark.step);
    session_.showLine(remark.file, remark.line);
}

}  // namespace gridlens
