#pragma once

#include "ui/chart_model/chart_data.h"

namespace gridlens {

// One for each ChartKind.
Chart timeChart(ChartData& data);
Chart speedUpChart(ChartData& data);
Chart blocksChart(ChartData& data);
Chart phasesChart(ChartData& data);
Chart rooflineChart(ChartData& data);
Chart timersChart(ChartData& data);

}  // namespace gridlens
