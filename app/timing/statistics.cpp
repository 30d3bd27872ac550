#include "app/timing/statistics.h"
#include "app/timing/results.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace gridlens {

Summary summarise(std::vector<double> samples) {
    std::ranges::sort(samples);
    const auto count = static_cast<double>(samples.size());
    const auto quantile = [&](double share) {
        const double place = share * (count - 1);
        return std::lerp(samples.at(static_cast<std::size_t>(place)),
                         samples.at(static_cast<std::size_t>(std::ceil(place))),
                         place - std::floor(place));
    };
    Summary summary{quantile(0.5), samples.front(), samples.back(), quantile(0.25), quantile(0.75)};
    // For normal noise the quartiles lie 1.349 deviations apart, and a median errs 1.253 times as
    // much as a mean.
    const double deviation = (summary.upperQuartile - summary.lowerQuartile) / 1.349;
    summary.noise = 1.253 * deviation / std::sqrt(count) / summary.median;
    return summary;
}

Summary summaryOf(const Point& point) {
    if (!point.range) return summarise(point.milliseconds);
    const auto [low, high] = *point.range;
    return {point.milliseconds.front(), low, high, low, high};
}

std::string durationText(double milliseconds, int digits) {
    constexpr std::array units{"ns", "µs", "ms", "s"};
    // Rounded before the unit is chosen, so that 999.99 µs reads 1 ms.
    const double step = std::pow(10, std::floor(std::log10(milliseconds * 1e6)) + 1 - digits);
    double amount = std::round(milliseconds * 1e6 / step) * step;
    std::size_t unit = 0;
    for (; amount >= 1000 * (1 - 1e-9) && unit + 1 < units.size(); ++unit) amount /= 1000;
    return fmt::format("{:.6g} {}", amount, units.at(unit));
}

}  // namespace gridlens
