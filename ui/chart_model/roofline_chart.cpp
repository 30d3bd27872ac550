#include <algorithm>

#include "ui/chart_model/axes.h"
#include "ui/chart_model/builders.h"
#include "ui/chart_model/captions.h"

namespace gridlens {
namespace {

struct RooflineChart {
    Q_DECLARE_TR_FUNCTIONS(RooflineChart)
};

bool isCounted(const Point& point) {
    return point.flops > 0 && point.bytes > 0;
}

bool hasRoof(const Results& run) {
    const auto ceilings = run.ceilings();
    return ceilings && ceilings->gigabytesPerSecond > 0 && ceilings->gigaflops > 0;
}

double roofAt(const Ceilings& ceilings, double intensity) {
    return std::min(ceilings.gigaflops, intensity * ceilings.gigabytesPerSecond);
}

Chart::Curve dotsOf(ChartData& data, const Track& track, bool labelEach) {
    Chart::Curve curve = track.curve(Chart::Curve::Look::Dots);
    const Ceilings ceilings = data.run(track).ceilings().value();
    for (const auto& value : track.values) {
        const Point& point = data.point(track, value);
        if (!track.shown || !isCounted(point)) continue;
        Chart::Spot spot = data.spot(track, value);
        spot.at = {static_cast<double>(point.flops) / static_cast<double>(point.bytes),
                   gigaflops(point.flops, value.milliseconds)};
        spot.low = spot.high = 0;
        if (labelEach || &value == &track.values.back()) spot.label = shortText(value.size);
        spot.details +=
            u'\n' + RooflineChart::tr("%1 GFLOP/s, %2% of the roof")
                        .arg(Captions::number(spot.at.y()),
                             Captions::number(100 * spot.at.y() / roofAt(ceilings, spot.at.x())));
        curve.points.push_back(std::move(spot));
    }
    auto& thread = curve.strands.emplace_back();
    for (const auto& spot : curve.points) thread.push_back(spot.at);
    std::ranges::reverse(curve.points);  // The largest size has the first claim to a label.
    return curve;
}

/// An add does as much for each byte at every size, and several such columns would be one heap.
bool keepTopOfColumn(Chart::Curve& curve) {
    const auto& spots = curve.points;
    if (spots.size() < 2 || spots.front().at.x() > 1.1 * spots.back().at.x()) return false;
    curve.points.resize(1);
    curve.strands.clear();
    return true;
}

Chart::Axis axisOver(const QString& label, const std::vector<double>& values) {
    return logAxis(label, std::ranges::min(values), std::ranges::max(values), Captions::number);
}

/// One kernel has its sizes named once. Of several, each names only its largest.
void addDots(Chart& chart, ChartData& data, const std::vector<Track>& tracks) {
    std::set<std::string> kernels;
    for (const Track& track : tracks) {
        if (track.shown) kernels.insert(track.kernel);
    }
    const bool several = kernels.size() > 1;
    bool labelEach = !several, thinned = false;
    for (const Track& track : tracks) {
        Chart::Curve& curve = chart.curves.emplace_back(dotsOf(data, track, labelEach));
        labelEach &= !track.shown;
        thinned |= several && keepTopOfColumn(curve);
    }
    if (thinned)
        chart.notes << RooflineChart::tr(
            "Where sizes would stand in a column, only the largest is drawn.");
}

Chart::Curve roofOf(const ChartData& data, const Track& track, const Chart::Axis& x, int stroke) {
    const Ceilings ceilings = data.run(track).ceilings().value();
    Chart::Curve roof{
        .name = RooflineChart::tr("Roof: %1 GB/s, %2 TFLOP/s · %3")
                    .arg(Captions::number(ceilings.gigabytesPerSecond),
                         Captions::number(ceilings.gigaflops / 1000), data.tag(track)),
        .colour = track.colour,
        .stroke = stroke,
        .look = Chart::Curve::Look::Guide,
        .secondary = !track.shown,
        .id = QStringLiteral("roof ") + data.runId(track),
        .source = track.source,
        .meaning = RooflineChart::tr("The most that this GPU's memory and arithmetic allow.")};
    roof.shown = data.shows(roof.id, roof.name, track.shown);
    for (const double at :
         {x.least, ceilings.gigaflops / ceilings.gigabytesPerSecond, x.greatest}) {
        roof.points.push_back({.at = {at, roofAt(ceilings, at)}});
    }
    return roof;
}

}  // namespace

Chart rooflineChart(ChartData& data) {
    const auto tracks = data.tracks([&](const Series& series) {
        return (series.timer == Timer::GpuKernel || series.timer == Timer::GpuLibrary) &&
               hasRoof(data.run(series)) && isCounted(data.point(series, series.values.back()));
    });
    if (tracks.empty()) return {.whyEmpty = message("chart.no-roofline")};
    Chart chart;
    std::vector<double> intensities, speeds;
    std::map<std::size_t, const Track*> firstOfRun;
    for (const Track& track : tracks) {
        const Track*& first = firstOfRun[track.run];
        if (first == nullptr || (track.shown && !first->shown)) first = &track;
        const Ceilings ceilings = data.run(track).ceilings().value();
        const double ridge = ceilings.gigaflops / ceilings.gigabytesPerSecond;
        intensities.insert(intensities.end(), {ridge / 4, ridge * 4});
    }
    addDots(chart, data, tracks);
    for (const auto& curve : chart.curves) {
        for (const auto& spot : curve.points) {
            intensities.insert(intensities.end(), {spot.at.x(), spot.at.x() * 2});
            speeds.push_back(spot.at.y());
        }
    }
    chart.x = axisOver(
        RooflineChart::tr("Operations for each byte that must move, FLOP/byte (log scale)"),
        intensities);
    int stroke = 2;
    for (const auto& [run, track] : firstOfRun) {
        chart.curves.push_back(roofOf(data, *track, chart.x, stroke++));
        if (chart.curves.back().shown) data.credit(run);
        for (const auto& corner : chart.curves.back().points) speeds.push_back(corner.at.y());
    }
    chart.y = axisOver(RooflineChart::tr("Speed, GFLOP/s (log scale)"), speeds);
    data.dress(chart, tracks, RooflineChart::tr("roofline"),
               RooflineChart::tr("A symbol is one size, and a FLOP one add or multiply. The roof "
                                 "is the GPU's measured limit: "
                                 "its memory sets the slope, and its arithmetic the flat part. "
                                 "The nearer to the roof, the better."));
    return chart;
}

}  // namespace gridlens
