#include "app/timing/sweep.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <random>

#include "app/timing/operation.h"

namespace gridlens {
namespace {

struct Step {
    Launch launch;
    bool firstOfItsSize;  ///< The CPU and the libraries have no blocks, so are timed once a size.

    /// For the progress bar: even the smallest size takes its budget of samples.
    double weight() const { return std::sqrt(static_cast<double>(launch.bufferBytes()) + 1e6); }
};

std::vector<Step> stepsOf(const Sweep& sweep) {
    std::vector<Step> steps;
    for (const auto& kernel : sweep.kernels) {
        const auto obstacle = whyNotTimed(*kernel);
        if (obstacle && (kernel->prints || sweep.sizes.empty())) throw Failure(*obstacle);
        const auto applies = [&](Timer timer) { return appliesTo(timer, *kernel); };
        if (std::ranges::none_of(sweep.timers, applies)) {
            throw Failure(message("timing.no-counterpart", kernel->id));
        }
        const auto blocks = sweep.blocksOf(*kernel);
        for (const Dim3 size : sweep.sizes.empty() ? kernel->recipe.timingSizes : sweep.sizes) {
            for (std::size_t i = 0; i < blocks.size(); ++i) {
                steps.push_back({resolve(sweep.sceneOf(kernel, size, blocks[i])), i == 0});
            }
        }
    }
    return steps;
}

std::vector<Timer> timersFor(const Sweep& sweep, const Step& step, bool hasGpu) {
    std::vector<Timer> timers;
    for (const auto& facts : allTimers) {
        const bool possible =
            (!facts.onGpu || hasGpu) && appliesTo(facts.timer, step.launch.kernel());
        const bool wanted = std::ranges::count(sweep.timers, facts.timer) > 0 &&
                            (facts.hasBlock || step.firstOfItsSize);
        if (possible && wanted) timers.push_back(facts.timer);
    }
    return timers;
}

void measureStep(const Launch& launch, const TimeRequest& request, WorkerClient& worker,
                 const std::function<void(Point)>& add, const Progress& progress) {
    std::size_t answered = 0;
    const auto count = [&](Point point) {
        ++answered;
        add(std::move(point));
    };
    try {
        worker.time(request, count, progress);
    } catch (const Failure& failure) {
        while (answered < request.timers.size()) {
            Point point = blankPoint(launch, request.timers[answered]);
            point.whyNoTime = failure.reason();
            point.blame = failure.blame();
            count(std::move(point));
        }
    }
}

/// A kernel's code for the CPU, or why it has none.
struct CompiledForCpu {
    std::optional<NativeCode> code;
    std::optional<Message> whyNone;
};

CompiledForCpu compileIfWanted(const Sweep& sweep, const Kernel& kernel, const Progress& progress) {
    const auto isOnCpu = [&](Timer timer) {
        return !factsOf(timer).onGpu && appliesTo(timer, kernel);
    };
    if (!kernel.recipe.guess || kernel.cpu != nullptr || !sweep.compileForCpu ||
        std::ranges::none_of(sweep.timers, isOnCpu))
        return {};
    try {
        return {sweep.compileForCpu(kernel, progress)};
    } catch (const Failure& failure) {
        return {{}, failure.reason()};
    }
}

}  // namespace

Scene Sweep::sceneOf(const KernelPtr& kernel, Dim3 size, Dim3 block) const {
    if (kernel != settings.kernel) return {kernel, size, block};
    Scene scene{kernel, size, block, {}, settings.arguments, settings.sharedBytes, settings.shapes};
    if (settings.grid && !settings.grid->constant()) scene.grid = settings.grid;
    std::erase_if(scene.shapes,
                  [](const auto& shape) { return shape.second.constant().has_value(); });
    std::erase_if(scene.arguments,
                  [](const auto& argument) { return argument.second.starts_with('@'); });
    return scene;
}

std::optional<Message> whyNotTimed(const Kernel& kernel) {
    if (kernel.prints) return message("timing.prints", kernel.id);
    if (kernel.recipe.timingSizes.empty()) return message("timing.no-sizes", kernel.id);
    return std::nullopt;
}

void requireLaunchable(const Sweep& sweep) {
    stepsOf(sweep);
}

std::vector<TimeRequest> requestsOf(const Sweep& sweep, const Progress& progress) {
    std::vector<TimeRequest> requests;
    CompiledForCpu compiled;
    for (const Step& step : stepsOf(sweep)) {
        if (requests.empty() || requests.back().scene.kernel != step.launch.scene.kernel)
            compiled = compileIfWanted(sweep, step.launch.kernel(), progress);
        std::vector<Timer> timers = timersFor(sweep, step, true);
        if (compiled.whyNone)
            std::erase_if(timers, [](Timer timer) { return !factsOf(timer).onGpu; });
        requests.push_back({step.launch.scene, timers, sweep.method, compiled.code});
    }
    return requests;
}

Results measure(const Sweep& sweep, WorkerClient& worker,
                const std::function<void(const Results&)>& onGrowth, const Progress& progress) {
    const auto steps = stepsOf(sweep);
    Results results{.version = GRIDLENS_VERSION,
                    .date = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr))),
                    .machine = worker.describe({progress.stop}),
                    .method = sweep.method,
                    .runId = fmt::format("{:08x}", std::random_device()()),
                    .via = worker.prefix()};
    if (onGrowth) onGrowth(results);
    const bool hasGpu = results.machine.gpu() != nullptr;
    std::size_t planned = 0;
    for (const auto& step : steps) planned += timersFor(sweep, step, hasGpu).size();
    const auto add = [&](Point point) {
        results.points.push_back(std::move(point));
        results.partial = results.points.size() < planned;
        if (onGrowth) onGrowth(results);
    };
    double total = 0;
    for (const auto& step : steps) total += step.weight();
    double done = 0;
    std::map<KernelPtr, CompiledForCpu> forCpu;
    for (const KernelPtr& kernel : sweep.kernels)
        forCpu[kernel] = compileIfWanted(sweep, *kernel, {progress.stop});
    for (const auto& step : steps) {
        const CompiledForCpu& compiled = forCpu[step.launch.scene.kernel];
        const TimeRequest request{step.launch.scene, timersFor(sweep, step, hasGpu), sweep.method,
                                  compiled.code};
        const auto addWithReason = [&](Point point) {
            if (compiled.whyNone && !factsOf(point.timer).onGpu) point.whyNoTime = compiled.whyNone;
            add(std::move(point));
        };
        const Progress part = progress.part(done / total, (done + step.weight()) / total);
        if (!request.timers.empty()) measureStep(step.launch, request, worker, addWithReason, part);
        part.report(1);
        done += step.weight();
    }
    return results;
}

Point blankPoint(const Launch& launch, Timer timer) {
    return {.kernel = launch.kernel().id,
            .timer = timer,
            .size = launch.size,
            .block = factsOf(timer).hasBlock ? std::optional(launch.block) : std::nullopt,
            .bytes = launch.bufferBytes(),
            .flops = flopsOf(launch)};
}

}  // namespace gridlens
