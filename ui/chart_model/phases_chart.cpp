#include <algorithm>

#include "ui/chart_model/axes.h"
#include "ui/chart_model/bars.h"
#include "ui/chart_model/builders.h"
#include "ui/chart_model/captions.h"

namespace gridlens {
namespace {

struct PhasesChart {
    Q_DECLARE_TR_FUNCTIONS(PhasesChart)
};

struct Phase {
    const char* id;
    QString name;
    double Phases::* milliseconds;
    double shade;  ///< Neighbours differ most, and the kernel is the lightest.
};

std::vector<Phase> allPhases() {
    return {{"allocate", PhasesChart::tr("Allocate"), &Phases::allocate, 0},
            {"copy-in", PhasesChart::tr("Copy to the GPU"), &Phases::copyIn, 0.5},
            {"kernel", PhasesChart::tr("Kernel"), &Phases::kernel, 1},
            {"copy-out", PhasesChart::tr("Copy back"), &Phases::copyOut, 0.22},
            {"free", PhasesChart::tr("Free"), &Phases::free, 0.76}};
}

struct Row {
    QString label;
    const Track* track;
    const Series::Value* value;
};

/// Stacks a row's shown phases, in milliseconds or in percent, and gives where the stack ends.
double stack(Chart& chart, ChartData& data, const Row& row, qsizetype number, bool inPercent) {
    const Phases& parts = data.point(*row.track, *row.value).phases.value();
    const auto phases = allPhases();
    const auto percent = [&](double part) { return 100 * part / parts.total(); };
    double end = 0;
    Chart::Spot* last = nullptr;
    for (std::size_t i = 0; i < phases.size(); ++i) {
        const double part = parts.*phases[i].milliseconds;
        if (part <= 0 || !chart.curves[i].shown) continue;
        Chart::Spot spot = data.spot(*row.track, *row.value);
        const double start = std::exchange(end, end + (inPercent ? percent(part) : part));
        spot.at.setY(end);
        spot.low = spot.high = 0;
        spot.shade = phases[i].shade;
        spot.label = PhasesChart::tr("%1%").arg(qRound(percent(part)));
        spot.details += u'\n' + PhasesChart::tr("%1: %2, %3%")
                                    .arg(phases[i].name, Captions::duration(part),
                                         Captions::number(percent(part)));
        spot.details += u'\n' + Captions::meaning(row.track->timer);
        last = &chart.curves[i].points.emplace_back(barOf(std::move(spot), number, start));
    }
    if (last != nullptr) {
        last->beside = PhasesChart::tr("%1, kernel %2%")
                           .arg(Captions::duration(parts.total(), 3),
                                QString::number(percent(parts.kernel), 'f', 1));
    }
    return end;
}

void draw(Chart& chart, ChartData& data, const std::vector<Row>& rows, bool inPercent) {
    for (const Phase& phase : allPhases()) {
        const QString id = QLatin1String(phase.id);
        chart.curves.push_back({.name = phase.name,
                                .look = Chart::Curve::Look::Boxes,
                                .shown = data.shows(id, phase.name, true),
                                .id = id});
    }
    QStringList labels;
    double longest = 0;
    for (const Row& row : rows) {
        longest = std::max(longest, stack(chart, data, row, labels.size(), inPercent));
        labels << row.label;
    }
    std::erase_if(chart.curves,
                  [](const Chart::Curve& curve) { return curve.shown && curve.points.empty(); });
    chart.y = categoryAxis(inPercent ? PhasesChart::tr("Size") : QString(), labels);
    if (inPercent) {
        chart.x = linearAxis(PhasesChart::tr("Share of the median time"), 100,
                             [](double value) { return PhasesChart::tr("%1%").arg(value); });
    } else if (longest > 0) {
        chart.x = durationAxis(longest);
    }
}

/// The legend is for the phases, so a row is hidden through a curve that has no key and no points.
Chart::Curve switchFor(const ChartData& data, const Track& track) {
    Chart::Curve curve = track.curve(Chart::Curve::Look::Boxes);
    curve.keyed = false;
    curve.secondary = data.isSpare(track);
    curve.id += QStringLiteral(" phases");
    curve.shown = data.shows(curve.id, {}, !curve.secondary);
    return curve;
}

}  // namespace

/// One series is shown at every size, in shares. Several are shown at one size, in milliseconds.
Chart phasesChart(ChartData& data) {
    auto tracks = data.tracks([&](const Series& series) {
        return std::ranges::all_of(series.values, [&](const Series::Value& value) {
            const auto& parts = data.point(series, value).phases;
            return parts && parts->total() > 0;
        });
    });
    Chart chart;
    std::vector<Row> rows;
    std::vector<Chart::Curve> switches;
    QString subject;
    const bool everySize = tracks.size() == 1 && !data.request().size;
    if (everySize) {
        for (const auto& value : tracks[0].values)
            rows.push_back({Captions::size(value.size), tracks.data(), &value});
        subject = PhasesChart::tr("where the time goes (%1)").arg(tracks[0].name);
    } else {
        chooseSize(chart, tracks, data.request().size);
        if (tracks.empty()) return emptied(chart, message("chart.no-phases"));
        for (const Track& track : tracks) {
            if (tracks.size() > 1 && !switches.emplace_back(switchFor(data, track)).shown) continue;
            rows.push_back({track.name, &track, track.at(*chart.size)});
        }
        subject = PhasesChart::tr("where the time goes at %1").arg(Captions::size(*chart.size));
    }
    if (rows.size() > mostRows && data.request().timers.empty()) {
        chart.notes << PhasesChart::tr("The first %1 of %2 rows.").arg(mostRows).arg(rows.size());
        rows.resize(mostRows);
    }
    draw(chart, data, rows, everySize);
    chart.curves.insert(chart.curves.end(), switches.begin(), switches.end());
    data.dress(chart, tracks, subject,
               PhasesChart::tr(
                   "The phases of the median sample, in order from left to right. Pinned memory "
                   "is page-locked, and copies faster. A whole call also allocates and frees."));
    return chart;
}

}  // namespace gridlens
