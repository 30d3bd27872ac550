#include "app/mapping/final_values.h"

#include "app/execution/grid_runner.h"

namespace gridlens {

FinalValues finalValuesOf(const PreparedLaunch& prepared, const GridSample& gridSample,
                          const Progress& progress) {
    const Launch& launch = prepared.launch();
    const bool hasAtomics = prepared.program().hasGlobalAtomics;
    // A picture is worth a wait of many seconds. The values in bins are not.
    const bool isWanted = launch.hasPictures()
                              ? gridSample.stepsInGrid() <= 5'000'000'000
                              : hasAtomics && gridSample.stepsInGrid() <= 10'000'000 &&
                                    launch.bufferBytes() <= 16 << 20;
    if (!isWanted || gridSample.endlessLoop()) return nullptr;
    auto data = std::make_shared<HostData>(generateData(launch, progress));
    const auto undo = [&] { regenerate(launch, *data); };
    const bool halted = runGrid(PreparedLaunch(launch, Form::Optimised, data.get()), {},
                                {.threads = hasAtomics ? 1 : 0, .undo = undo}, progress)
                            .has_value();
    return halted ? nullptr : data;
}

}  // namespace gridlens
