#include <algorithm>
#include <cmath>

#include "ui/chart_model/axes.h"
#include "ui/chart_model/bars.h"
#include "ui/chart_model/builders.h"
#include "ui/chart_model/captions.h"

namespace gridlens {
namespace {

struct TimersChart {
    Q_DECLARE_TR_FUNCTIONS(TimersChart)
};

QString clockOf(Timer timer) {
    switch (timer) {
        case Timer::CpuAllThreads: return TimersChart::tr("CPU threads, wall clock");
        case Timer::CpuClock: return TimersChart::tr("CPU threads, clock()");
        case Timer::GpuKernel: return TimersChart::tr("GPU, events");
        case Timer::HostSynchronized: return TimersChart::tr("Host timer, synchronize");
        case Timer::HostUnsynchronized: return TimersChart::tr("Host timer, no synchronize");
        default: return TimersChart::tr("First cold launch");
    }
}

/// The series that times the same work properly, if the run has it.
const Track* rightOneFor(const Track& track, const std::vector<Track>& tracks) {
    const Timer timer = factsOf(track.timer).onGpu ? Timer::GpuKernel : Timer::CpuAllThreads;
    const auto found = std::ranges::find_if(
        tracks, [&](const Track& other) { return other.timer == timer && other.run == track.run; });
    return found != tracks.end() ? &*found : nullptr;
}

QString besideText(const Track& track, const Track* right, Dim3 size) {
    const double time = track.at(size)->milliseconds;
    QString text = Captions::duration(time, 3);
    if (right == nullptr) return text;
    if (right == &track) return TimersChart::tr("%1, the right figure").arg(text);
    const double ratio = time / right->at(size)->milliseconds;
    if (std::abs(ratio - 1) < 0.01) return TimersChart::tr("%1, the same").arg(text);
    return ratio < 0.5 ? TimersChart::tr("%1, %2× too short").arg(text, Captions::number(1 / ratio))
                       : TimersChart::tr("%1, %2× as long").arg(text, Captions::number(ratio));
}

/// Only the first launch that a timer was compared on, since the rows are many already.
std::vector<Track> comparedTracks(const ChartData& data) {
    const auto& all = data.series();
    const auto compares = [](const Series& series) { return factsOf(series.timer).forComparison; };
    const auto first = std::ranges::find_if(all, compares);
    if (first == all.end()) return {};
    const auto onGpu = std::ranges::find_if(all, [&](const Series& series) {
        return compares(series) && series.block && series.kernel == first->kernel;
    });
    const auto timers = comparedTimers();
    auto tracks = data.tracks([&](const Series& series) {
        return std::ranges::count(timers, series.timer) > 0 && series.kernel == first->kernel &&
               (!series.block || (onGpu != all.end() && series.block == onGpu->block)) &&
               std::ranges::any_of(all, [&](const Series& other) {
                   return other.run == series.run && compares(other);
               });
    });
    std::ranges::sort(tracks, {},
                      [](const Track& track) { return std::pair(track.run, track.timer); });
    return tracks;
}

/// A curve a run and processor, so that each can be hidden.
Chart::Curve& curveFor(Chart& chart, const ChartData& data, const Track& track) {
    const bool onGpu = factsOf(track.timer).onGpu;
    const QString name =
        (onGpu ? TimersChart::tr("GPU · %1") : TimersChart::tr("CPU · %1")).arg(data.tag(track));
    const auto found = std::ranges::find(chart.curves, name, &Chart::Curve::name);
    if (found != chart.curves.end()) return *found;
    const QString id =
        (onGpu ? QStringLiteral("gpu-timers ") : QStringLiteral("cpu-timers ")) + data.runId(track);
    const bool secondary = data.isLaterRecording(track) && data.request().timers.empty();
    return chart.curves.emplace_back(
        Chart::Curve{.name = name,
                     .colour = 1 + static_cast<int>(chart.curves.size()),
                     .look = Chart::Curve::Look::Boxes,
                     .shown = data.shows(id, name, !secondary),
                     .secondary = secondary,
                     .id = id,
                     .source = track.source});
}

}  // namespace

Chart timersChart(ChartData& data) {
    auto tracks = comparedTracks(data);
    Chart chart;
    chooseSize(chart, tracks, data.request().size);
    if (tracks.empty()) return emptied(chart, message("chart.no-timers"));
    std::vector<double> times;
    for (const Track& track : tracks) {
        const Summary& time = track.at(*chart.size)->summary;
        times.insert(times.end(), {time.lowerQuartile / 2, time.upperQuartile});
    }
    chart.x = timeAxis(std::ranges::min(times), std::ranges::max(times));
    QStringList rows;
    for (const Track& track : tracks) {
        Chart::Curve& curve = curveFor(chart, data, track);
        if (!curve.shown) continue;
        Chart::Spot bar =
            barOf(data.spot(track, *track.at(*chart.size)), rows.size(), chart.x.least);
        bar.beside = besideText(track, rightOneFor(track, tracks), *chart.size);
        bar.details += u'\n' + Captions::meaning(track.timer);
        curve.points.push_back(std::move(bar));
        rows << (data.runCount() > 1
                     ? TimersChart::tr("%1 · %2").arg(clockOf(track.timer), data.tag(track))
                     : clockOf(track.timer));
    }
    chart.y = categoryAxis({}, rows);
    data.dress(
        chart, tracks,
        TimersChart::tr("the same work by each timer, at %1").arg(Captions::size(*chart.size)),
        TimersChart::tr("A launch returns before the kernel has run, a first launch also loads it, "
                        "and clock() adds up the time of every thread."));
    return chart;
}

}  // namespace gridlens
