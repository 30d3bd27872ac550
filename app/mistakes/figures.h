#pragma once

#include "app/mistakes/mistake.h"
#include "app/timing/sweep.h"

namespace gridlens {

/// What to time for a mistake: each of its ways, or for a refused launch the launch call alone, the
/// kernel and the CPU. The mistake must have `timedAt`.
Sweep sweepOf(const Mistake& mistake);

/// The first recording that has all of the sweep. Throws a Failure if none has.
Results recordingOf(const Mistake& mistake);

/// In milliseconds. Nothing if the timer has no time.
std::optional<double> medianOf(const Results& results, Timer timer);

}  // namespace gridlens
