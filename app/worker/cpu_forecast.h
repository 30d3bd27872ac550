#pragma once

#include "app/worker/cpu_work.h"

namespace gridlens {

struct CpuForecast {
    double seconds = 0;  ///< For one run. 0 for a launch too small to need a forecast.
    Launch affordable;   ///< The launch itself, or a smaller one if it would pass the limit.
};

/// Foresees how long `work` takes without waiting for it: it runs at sizes that
/// double, and carries on the growth that it saw. A forecast is never reported as a time.
CpuForecast forecastCpu(const Launch& launch, const CpuWork& work, int threads,
                        double limitSeconds);

}  // namespace gridlens
