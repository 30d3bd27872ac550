#include "app/inference/infer.h"

#include <algorithm>

#include <utility>
#include "app/catalogue/catalogue.h"
#include "app/compiler/declared_kernels.h"
#include "app/compiler/diagnostics.h"
#include "app/inference/like.h"
#include "app/inference/search.h"

namespace gridlens {
namespace {

constexpr std::size_t mostInstancesTried = 3;

KernelPtr withRecipe(const Kernel& kernel, LaunchRecipe recipe) {
    auto copy = std::make_shared<Kernel>(kernel);
    copy->recipe = std::move(recipe);
    return copy;
}

KernelPtr withInferredLaunch(const KernelPtr& kernel, const Progress& progress) {
    if (!kernel->recipe.isProvisional) return kernel;
    return withRecipe(*kernel, inference::searchForLaunch(kernel, progress));
}

/// If the numbers of a template were guessed and give no sound launch, others are tried.
KernelPtr withBestInstance(const KernelPtr& kernel, KernelSource source, const Progress& progress) {
    const auto& others = kernel->otherInstances;
    if (others.empty() || !kernel->recipe.isProvisional)
        return withInferredLaunch(kernel, progress);
    KernelPtr best;
    const auto isSoundWith = [&](const KernelPtr& instance) {
        if (!inference::hasSuitableBlock(instance, progress)) return false;
        const KernelPtr found = withInferredLaunch(instance, progress);
        if (!best || found->recipe.guess.value().outcome < best->recipe.guess.value().outcome)
            best = found;
        return best->recipe.guess.value().isSound();
    };
    bool isSound = isSoundWith(kernel);
    for (std::size_t i = 0; i < std::min(others.size(), mostInstancesTried) && !isSound; ++i) {
        source.name = others[i];
        try {
            isSound = isSoundWith(compileSource(source, progress));
        } catch (const CompileFailure&) {  // A static_assert refuses these numbers.
        }
    }
    if (!best) best = withInferredLaunch(kernel, progress);
    LaunchRecipe recipe = best->recipe;
    recipe.guess.value().hasGuessedNumbers = true;
    return withRecipe(*best, recipe);
}

/// Null if the parameters have changed, or if that launch never fitted the whole kernel.
KernelPtr withLaunchKept(const KernelPtr& edited, const Kernel& before) {
    const auto& guess = before.recipe.guess;
    const auto isSame = [](const Parameter& a, const Parameter& b) {
        return a.name == b.name && a.type == b.type && a.isPointer() == b.isPointer();
    };
    if (!edited->recipe.isProvisional || !guess || !guess->usesEveryMatrix ||
        edited->title != before.title ||
        !std::ranges::equal(edited->recipe.parameters, before.recipe.parameters, isSame))
        return nullptr;

    LaunchRecipe recipe = before.recipe;
    recipe.guess->isKept = true;
    // Which matrices it reads and writes is a fact of the new code.
    for (std::size_t i = 0; i < recipe.parameters.size(); ++i) {
        const Parameter& now = edited->recipe.parameters[i];
        Parameter& kept = recipe.parameters[i];
        kept.output = now.output;
        if (kept.fill.kind != Fill::Kind::List || now.output) kept.fill = now.fill;
    }
    return withRecipe(*edited, std::move(recipe));
}

template <class Compile>
KernelPtr compileWith(Compile compile, KernelSource source, const KernelPtr& before,
                      const Progress& progress) {
    // A puzzle fixes its parameters' places, so only a built-in kernel is matched by meaning.
    const KernelPtr builtIn = std::ranges::count(catalogue(), source.original) > 0
                                  ? std::exchange(source.original, nullptr)
                                  : nullptr;
    const KernelPtr kernel = compile(source);
    if (KernelPtr like = builtIn ? inference::madeLike(*builtIn, kernel, progress) : nullptr)
        return like;
    if (KernelPtr kept = before ? withLaunchKept(kernel, *before) : nullptr) return kept;
    return withBestInstance(kernel, source, progress);
}

}  // namespace

KernelPtr compileAndInfer(const KernelSource& source, const Progress& progress) {
    return compileWith([&](const KernelSource& own) { return compileSource(own, progress); },
                       source, nullptr, progress);
}

KernelPtr compileEdit(const KernelSource& source, const KernelPtr& before, const OnNames& onNames,
                      const Progress& progress) {
    std::vector<std::string> names;
    std::string chosen;
    const auto noteNames = [&](const std::vector<std::string>& all, const std::string& name) {
        onNames(names = all, chosen = name);
    };
    const KernelPtr kernel = compileWith(
        [&](const KernelSource& own) { return compileAnyKernel(own, noteNames, progress); }, source,
        before, progress);
    // Another instance of a template may have been taken.
    if (kernel->recipe.guess && chosen.ends_with('>') && chosen != source.name) {
        std::ranges::replace(names, chosen, kernel->title);
        onNames(names, kernel->title);
    }
    return kernel;
}

}  // namespace gridlens
