#include "app/inference/search.h"

#include <algorithm>

#include "app/checks/check.h"
#include "app/inference/block_choices.h"
#include "app/inference/fitted_recipe.h"

namespace gridlens::inference {
namespace {

using GuessOutcome = LaunchGuess::Outcome;

/// Warp instructions. A search may take the first many until something fits, and the second many
/// in all to improve on that.
constexpr std::int64_t stepsToFindAFit = 150'000'000;
constexpr std::int64_t stepsToImprove = 12'000'000;
constexpr std::int64_t stepsToJudge = 1'500'000;
constexpr std::int64_t largestUnit = 4096;

/// What the checks say of one launch, the best first.
enum class Verdict : std::uint8_t { Clean, Warnings, Races, Errors, Refused };

struct Judged {
    Dim3 size;
    Verdict verdict = Verdict::Refused;
    std::int64_t findings = 0;

    bool hasErrors() const { return verdict >= Verdict::Races; }
    auto rank() const { return std::pair(verdict, findings); }
};

struct Candidate {
    LaunchRecipe recipe;
    Verdict verdict = Verdict::Refused;
    bool hasGaps = false;
    bool isCertain = false;  ///< Its error does not depend on the block or on the scalars.

    /// A block of the wrong size leaves gaps, and may have no other fault.
    auto rank() const {
        return std::tuple(std::max(verdict, hasGaps ? Verdict::Warnings : verdict), hasGaps,
                          verdict);
    }
    bool endsSearch() const { return isCertain || (verdict == Verdict::Clean && !hasGaps); }
};

Verdict verdictOf(const Finding& finding) {
    using enum FindingKind;
    // The search allows far fewer steps than the checks do.
    if (!finding.isError || finding.kind == StepLimit) return Verdict::Warnings;
    const bool isAboutOrder = finding.kind == SharedRace || finding.kind == GlobalRace ||
                              finding.kind == DivergentBarrier;
    return isAboutOrder ? Verdict::Races : Verdict::Errors;
}

/// One thread axis has a guard and another has none.
bool hasHalfAGuard(const KernelFacts& facts, const GridFit& grid) {
    std::array<int, 2> axes{};
    for (const GridAxis& axis : grid.axes)
        axes.at(axis.isGuarded ? 1 : 0) += axis.perBlock.at(0) > 1 ? 1 : 0;
    return facts.takesAnyBlock() && axes[0] > 0 && axes[1] > 0;
}

/// Then cells that no thread touches, such as a border, are not the block's doing.
bool isGuardedThreadForThread(const KernelFacts& facts, const GridFit& grid) {
    for (int axis = 0; axis < 3; ++axis) {
        const GridAxis& own = grid.axes.at(axis);
        if (facts.readsThreadIdx.at(axis) &&
            (!own.isGuarded || own.perBlock.text() != std::string("blockDim.") + "xyz"[axis]))
            return false;
    }
    return facts.takesAnyBlock();
}

bool suitsSharedArrays(const KernelFacts& facts, Dim3 block, StepAllowance& allowance) {
    if (!facts.hasStaticShared) return true;
    constexpr std::int64_t unitOfWholeTiles = 256;
    const Experiment experiment(facts, roleChoices(facts).front(), block, unitOfWholeTiles, false);
    const BlockReach reach = experiment.trialAt(0, {2, 2, 2}).run({}, allowance, true);
    return !reach.halted && !reach.overrunsSharedArray && !reach.readsUnwrittenShared;
}

/// In `blockIdx.x * blockDim.x + threadIdx.x < rows * columns`, a kernel whose threads work
/// together means one row to a block.
bool mixesRowsInBlock(const Experiment& experiment, const GridFit& grid) {
    return experiment.facts.worksByWarp && !experiment.isTiedToBlock() &&
           grid.axes[0].length.factors.size() > 1 && grid.axes[0].perBlock.at(0) > 1;
}

class LaunchSearch {
public:
    LaunchSearch(const KernelPtr& kernel, const Progress& progress)
        : facts_(kernel),
          judged_(std::make_shared<Kernel>(*kernel)),
          allowance_(stepsToFindAFit, progress) {}

    std::optional<LaunchRecipe> run() {
        try {
            std::vector<Dim3> blocks = blockChoices(facts_);
            if (blocks.size() > 1) {
                const auto first = std::ranges::find_if(blocks, [this](Dim3 block) {
                    return suitsSharedArrays(facts_, block, allowance_);
                });
                if (first != blocks.end()) std::rotate(blocks.begin(), first, blocks.end());
            }
            const auto choices = roleChoices(facts_);
            for (const ScalarRoles& roles : choices) {
                for (const Dim3 block : blocks) {
                    if (!tryBlock(roles, block)) break;
                    if (&roles == choices.data() && block == blocks.front())
                        tryRowsOfVectors(choices, block);
                    if (best_ && best_->endsSearch()) return best_->recipe;
                }
            }
        } catch (const OutOfSteps&) {  // The best so far must do.
        }
        return best_ ? std::optional(best_->recipe) : std::nullopt;
    }

private:
    /// With `threadIdx.x * 4` and no guard, a row is four cells for each thread, whatever the
    /// block.
    void tryRowsOfVectors(const std::vector<ScalarRoles>& choices, Dim3 block) {
        if (facts_.readsBlockDim || facts_.hasStaticShared) return;
        for (const ScalarRoles& roles : choices) {
            const bool isTied = std::ranges::any_of(
                roles, [](const ScalarRole& role) { return role.perThread > 1; });
            if (isTied && !(best_ && best_->endsSearch())) tryBlock(roles, block);
        }
    }

    /// False if no block will do with these roles.
    bool tryBlock(const ScalarRoles& roles, Dim3 block) {
        const std::int64_t firstUnit = std::max({block.x, block.y, block.z, std::int64_t{4}});
        const Dim3 doubled =
            Experiment(facts_, roles, block, firstUnit, true).blockAt(pointCount - 1);
        const bool mayVary =
            facts_.takesAnyBlock() && doubled != block && !brokenLimit({}, doubled);
        for (const bool variesBlock : {true, false}) {
            if (variesBlock && !mayVary) continue;
            int misfits = 0;
            for (std::int64_t unit = firstUnit; unit <= largestUnit && misfits < 3; unit *= 2) {
                Experiment experiment(facts_, roles, block, unit, variesBlock);
                const auto grid = fitGrid(experiment, allowance_);
                if (const auto* failed = std::get_if<NoFit>(&grid)) {
                    if (*failed == NoFit::Hopeless) return true;
                    continue;
                }
                if (mixesRowsInBlock(experiment, std::get<GridFit>(grid))) return false;
                const auto memory = fitMemory(experiment, std::get<GridFit>(grid), allowance_);
                if (memory) consider(experiment, std::get<GridFit>(grid), *memory);
                if (best_ && best_->hasGaps && best_->verdict <= Verdict::Warnings &&
                    isGuardedThreadForThread(facts_, std::get<GridFit>(grid)))
                    return false;
                // A loop that takes a whole tile at a time overruns a size that is smaller.
                if (memory && (std::ranges::none_of(memory->shapes, &ShapeFit::isOverrun) ||
                               memory->overrunsSharedArray))
                    return true;
                if (best_ && best_->endsSearch()) return true;
                ++misfits;
            }
        }
        return true;
    }

    void consider(const Experiment& experiment, const GridFit& grid, const MemoryFit& memory) {
        // A size that is tied to the block does not vary, so any overrun would pass for a constant.
        const auto isConstant = [](const GridAxis& axis) {
            return axis.length.factors.empty() && axis.blocksAt(0) > 1;
        };
        if (experiment.isTiedToBlock() && std::ranges::any_of(grid.axes, isConstant)) return;

        const bool hasGaps = std::ranges::any_of(memory.shapes, &ShapeFit::hasGaps);
        const bool isOverrun = std::ranges::any_of(memory.shapes, &ShapeFit::isOverrun);
        const Candidate atBest{
            .verdict = isOverrun || memory.overrunsSharedArray ? Verdict::Errors : Verdict::Clean,
            .hasGaps = hasGaps};
        if (best_ && atBest.rank() >= best_->rank()) return;

        const bool hasBadGuard =
            std::ranges::any_of(grid.axes, &GridAxis::isOffByOne) || hasHalfAGuard(facts_, grid);
        Candidate candidate =
            chooseSize(recipeFrom(experiment, grid, memory), isOverrun || hasBadGuard);
        if (candidate.verdict == Verdict::Refused) return;
        candidate.hasGaps = hasGaps;
        // Threads meet in bins under any launch, so another one could only hide a lost update.
        const bool meetsInBins = memory.hasBins && experiment.facts.takesAnyBlock();
        candidate.isCertain =
            (hasBadGuard || meetsInBins) && !hasGaps && !memory.overrunsSharedArray;
        candidate.recipe.guess->blockIsFromFile = blockInFile(facts_) == experiment.block;
        candidate.recipe.guess->usesEveryMatrix = std::ranges::none_of(
            memory.shapes, [](const ShapeFit& shape) { return shape.axes.empty(); });
        if (best_ && candidate.rank() >= best_->rank()) return;
        if (!best_)
            allowance_ = StepAllowance(
                hasGaps || memory.overrunsSharedArray ? stepsToFindAFit / 2 : stepsToImprove,
                allowance_.progress());
        best_ = std::move(candidate);
    }

    /// With `seeksMistake` the trials have shown a mistake, and a size that hides it will not do.
    Candidate chooseSize(FittedRecipe fitted, bool seeksMistake) {
        chooseRounding(fitted);
        judged_->recipe = fitted.recipe;
        std::vector<Judged> tried;
        if (fitted.usualSize) tried.push_back(judge(*fitted.usualSize));
        std::optional<Judged> failedRagged;
        for (const Dim3 size : fitted.raggedSizes) {
            if (failedRagged || (!seeksMistake && size != fitted.raggedSizes.front())) break;
            tried.push_back(judge(size));
            if (tried.back().hasErrors()) failedRagged = tried.back();
        }
        for (const Dim3 size : fitted.roundSizes) {
            if (std::ranges::count(tried, Verdict::Clean, &Judged::verdict) > 0) break;
            tried.push_back(judge(size));
        }

        Judged chosen = *std::ranges::min_element(tried, {}, &Judged::rank);
        if (seeksMistake && !chosen.hasErrors() && failedRagged &&
            failedRagged->verdict != Verdict::Refused)
            chosen = *failedRagged;
        LaunchRecipe& recipe = fitted.recipe;
        if (recipe.size) recipe.size = chosen.size;
        recipe.guess = chosen.hasErrors() ? LaunchGuess{GuessOutcome::HasErrors}
                       : failedRagged
                           ? LaunchGuess{GuessOutcome::NeedsRoundSize, failedRagged->size}
                           : LaunchGuess{GuessOutcome::Sound};
        return {std::move(recipe), chosen.verdict};
    }

    /// The trials use round sizes, which cannot tell `width / 2` from `width /^ 2`.
    void chooseRounding(FittedRecipe& fitted) {
        LaunchRecipe down = fitted.recipe;
        bool differs = false;
        for (Parameter& parameter : down.parameters) {
            for (std::string& axis : parameter.shape)
                differs = std::erase(axis, '^') > 0 || differs;
        }
        if (!differs || fitted.raggedSizes.empty()) return;
        const auto rankOf = [&](const LaunchRecipe& recipe) {
            judged_->recipe = recipe;
            return judge(fitted.raggedSizes.front()).rank();
        };
        if (rankOf(down) < rankOf(fitted.recipe)) fitted.recipe = down;
    }

    Judged judge(Dim3 size) {
        try {
            Launch launch = resolve({judged_, size});
            launch.stepBudget = 10 * stepsToJudge;
            const PreparedLaunch prepared(launch, facts_.debug);
            const GridSample sample(prepared, allowance_.progress());
            const auto findings =
                findMistakes(prepared, sample, {.steps = stepsToJudge, .workers = 1},
                             {allowance_.progress().stop});
            allowance_.spend(20'000 + 4 * std::min(sample.stepsInGrid(),
                                                   stepsToJudge + 2 * sample.stepsPerBlock()));
            Judged judged{size, Verdict::Clean, std::ssize(findings)};
            for (const Finding& finding : findings)
                judged.verdict = std::max(judged.verdict, verdictOf(finding));
            return judged;
        } catch (const Failure&) {
            return {size};
        }
    }

    const KernelFacts facts_;
    const std::shared_ptr<Kernel> judged_;  ///< The kernel, with the recipe that is being judged.
    StepAllowance allowance_;
    std::optional<Candidate> best_;
};

/// The recipe that the parameters' names give, with a value for every scalar.
LaunchRecipe recipeByNames(const Kernel& kernel) {
    LaunchRecipe recipe = kernel.recipe;
    for (Parameter& parameter : recipe.parameters) {
        const std::string name = plainNameOf(parameter.name);
        if (!parameter.isPointer() && parameter.value.empty())
            parameter.value = name == "m" ? "height" : name == "k" ? "width" : "1";
    }
    // The size is twice the block's width on each side, which is too much for a long block.
    constexpr std::int64_t longestSide = 128;
    if (recipe.size && recipe.size->y > longestSide) recipe.size = Dim3{longestSide, longestSide};
    recipe.guess = LaunchGuess{GuessOutcome::NotFound};
    return recipe;
}

/// No launch can be too large or too small for a kernel that only prints.
LaunchRecipe recipeWithoutMatrices(const KernelPtr& kernel) {
    LaunchRecipe recipe = recipeByNames(*kernel);
    const auto block = blockInFile(KernelFacts(kernel));
    recipe.guess = LaunchGuess{.blockIsFromFile = block.has_value()};
    if (block && block->axes() <= recipe.axes) recipe.size = recipe.block = *block;
    return recipe;
}

}  // namespace

LaunchRecipe searchForLaunch(const KernelPtr& kernel, const Progress& progress) {
    std::optional<LaunchRecipe> found;
    try {
        if (std::ranges::none_of(kernel->recipe.parameters, &Parameter::isPointer))
            return recipeWithoutMatrices(kernel);
        found = LaunchSearch(kernel, progress).run();
    } catch (const Failure&) {  // The simulator cannot run it at all, which the checks will report.
    }
    return found ? *found : recipeByNames(*kernel);
}

bool hasSuitableBlock(const KernelPtr& kernel, const Progress& progress) {
    try {
        const KernelFacts facts(kernel);
        StepAllowance allowance(stepsToFindAFit, progress);
        return std::ranges::any_of(blockChoices(facts), [&](Dim3 block) {
            return suitsSharedArrays(facts, block, allowance);
        });
    } catch (const Failure&) {
        return false;
    } catch (const OutOfSteps&) {
        return false;
    }
}

}  // namespace gridlens::inference
