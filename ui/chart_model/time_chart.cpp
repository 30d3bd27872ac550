#include <algorithm>

#include "ui/chart_model/axes.h"
#include "ui/chart_model/builders.h"
#include "ui/chart_model/captions.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

struct TimeChart {
    Q_DECLARE_TR_FUNCTIONS(TimeChart)
};

constexpr std::size_t mostLabelledMarks = 2;

/// Against the CPU series that are shown, so that each ring lies on two visible lines.
void markCrossovers(Chart& chart, const ChartData& data, const std::vector<Track>& tracks) {
    std::vector<Track> shown;
    std::ranges::copy_if(tracks, std::back_inserter(shown), &Track::shown);
    std::vector<Series> rivals(shown.begin(), shown.end());
    for (Series& rival : rivals) rival.kernel = data.workOf(rival.kernel);
    const bool oneKernel =
        std::ranges::count(tracks, tracks.front().kernel, &Track::kernel) == std::ssize(tracks);
    bool anyAcross = false;
    for (Track& track : shown) {
        const std::size_t cpuRun = data.cpuRunFor(track);
        QString subject = Captions::timer(track.timer, data.run(track).machine);
        if (!oneKernel) subject = Captions::tr("%1: %2").arg(fromUtf8(track.kernel), subject);
        track.kernel = data.workOf(track.kernel);
        const auto crossover = crossoverOf(track, rivals, cpuRun);
        if (!crossover || crossover->kind != Crossover::Kind::Overtakes) continue;
        const bool across = cpuRun != track.run;
        anyAcross |= across;
        const QString label = across ? TimeChart::tr("%1 overtakes\n(two machines)")
                                     : TimeChart::tr("%1\novertakes the CPU");
        chart.marks.push_back(
            {{crossover->cells, crossover->milliseconds}, label.arg(subject), track.colour});
    }
    const auto alike = std::ranges::adjacent_find(chart.marks, {}, &Chart::Mark::label);
    if (chart.marks.size() <= mostLabelledMarks && alike == chart.marks.end()) return;
    for (auto& mark : chart.marks) mark.label.clear();
    chart.markName = anyAcross ? TimeChart::tr("A GPU overtakes another machine's CPU")
                               : TimeChart::tr("The GPU overtakes the CPU");
}

}  // namespace

Chart timeChart(ChartData& data) {
    const auto tracks = data.sweepTracks();
    if (tracks.empty()) return {.whyEmpty = message("chart.no-times")};
    Chart chart;
    std::vector<Dim3> sizes = data.request().sizesToCome;
    std::vector<double> times;
    for (const Track& track : tracks) {
        Chart::Curve& curve = chart.curves.emplace_back(track.curve());
        if (track.values.size() == 1) curve.look = Chart::Curve::Look::Dots;
        if (!track.shown) continue;
        curve.strands = data.strands(track);
        for (const auto& value : track.values) {
            const Chart::Spot& spot = curve.points.emplace_back(data.spot(track, value));
            sizes.push_back(value.size);
            times.insert(times.end(), {spot.low, spot.high});
            if (!curve.strands.empty()) {
                times.insert(times.end(), {value.summary.least, value.summary.greatest});
            }
        }
    }
    if (!times.empty()) {
        chart.x = sizeAxis(std::move(sizes));
        chart.y = timeAxis(std::ranges::min(times), std::ranges::max(times));
    }
    markCrossovers(chart, data, tracks);
    data.dress(
        chart, tracks, TimeChart::tr("time against size"),
        data.isPool(tracks.front())
            ? TimeChart::tr("Each thin line is one run. Whiskers span the middle half of the runs.")
            : TimeChart::tr("Whiskers span the middle half of the samples."));
    return chart;
}

}  // namespace gridlens
