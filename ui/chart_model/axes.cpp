#include "ui/chart_model/axes.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

#include "app/timing/statistics.h"
#include "ui/words/shape_text.h"

namespace gridlens {
namespace {

struct Axes {
    Q_DECLARE_TR_FUNCTIONS(Axes)
};

constexpr qsizetype lettersAlongAxis = 80;  // What fits the narrowest chart.

double cellsOf(Dim3 size) {
    return static_cast<double>(size.count());
}

}  // namespace

QString shortText(Dim3 size) {
    if (size.axes() == 2 && size.x == size.y) return QString::number(size.x) + u'²';
    if (size.axes() > 1) return shapeText(size);
    if (size.x % 1'000'000 == 0) return QString::number(size.x / 1'000'000) + u'M';
    if (size.x % 1000 == 0) return QString::number(size.x / 1000) + u'k';
    return QString::number(size.x);
}

Chart::Axis sizeAxis(std::vector<Dim3> sizes) {
    std::ranges::stable_sort(sizes, {}, &Dim3::count);
    const double margin = std::max(1.3, std::pow(cellsOf(sizes.back()) / cellsOf(sizes[0]), 0.04));
    const bool vectors = std::ranges::all_of(sizes, [](Dim3 size) { return size.axes() == 1; });
    Chart::Axis axis{.label = vectors ? Axes::tr("Elements (log scale)")
                                      : Axes::tr("Matrix size, columns × rows (log scale)"),
                     .least = cellsOf(sizes.front()) / margin,
                     .greatest = cellsOf(sizes.back()) * margin};
    const double perLetter = std::log(axis.greatest / axis.least) / lettersAlongAxis;
    for (const Dim3 size : sizes) {
        const Chart::Tick tick{cellsOf(size), shortText(size)};
        if (!axis.ticks.empty()) {
            const Chart::Tick& last = axis.ticks.back();
            const double letters =
                static_cast<double>(last.label.size() + tick.label.size()) / 2 + 1;
            if (std::log(tick.value / last.value) < letters * perLetter) continue;
        }
        axis.ticks.push_back(tick);
    }
    return axis;
}

Chart::Axis logAxis(const QString& label, double least, double greatest, const TickText& text) {
    const double spread = std::max(10.0, greatest / least);
    const double middle = std::sqrt(least * greatest);
    Chart::Axis axis{.label = label,
                     .least = middle / std::pow(spread, 0.56),
                     .greatest = middle * std::pow(spread, 0.6)};
    const auto steps = spread < 300 ? std::vector{1, 2, 5} : std::vector{1};
    const int stride = spread < 1e11 ? 1 : 3;
    for (auto power = static_cast<int>(std::floor(std::log10(axis.least)));
         std::pow(10, power) <= axis.greatest; power += stride) {
        for (const int step : steps) {
            const double value = step * std::pow(10, power);
            if (value < axis.least || value > axis.greatest) continue;
            axis.ticks.push_back({value, text(value)});
        }
    }
    return axis;
}

Chart::Axis timeAxis(double least, double greatest) {
    return logAxis(Axes::tr("Median time (log scale)"), least, greatest,
                   [](double value) { return fromUtf8(durationText(value)); });
}

Chart::Axis linearAxis(const QString& label, double greatest, const TickText& text) {
    const double power = std::pow(10, std::floor(std::log10(greatest)));
    const double lead = greatest / power;
    const double step = power * (lead < 1.5 ? 0.2 : lead < 4 ? 0.5 : lead < 8 ? 1 : 2);
    Chart::Axis axis{label, 0, greatest, {{0, QStringLiteral("0")}}, Chart::Axis::Scale::Linear};
    for (int i = 1; i * step <= greatest * 1.0001; ++i) {
        axis.ticks.push_back({std::min(i * step, greatest), text(i * step)});
    }
    return axis;
}

Chart::Axis categoryAxis(const QString& label, const QStringList& names) {
    Chart::Axis axis{
        label, -0.6, static_cast<double>(names.size()) - 0.4, {}, Chart::Axis::Scale::Categories};
    for (const QString& name : names) {
        axis.ticks.push_back({static_cast<double>(axis.ticks.size()), name});
    }
    return axis;
}

double shareAlong(const Chart::Axis& axis, double value) {
    if (axis.scale != Chart::Axis::Scale::Logarithmic)
        return (value - axis.least) / (axis.greatest - axis.least);
    return std::log(value / axis.least) / std::log(axis.greatest / axis.least);
}

Chart::Axis thinned(Chart::Axis axis, double length,
                    const std::function<double(const QString&)>& extent) {
    const auto collide = [&](const Chart::Tick& a, const Chart::Tick& b) {
        const double apart = (shareAlong(axis, b.value) - shareAlong(axis, a.value)) * length;
        return apart < (extent(a.label) + extent(b.label)) / 2;
    };
    const auto all = axis.ticks;
    for (std::size_t stride = 2;
         std::ranges::adjacent_find(axis.ticks, collide) != axis.ticks.end(); ++stride) {
        axis.ticks.clear();
        for (std::size_t i = 0; i < all.size(); i += stride) axis.ticks.push_back(all[i]);
    }
    return axis;
}

}  // namespace gridlens
