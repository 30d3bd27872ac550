#pragma once

#include "ui/chart_model/chart_data.h"

namespace gridlens {

/// The most rows that a chart of bars shows unless it is asked for more.
constexpr std::size_t mostRows = 20;

/// Lists the sizes of the series, chooses the requested one or else the largest of those that most
/// series share, and drops the series that lack it.
void chooseSize(Chart& chart, std::vector<StyledSeries>& plotted, std::optional<Dim3> requested);

/// Sets why the chart is empty: no series has the chosen size, or else `otherwise`.
Chart emptied(Chart chart, Message otherwise);

/// Turns a datum at (cells, milliseconds) into a bar on a row, from `start` to its time.
Chart::Datum barOf(Chart::Datum datum, qsizetype row, double start = 0);

Chart::Axis durationAxis(double greatest);

}  // namespace gridlens
