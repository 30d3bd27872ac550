#include "ui/chart_model/chart_kinds.h"

#include <algorithm>
#include <array>
#include <utility>

#include "app/catalogue/catalogue.h"
#include "app/timing/recorded.h"
#include "ui/chart_model/builders.h"
#include "ui/chart_model/captions.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

std::vector<Dim3> recordedBlocks(const std::vector<KernelPtr>& kernels) {
    std::vector<Dim3> blocks;
    for (const Results& recording : recordings()) {
        for (const Point& point : recording.points) {
            const auto same = [&](const KernelPtr& kernel) { return kernel->id == point.kernel; };
            if (point.block && std::ranges::any_of(kernels, same) &&
                std::ranges::find(blocks, *point.block) == blocks.end()) {
                blocks.push_back(*point.block);
            }
        }
    }
    return blocks;
}

}  // namespace

Chart makeChart(const RunSet& runSet, const ChartRequest& request) {
    constexpr std::array builders{timeChart,   speedUpChart,  blocksChart,
                                  phasesChart, rooflineChart, timersChart};
    ChartData data(runSet, request);
    return builders.at(static_cast<std::size_t>(request.kind))(data);
}

void addRecordingsFor(RunSet& runSet, ChartKind kind, Sweep sweep) {
    const std::vector<Timer> asked = std::exchange(sweep.timers, {Timer::GpuKernel});
    for (Message& gap : recordedFor(sweep).gaps) runSet.addGap(std::move(gap));
    if (kind != ChartKind::Blocks) {
        // With sizes of their own, users get what they asked for and no more.
        const bool isRace = kind == ChartKind::Time || kind == ChartKind::SpeedUp;
        sweep.timers = isRace && !sweep.sizes.empty() ? asked : everyTimer();
    } else if (sweep.blocks.empty()) {
        sweep.blocks = recordedBlocks(sweep.kernels);
    }
    if (sweep.timers != asked) sweep.sizes.clear();
    runSet.addRecordings(sweep);
    std::vector<Results> saved;
    for (const auto& run : runSet.runs())
        saved.insert(saved.end(), run.results.estimates.begin(), run.results.estimates.end());
    for (Results& estimates : saved) runSet.addEstimates(std::move(estimates));
}

std::vector<KernelPtr> catalogueKernelsOf(RunSet& runSet) {
    std::vector<KernelPtr> kernels;
    for (const std::string& id : runSet.kernels()) {
        const auto own = std::ranges::find(catalogue(), id, &Kernel::id);
        if (own != catalogue().end()) {
            kernels.push_back(*own);
        } else {
            runSet.addGap(message("recorded.other-kernel", id));
        }
    }
    return kernels;
}

QStringList verdictsOf(const RunSet& runSet, const ChartRequest& request) {
    const ChartData data(runSet, request);
    QStringList sentences;
    auto plotted = data.styleSweep();
    std::ranges::stable_partition(
        plotted, [](const StyledSeries& styled) { return styled.timer != Timer::GpuLibrary; });
    for (const StyledSeries& styled : plotted) {
        const std::size_t cpuRun = data.cpuRunFor(styled);
        const auto crossover = crossoverOf(styled, data.cpuBaselines(), cpuRun);
        if (!crossover || !styled.shown) continue;
        QString subject = Captions::timer(styled.timer, data.run(styled).machine, styled.cpuCode);
        if (data.runCount() > 1) subject += QStringLiteral(" (%1)").arg(data.tag(styled));
        QString launch = fromUtf8(styled.kernel);
        if (styled.block)
            launch = Captions::tr("%1, block %2").arg(launch, fromUtf8(toText(*styled.block)));
        const bool across = cpuRun != styled.run;
        const QString cpu = across ? Captions::tr("the CPU (%1)").arg(data.cpuTag(cpuRun))
                                   : Captions::tr("the CPU");
        sentences << (across ? Captions::tr("%1, across two machines: %2 %3")
                             : Captions::tr("%1: %2 %3"))
                         .arg(launch, subject, Captions::verdict(*crossover, cpu));
    }
    return sentences;
}

}  // namespace gridlens
