#pragma once

#include <map>

#include "app/timing/worker_client.h"

namespace gridlens {

/// Every kernel at every size with every block.
struct Sweep {
    std::vector<KernelPtr> kernels;
    std::vector<Dim3> sizes;   ///< Empty for each kernel's timingSizes.
    std::vector<Dim3> blocks;  ///< Empty for each kernel's timingBlock.
    Method method;
    /// Those that have no counterpart of a kernel are left out for it: see appliesTo.
    std::vector<Timer> timers = usualTimers();
    /// What it has that can follow the size goes to its kernel, at every size.
    Scene settings;
    /// In place of `blocks`, for the kernels with these ids.
    std::map<std::string, std::vector<Dim3>> blocksByKernel;
    /// Gives a kernel from a file its CPU line. Without it, such a kernel has none.
    std::function<NativeCode(const Kernel&, const Progress&)> compileForCpu;

    Scene sceneOf(const KernelPtr& kernel, Dim3 size, Dim3 block) const;

    std::vector<Dim3> blocksOf(const Kernel& kernel) const {
        if (blocksByKernel.contains(kernel.id)) return blocksByKernel.at(kernel.id);
        return blocks.empty() ? std::vector{kernel.recipe.timingBlock} : blocks;
    }
};

/// Why a kernel cannot be timed at its own sizes, if it cannot.
std::optional<Message> whyNotTimed(const Kernel& kernel);

/// Throws a Failure if any of its launches would be refused.
void requireLaunchable(const Sweep& sweep);

/// What a worker that has a GPU is asked. A kernel with no code for the CPU gets no CPU timers.
std::vector<TimeRequest> requestsOf(const Sweep& sweep, const Progress& progress = {});

/// Measures a sweep; with no GPU, its CPU half. A launch that fails gets points that say why, and
/// the sweep goes on. `onGrowth` sees the results once the machine is known and after each point.
/// A cancel throws Cancelled, and what `onGrowth` saw last is all that was done.
Results measure(const Sweep& sweep, WorkerClient& worker,
                const std::function<void(const Results&)>& onGrowth = {},
                const Progress& progress = {});

/// A point with the launch filled in, and as yet neither a time nor a reason.
Point blankPoint(const Launch& launch, Timer timer);

}  // namespace gridlens
