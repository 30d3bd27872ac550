#pragma once

#include <algorithm>

#include "app/execution/grid_runner.h"

namespace gridlens {

/// The runners that one CPU thread needs for a GridPlan: one with all the observers, and one for
/// the blocks that `sampler` does not see.
class PlanRunners {
public:
    PlanRunners(const PreparedLaunch& prepared, std::vector<sim::Observer*> observers,
                const sim::Observer* sampler, const GridPlan& plan, const Progress& progress)
        : plan_(plan), sampled_(prepared.device(), observers, progress.stop) {
        if (plan.threads != 1) sampled_.shareMemory();
        if (plan.sampledShare == 1) return;
        std::erase(observers, sampler);
        unsampled_.emplace(prepared.device(), observers, progress.stop);
        if (plan.threads != 1) unsampled_->shareMemory();
    }

    /// The steps of the blocks so far tell how long the whole run seems to be.
    void askForNativeCode(std::int64_t steps, std::int64_t blocksSoFar, std::int64_t blocksInAll) {
        if (!plan_.compile || sampled_.nativeCode() != nullptr) return;
        const std::int64_t stepsPerBlock = steps / std::max<std::int64_t>(1, blocksSoFar);
        sampled_.useNativeCode(plan_.compile(saturatingProduct(stepsPerBlock, blocksInAll)));
        if (unsampled_) unsampled_->useNativeCode(sampled_.nativeCode());
    }

    sim::BlockRunner& of(std::int64_t block) {
        return plan_.samples(block) ? sampled_ : *unsampled_;
    }

private:
    const GridPlan& plan_;
    sim::BlockRunner sampled_;
    std::optional<sim::BlockRunner> unsampled_;
};

}  // namespace gridlens
