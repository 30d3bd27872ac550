#pragma once

#include "app/checks/simulate.h"
#include "app/compiler/kernel_file.h"
#include "app/execution/grid_runner.h"

namespace gridlens {

inline PreparedLaunchPtr debugLaunch(const Scene& scene) {
    return std::make_shared<PreparedLaunch>(resolve(scene), Form::Debug);
}

/// The matrices after every block has run, in order unless there are several workers.
inline HostData runForm(const Launch& launch, Form form, int workers = 1) {
    HostData data = generateData(launch);
    const PreparedLaunch prepared(launch, form, &data);
    if (const auto halt = runGrid(prepared, {}, {.threads = workers})) throw sim::Halt(*halt);
    return data;
}

inline std::vector<double> valuesOf(const Launch& launch, const HostData& data, int buffer) {
    const Buffer& matrix = launch.buffers.at(buffer);
    std::vector<double> values;
    for (std::int64_t i = 0; i < matrix.cells(); ++i)
        values.push_back(matrix.type.valueOf(bitsAt(matrix, data.buffers[buffer], i)));
    return values;
}

}  // namespace gridlens
