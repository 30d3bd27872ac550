#pragma once

#include "ui/chart_model/chart_data.h"

namespace gridlens {

/// The most rows that a chart of bars shows unless it is asked for more.
constexpr std::size_t mostRows = 20;

/// Notes the sizes that the tracks have, chooses the one requested or else the largest of those
/// that the most tracks share, and drops the tracks that lack it.
void chooseSize(Chart& chart, std::vector<Track>& tracks, std::optional<Dim3> requested);

/// Why a chart of one size has no tracks left: that size, or else `otherwise`.
Chart emptied(Chart chart, Message otherwise);

/// Turns a spot at (cells, milliseconds) into a bar on a row, from `start` to its time.
Chart::Spot barOf(Chart::Spot spot, qsizetype row, double start = 0);

Chart::Axis durationAxis(double greatest);

}  // namespace gridlens
