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

/// Uses only the CPU series that are shown, so that each ring lies on two visible lines.
void markCrossovers(Chart& chart, const ChartData& data, const std::vector<StyledSeries>& plotted) {
    std::vector<StyledSeries> shown;
    std::ranges::copy_if(plotted, std::back_inserter(shown), &StyledSeries::shown);
    std::vector<Series> cpuBaselines(shown.begin(), shown.end());
    for (Series& cpu : cpuBaselines) cpu.kernel = data.workOf(cpu.kernel);
    const bool oneKernel = std::ranges::count(plotted, plotted.front().kernel,
                                              &StyledSeries::kernel) == std::ssize(plotted);
    bool anyAcross = false;
    for (StyledSeries& styled : shown) {
        const std::size_t cpuRun = data.cpuRunFor(styled);
        QString subject = Captions::timer(styled.timer, data.run(styled).machine, styled.cpuCode);
        if (!oneKernel) subject = Captions::tr("%1: %2").arg(fromUtf8(styled.kernel), subject);
        styled.kernel = data.workOf(styled.kernel);
        const auto crossover = crossoverOf(styled, cpuBaselines, cpuRun);
        if (!crossover || crossover->kind != Crossover::Kind::Overtakes) continue;
        const bool across = cpuRun != styled.run;
        anyAcross |= across;
        const QString label = styled.isEstimate ? TimeChart::tr("%1 overtakes\n(estimated)")
                              : across          ? TimeChart::tr("%1 overtakes\n(two machines)")
                                                : TimeChart::tr("%1\novertakes the CPU");
        chart.marks.push_back(
            {{crossover->cells, crossover->milliseconds}, label.arg(subject), styled.colour});
    }
    const auto alike = std::ranges::adjacent_find(chart.marks, {}, &Chart::Mark::label);
    if (chart.marks.size() <= mostLabelledMarks && alike == chart.marks.end()) return;
    for (auto& mark : chart.marks) mark.label.clear();
    chart.markName = anyAcross ? TimeChart::tr("A GPU overtakes another machine's CPU")
                               : TimeChart::tr("The GPU overtakes the CPU");
}

}  // namespace

Chart timeChart(ChartData& data) {
    const auto plotted = data.styleSweep();
    if (plotted.empty()) return {.whyEmpty = message("chart.no-times")};
    Chart chart;
    std::vector<Dim3> sizes = data.request().sizesToCome;
    std::vector<double> times;
    for (const StyledSeries& styled : plotted) {
        Chart::Curve& curve = chart.curves.emplace_back(styled.curve());
        if (styled.values.size() == 1) curve.look = Chart::Curve::Look::Dots;
        if (!styled.shown) continue;
        curve.singleRuns = data.singleRuns(styled);
        for (const auto& value : styled.values) {
            const Chart::Datum& datum = curve.points.emplace_back(data.datum(styled, value));
            sizes.push_back(value.size);
            times.insert(times.end(), {datum.low, datum.high});
            if (!curve.singleRuns.empty()) {
                times.insert(times.end(), {value.summary.least, value.summary.greatest});
            }
        }
    }
    if (!times.empty()) {
        chart.x = sizeAxis(std::move(sizes));
        chart.y = timeAxis(std::ranges::min(times), std::ranges::max(times));
    }
    markCrossovers(chart, data, plotted);
    data.addCaptions(
        chart, plotted, TimeChart::tr("time against size"),
        data.isPool(plotted.front())
            ? TimeChart::tr("Each thin line is one run. Whiskers span the middle half of the runs.")
            : TimeChart::tr("Whiskers span the middle half of the samples."));
    return chart;
}

}  // namespace gridlens
