#pragma once

#include <map>

#include "app/scenes/saved_scene.h"
#include "ui/chart_model/chart.h"
#include "ui/chart_model/run_set.h"

namespace gridlens {

/// In the order of chartKindIds.
enum class ChartKind : std::uint8_t { Time, SpeedUp, Blocks, Phases, Roofline, Timers };

/// What the user chose. Whatever is left empty is chosen from the results.
struct ChartRequest {
    ChartKind kind = ChartKind::Time;
    QString title;
    QString author;
    std::optional<Dim3> size;       ///< For the kinds that show one size.
    std::vector<Timer> timers;      ///< If set, shows exactly these series, with no limit.
    std::map<QString, bool> shown;  ///< By a curve's id, or in older scenes by its name.
    std::vector<Dim3> sizesToCome;  ///< Included in the axis, so it stays fixed during a sweep.
};

/// With nothing to draw it has no curves, and says why.
Chart makeChart(const RunSet& runSet, const ChartRequest& request = {});

/// Adds the recordings that a kind of chart draws on, and notes the launches that have none. With
/// no blocks that is each kernel's own, or for ChartKind::Blocks every one recorded.
void addRecordingsFor(RunSet& runSet, ChartKind kind, Sweep sweep);

/// The catalogue's kernels among those of the runs. The others are noted as not recorded.
std::vector<KernelPtr> catalogueKernelsOf(RunSet& runSet);

/// For each GPU series on the time chart, a sentence on where it overtakes the CPU.
QStringList verdictsOf(const RunSet& runSet, const ChartRequest& request = {});

}  // namespace gridlens
