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
    const StyledSeries* styled;
    const Series::Value* value;
};

/// Stacks a row's shown phases, in milliseconds or in percent, and gives where the stack ends.
double stack(Chart& chart, ChartData& data, const Row& row, qsizetype number, bool inPercent) {
    const Phases& parts = data.point(*row.styled, *row.value).phases.value();
    const auto phases = allPhases();
    const auto percent = [&](double part) { return 100 * part / parts.total(); };
    double end = 0;
    Chart::Datum* last = nullptr;
    for (std::size_t i = 0; i < phases.size(); ++i) {
        const double part = parts.*phases[i].milliseconds;
        if (part <= 0 || !chart.curves[i].shown) continue;
        Chart::Datum datum = data.datum(*row.styled, *row.value);
        const double start = std::exchange(end, end + (inPercent ? percent(part) : part));
        datum.at.setY(end);
        datum.low = datum.high = 0;
        datum.shade = phases[i].shade;
        datum.label = PhasesChart::tr("%1%").arg(qRound(percent(part)));
        datum.details += u'\n' + PhasesChart::tr("%1: %2, %3%")
                                     .arg(phases[i].name, Captions::duration(part),
                                          Captions::number(percent(part)));
        datum.details += u'\n' + Captions::meaning(row.styled->timer, row.styled->cpuCode);
        last = &chart.curves[i].points.emplace_back(barOf(std::move(datum), number, start));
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
Chart::Curve switchFor(const ChartData& data, const StyledSeries& styled) {
    Chart::Curve curve = styled.curve(Chart::Curve::Look::Boxes);
    curve.inLegend = false;
    curve.secondary = data.isSurplus(styled);
    curve.id += QStringLiteral(" phases");
    curve.shown = data.shows(curve.id, {}, !curve.secondary);
    return curve;
}

}  // namespace

/// One series is shown at every size, in shares. Several are shown at one size, in milliseconds.
Chart phasesChart(ChartData& data) {
    auto plotted = data.styleSeries([&](const Series& series) {
        return std::ranges::all_of(series.values, [&](const Series::Value& value) {
            const auto& parts = data.point(series, value).phases;
            return parts && parts->total() > 0;
        });
    });
    Chart chart;
    std::vector<Row> rows;
    std::vector<Chart::Curve> switches;
    QString subject;
    const bool everySize = plotted.size() == 1 && !data.request().size;
    if (everySize) {
        for (const auto& value : plotted[0].values)
            rows.push_back({Captions::size(value.size), plotted.data(), &value});
        subject = PhasesChart::tr("where the time goes (%1)").arg(plotted[0].name);
    } else {
        chooseSize(chart, plotted, data.request().size);
        if (plotted.empty()) return emptied(chart, message("chart.no-phases"));
        for (const StyledSeries& styled : plotted) {
            if (plotted.size() > 1 && !switches.emplace_back(switchFor(data, styled)).shown)
                continue;
            rows.push_back({styled.name, &styled, styled.at(*chart.size)});
        }
        subject = PhasesChart::tr("where the time goes at %1").arg(Captions::size(*chart.size));
    }
    if (rows.size() > mostRows && data.request().timers.empty()) {
        chart.notes << PhasesChart::tr("The first %1 of %2 rows.").arg(mostRows).arg(rows.size());
        rows.resize(mostRows);
    }
    draw(chart, data, rows, everySize);
    chart.curves.insert(chart.curves.end(), switches.begin(), switches.end());
    data.addCaptions(
        chart, plotted, subject,
        PhasesChart::tr(
            "The phases of the median sample, in order from left to right. Pinned memory "
            "is page-locked, and copies faster. A whole call also allocates and frees."));
    return chart;
}

}  // namespace gridlens
