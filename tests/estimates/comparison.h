#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <functional>

#include "app/catalogue/catalogue.h"
#include "app/compiler/ptxas.h"
#include "app/estimates/estimated_runs.h"
#include "app/inference/infer.h"
#include "tests/support/test_data.h"

namespace gridlens {

struct RecordedTime {
    std::string kernel;
    Dim3 size;
    Dim3 block;
    double milliseconds = 0;
    bool isHeldOut = false;  ///< It was not looked at until the model was fixed.
};

struct Compared : RecordedTime {
    Estimate estimate;
    double seconds = 0;
};

inline KernelPtr estimatedKernel(const std::string& name) {
    return name.ends_with(".cu") ? compileAndInfer(readKernelSource(
                                       GRIDLENS_SOURCE_DIR "/tests/estimates/kernels/" + name))
                                 : findKernel(name);
}

/// The wanted launches that took 10 microseconds or more.
inline std::vector<Compared> compareWithRecorded(
    const std::string& gpuId, const std::function<bool(const RecordedTime&)>& isWanted) {
    const EstimatedGpu gpu{findProfile(gpuId), countResources};
    std::vector<Compared> all;
    KernelPtr kernel;
    ResourceTable resources;
    for (const auto& row : testTable("estimated_kernels.tsv")) {
        const RecordedTime time{row.at("kernel"), parseDimensions(row.at("size"), ""),
                                parseDimensions(row.at("block"), ""), std::stod(row.at(gpuId)),
                                row.at("held_out") == "yes"};
        if (time.milliseconds < 0.01 || !isWanted(time)) continue;
        if (all.empty() || all.back().kernel != time.kernel)
            resources = gpu.resourcesOf(*(kernel = estimatedKernel(time.kernel)), {});
        const auto start = std::chrono::steady_clock::now();
        const Estimate estimate = estimateTime(
            measureWork(resolve({kernel, time.size, time.block})), gpu.profile, resources);
        all.push_back(
            {time, estimate,
             std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()});
    }
    return all;
}

/// All but the first two are shares of 1.
struct Errors {
    std::size_t launches = 0;
    double median = 0;
    double withinHalf = 0;
    double inRange = 0;
    double inOrder = 0;  ///< Of the pairs of blocks whose times differ by more than a quarter.
    double goodBest =
        0;  ///< Of the sizes: the block with the best estimate is within 10% of the best.
};

inline Errors errorsOf(const std::vector<Compared>& all) {
    std::vector<double> errors, withinHalf, inRange, inOrder, goodBest;
    for (const Compared& own : all) {
        const double ratio = own.estimate.milliseconds / own.milliseconds;
        errors.push_back(std::abs(ratio - 1));
        withinHalf.push_back(std::max(ratio, 1 / ratio) <= 1.5 ? 1 : 0);
        inRange.push_back(
            own.milliseconds >= own.estimate.low && own.milliseconds <= own.estimate.high ? 1 : 0);
        std::vector<const Compared*> rivals;
        for (const Compared& other : all) {
            if (other.kernel != own.kernel || other.size != own.size) continue;
            rivals.push_back(&other);
            if (other.milliseconds > 1.25 * own.milliseconds)
                inOrder.push_back(other.estimate.milliseconds > own.estimate.milliseconds ? 1 : 0);
        }
        if (rivals.size() > 1 && std::ranges::min(rivals, {}, [](const Compared* each) {
                                     return each->estimate.milliseconds;
                                 }) == &own)
            goodBest.push_back(
                own.milliseconds <=
                        1.1 * std::ranges::min(rivals, {}, &Compared::milliseconds)->milliseconds
                    ? 1
                    : 0);
    }
    const auto meanOf = [](const std::vector<double>& values) {
        return static_cast<double>(std::ranges::count(values, 1)) /
               static_cast<double>(values.size());
    };
    std::ranges::sort(errors);
    return {all.size(),         errors.at(errors.size() / 2),
            meanOf(withinHalf), meanOf(inRange),
            meanOf(inOrder),    meanOf(goodBest)};
}

}  // namespace gridlens
