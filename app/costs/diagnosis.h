#pragma once

#include "app/costs/counters.h"
#include "app/costs/occupancy.h"
#include "app/execution/grid_sample.h"

namespace gridlens {

/// Something that slows a launch down, or a statement that nothing does.
struct Cause {
    enum class Kind : std::uint8_t {
        DoesNotFit,
        TooFewThreads,
        SmallBlocks,
        Registers,
        SharedMemory,
        LastWave,
        Scattered,
        BankConflicts,
        IdleLanes,
        Toy,        ///< Too small for speed to matter. The other causes matter at a larger size.
        Uncounted,  ///< The launch's shape is fine, and there are no counters yet.
        Nothing,
    };

    Kind kind = Kind::Nothing;
    Message headline;  ///< One short line.
    Message advice;    ///< Why it costs, and the cure.

    bool isProblem() const { return kind < Kind::Toy; }
};

/// How well a launch uses one GPU.
struct Diagnosis {
    DeviceProfile device;
    Resources resources;
    Occupancy occupancy;
    std::int64_t threads = 0;
    std::int64_t blocks = 0;
    std::int64_t sharedBytes = 0;  ///< Static and dynamic, for each block.
    std::vector<Cause> causes;     ///< Never empty. orderCauses puts the most important first.

    std::int64_t blocksHeld() const {
        return std::int64_t{occupancy.blocksPerSm} * device.multiprocessors;
    }
    /// How many times the blocks fill the GPU. 0 if none fits.
    double waves() const;
};

/// Runs nothing, so it is quick. `gridSample` must be of `prepared`, a debug form. Without
/// `counters` it gives the causes that lie in the launch's shape. Nothing for a GPU that
/// occupancyOf() rejects.
std::optional<Diagnosis> diagnose(const PreparedLaunch& prepared, const GridSample& gridSample,
                                  const DeviceProfile& device, const ResourceTable& counted,
                                  const CounterTable* counters);

/// "16,384": always in groups, since counts stand side by side to be compared.
std::string countText(std::int64_t count);

/// "50%". It says 0% and 100% only when they are exact.
std::string percentText(double share);

}  // namespace gridlens
