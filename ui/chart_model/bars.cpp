#include "ui/chart_model/bars.h"

#include <algorithm>

#include "ui/chart_model/axes.h"
#include "ui/chart_model/captions.h"

namespace gridlens {

void chooseSize(Chart& chart, std::vector<StyledSeries>& plotted, std::optional<Dim3> requested) {
    for (const StyledSeries& styled : plotted) {
        for (const auto& value : styled.values) {
            if (std::ranges::count(chart.sizes, value.size) == 0) chart.sizes.push_back(value.size);
        }
    }
    if (chart.sizes.empty()) return;
    std::ranges::stable_sort(chart.sizes, {}, &Dim3::count);
    chart.size = requested.value_or(std::ranges::max(chart.sizes, {}, [&](Dim3 size) {
        const auto has = [size](const StyledSeries& styled) { return styled.at(size) != nullptr; };
        return std::pair(std::ranges::count_if(plotted, has), size.count());
    }));
    std::erase_if(plotted,
                  [&](const StyledSeries& styled) { return styled.at(*chart.size) == nullptr; });
}

Chart emptied(Chart chart, Message otherwise) {
    std::string sizes;
    for (const Dim3 size : chart.sizes)
        sizes.append(sizes.empty() ? "" : ", ").append(toText(size));
    chart.whyEmpty =
        chart.size ? message("chart.no-such-size", *chart.size, sizes) : std::move(otherwise);
    return chart;
}

Chart::Datum barOf(Chart::Datum datum, qsizetype row, double start) {
    constexpr double thickness = 0.7;
    const double end = datum.at.y();
    datum.at = {end, static_cast<double>(row)};
    datum.box = {start, datum.at.y() - thickness / 2, end - start, thickness};
    return datum;
}

Chart::Axis durationAxis(double greatest) {
    return linearAxis(Captions::tr("Median time"), greatest,
                      [](double value) { return Captions::duration(value); });
}

}  // namespace gridlens
