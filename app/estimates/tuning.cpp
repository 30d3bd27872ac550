#include "app/estimates/tuning.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <thread>

#include "app/checks/check.h"
#include "app/timing/statistics.h"

namespace gridlens {
namespace {

std::vector<Dim3> blocksToTry(const Kernel& kernel, Dim3 own) {
    const auto reads = [&kernel](const char* name) {
        return kernel.optimisedPtx.find(name) != std::string::npos;
    };
    std::vector<Dim3> blocks{own};
    if (!reads("%ntid")) return blocks;  // It is written for one block.
    const bool hasRows = reads("%tid.y");
    const bool hasSlices = reads("%tid.z");
    for (std::int64_t x = hasSlices ? 4 : hasRows ? 2 : 32; x <= maxThreadsPerBlock; x *= 2) {
        for (std::int64_t y = 1; y <= (hasRows ? 128 : 1); y *= 2) {
            for (std::int64_t z = 1; z <= (hasSlices ? 16 : 1); z *= 4) {
                const Dim3 block{x, y, z};
                if (block != own && block.count() >= warpSize &&
                    block.count() <= maxThreadsPerBlock)
                    blocks.push_back(block);
            }
        }
    }
    return blocks;
}

/// A kernel from a file does not say which blocks it can take, so the checks must. Throws if the
/// launch is refused.
bool isRightWith(const Sweep& sweep, Dim3 block) {
    const KernelPtr& kernel = sweep.settings.kernel;
    if (!kernel->resources.empty()) return true;
    Dim3 size = kernel->recipe.size.value_or(Dim3{});
    for (int axis = 0; axis < kernel->recipe.axes; ++axis)
        size[axis] = divideRoundingUp(size[axis], block[axis]) * block[axis];
    const PreparedLaunch prepared(resolve(sweep.sceneOf(kernel, size, block)), Form::Debug);
    return std::ranges::none_of(
        findMistakes(prepared, GridSample(prepared), {.steps = 300'000, .workers = 1}),
        &Finding::isError);
}

std::vector<RankedBlock> estimateAll(const Scene& scene, const EstimatedGpu& gpu,
                                     const Progress& progress) {
    const Launch own = resolve(scene);
    const ResourceTable resources = gpu.resourcesOf(own.kernel(), progress);
    const auto blocks = blocksToTry(own.kernel(), own.block);
    const Sweep sweep{.settings = scene};
    std::vector<std::optional<RankedBlock>> found(blocks.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t i = 0; (i = next++) < blocks.size();) {
            try {
                Scene other = i == 0 ? scene : sweep.sceneOf(scene.kernel, own.size, blocks[i]);
                other.block = blocks[i];
                if (i == 0 || isRightWith(sweep, blocks[i]))
                    found[i] = RankedBlock{
                        other, estimateTime(measureWork(resolve(other), {progress.stop}),
                                            gpu.profile, resources)};
            } catch (const Failure&) {
                if (i == 0) throw;
            }
            progress.report(static_cast<double>(i) / static_cast<double>(blocks.size()));
        }
    };
    std::vector<std::future<void>> helpers(std::clamp(std::thread::hardware_concurrency(), 1U, 8U));
    for (auto& helper : helpers) helper = std::async(std::launch::async, work);
    for (auto& helper : helpers) helper.get();
    std::vector<RankedBlock> ranked;
    for (const auto& each : found) {
        if (each) ranked.push_back(*each);
    }
    return ranked;
}

}  // namespace

std::vector<RankedBlock> rankBlocks(const Scene& scene, const EstimatedGpu& gpu,
                                    WorkerClient* worker, const Progress& progress) {
    const double estimating = worker != nullptr ? 0.2 : 1;
    std::vector<RankedBlock> ranked = estimateAll(scene, gpu, progress.part(0, estimating));
    for (std::size_t i = 0; worker != nullptr && i < ranked.size(); ++i) {
        const auto take = [&](const Point& point) {
            if (!point.hasTime())
                throw Failure(point.whyNoTime.value(), point.blame.value_or(Blame::Machine));
            ranked[i].measured = summarise(point.milliseconds).median;
        };
        worker->time({ranked[i].scene, {Timer::GpuKernel}, {.cpuLimitSeconds = 0.2}}, take,
                     {progress.stop});
        progress.report(
            std::lerp(estimating, 1, static_cast<double>(i) / static_cast<double>(ranked.size())));
    }
    std::ranges::stable_sort(ranked, {}, &RankedBlock::milliseconds);
    return ranked;
}

}  // namespace gridlens
