// What the Timing tab shows: which runs, and what it says about them.
#include "ui/charts/captions.h"
#include "ui/charts/results_view.h"
#include "ui/charts/timing_panel.h"
#include "ui/document/document.h"
#include "ui/document/runner.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

constexpr qsizetype mostGapsShown = 2;
constexpr qsizetype mostVerdictsShown = 3;  // The kernel, the library, and with copies.

}  // namespace

Overlay TimingPanel::overlay() const {
    Overlay runs;
    if (!results().points.empty()) runs.add(results());
    for (const auto& run : opened_.runs()) runs.add(run.results, run.file);
    if (!view_->wantsRecordings().value_or(lacksGpu(runs))) return runs;
    if (results().points.empty() && !opened_.runs().empty()) {
        addRecordingsFor(runs, kind(), {catalogueKernelsOf(runs)});
    } else if (!kernel_->prints) {
        addRecordingsFor(runs, kind(), sweepOnShow());
    }
    return runs;
}

bool TimingPanel::lacksGpu(const Overlay& runs) const {
    if (!runs.runs().empty()) return !runs.hasGpu();
    const auto& machine = document_.runner().machine();
    return machine && machine->gpu() == nullptr && options_.via.isEmpty();
}

/// What was last measured, or else the chosen kernels as they come.
Sweep TimingPanel::sweepOnShow() const {
    const auto found = sheet().sweeps.find(experimentFor(kind()));
    if (found == sheet().sweeps.end()) {
        try {
            return {options().sweepFor(kernel_, kind()).kernels};
        } catch (const Failure&) {
            return {{kernel_}};  // Measure says what is wrong with the options.
        }
    }
    const bool usualShapes = kind() == ChartKind::Blocks && sheet().options.moreBlocks.isEmpty();
    return usualShapes ? Sweep{found->second.kernels} : found->second;
}

ChartRequest TimingPanel::request() const {
    ChartRequest all = view_->request();
    all.title = options().title;
    all.author = options_.author;
    if (job_.isRunning()) {
        const Sweep sweep = sweepOnShow();
        all.sizesToCome = sweep.sizes.empty() ? kernel_->timingSizes : sweep.sizes;
    }
    return all;
}

QString TimingPanel::invitation(const Overlay& runs, const Chart& chart) const {
    if (job_.isRunning()) return tr("Measuring…");
    const auto obstacle = whyNotTimed(*kernel_);
    if (obstacle && runs.runs().empty()) return wordsFor(*obstacle);
    if (chart.whyEmpty && !(results().points.empty() && opened_.runs().empty())) {
        QStringList lines{wordsFor(*chart.whyEmpty)};
        for (const Message& gap : runs.gaps()) lines << wordsFor(gap);
        return lines.mid(0, 1 + mostGapsShown).join(u'\n');
    }
    const QString id = fromUtf8(kernel_->id);
    const QString where =
        options_.via.isEmpty() ? tr("on this computer") : tr("through \"%1\"").arg(options_.via);
    if (kind() == ChartKind::Blocks)
        return tr("Press Measure to time %1 %2 with blocks of several shapes.").arg(id, where);
    if (kind() == ChartKind::Timers) {
        return tr("Press Measure to time %1 %2 with the right timers, and with those that mislead.")
            .arg(id, where);
    }
    const auto& sizes = kernel_->timingSizes;
    const QString range =
        sizes.empty() || !sheet().options.sizes.isEmpty() ? sheet().options.sizes
        : sizes.size() == 1                               ? Captions::size(sizes.front())
                                                          : tr("%1 sizes from %2 to %3")
                                  .arg(QString::number(sizes.size()), Captions::size(sizes.front()),
                                       Captions::size(sizes.back()));
    return tr("Press Measure to time %1 %2, at %3.").arg(id, where, range);
}

QStringList TimingPanel::remarks(const Overlay& runs, const Chart& chart) const {
    QStringList lines;
    if (!news_.isEmpty()) lines << news_;
    if (const auto& absence = results().machine.whyNoGpu) {
        lines << tr("%1 Only the CPU is timed.").arg(wordsFor(*absence));
    }
    const bool nothingOwn = results().points.empty() && opened_.runs().empty();
    if (nothingOwn && !job_.isRunning()) {
        if (!chart.curves.empty())
            lines << tr(
                "These times were not measured here. Measure adds this computer's: its CPU, and "
                "its GPU if it has one.");
        if (runs.runs().empty() && !runs.gaps().empty()) lines << wordsFor(runs.gaps().front());
    } else if (!job_.isRunning() && (kind() == ChartKind::Time || kind() == ChartKind::SpeedUp)) {
        lines << verdictsOf(runs, request()).mid(0, mostVerdictsShown);
    }
    const QStringList gaps = Captions::gaps(results());
    lines << gaps.mid(0, mostGapsShown);
    if (gaps.size() > mostGapsShown)
        lines << tr("The table lists the other points without a time.");
    return lines;
}

}  // namespace gridlens
