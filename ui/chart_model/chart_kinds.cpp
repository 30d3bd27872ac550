#include "ui/chart_model/chart_kinds.h"

#include <algorithm>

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

Chart makeChart(const Overlay& overlay, const ChartRequest& request) {
    constexpr std::array builders{timeChart,   speedUpChart,  blocksChart,
                                  phasesChart, rooflineChart, timersChart};
    ChartData data(overlay, request);
    return builders.at(static_cast<std::size_t>(request.kind))(data);
}

void addRecordingsFor(Overlay& overlay, ChartKind kind, Sweep sweep) {
    sweep.timers = {Timer::GpuKernel};
    for (Message& gap : recordedFor(sweep).gaps) overlay.addGap(std::move(gap));
    if (kind != ChartKind::Blocks) {
        sweep.timers = everyTimer();
    } else if (sweep.blocks.empty()) {
        sweep.blocks = recordedBlocks(sweep.kernels);
    }
    sweep.sizes.clear();
    overlay.addRecordings(sweep);
}

std::vector<KernelPtr> catalogueKernelsOf(Overlay& overlay) {
    std::vector<KernelPtr> kernels;
    for (const std::string& id : overlay.kernels()) {
        const auto own = std::ranges::find(catalogue(), id, &Kernel::id);
        if (own != catalogue().end()) {
            kernels.push_back(*own);
        } else {
            overlay.addGap(message("recorded.other-kernel", id));
        }
    }
    return kernels;
}

QStringList verdictsOf(const Overlay& overlay, const ChartRequest& request) {
    const ChartData data(overlay, request);
    QStringList sentences;
    auto tracks = data.sweepTracks();
    std::ranges::stable_partition(
        tracks, [](const Track& track) { return track.timer != Timer::GpuLibrary; });
    for (const Track& track : tracks) {
        const std::size_t cpuRun = data.cpuRunFor(track);
        const auto crossover = crossoverOf(track, data.rivals(), cpuRun);
        if (!crossover || !track.shown) continue;
        QString subject = Captions::timer(track.timer, data.run(track).machine);
        if (data.runCount() > 1) subject += QStringLiteral(" (%1)").arg(data.tag(track));
        QString launch = fromUtf8(track.kernel);
        if (track.block)
            launch = Captions::tr("%1, block %2").arg(launch, fromUtf8(toText(*track.block)));
        const bool across = cpuRun != track.run;
        const QString cpu = across ? Captions::tr("the CPU (%1)").arg(data.cpuTag(cpuRun))
                                   : Captions::tr("the CPU");
        sentences << (across ? Captions::tr("%1, across two machines: %2 %3")
                             : Captions::tr("%1: %2 %3"))
                         .arg(launch, subject, Captions::verdict(*crossover, cpu));
    }
    return sentences;
}

}  // namespace gridlens
