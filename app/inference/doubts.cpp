#include "app/inference/doubts.h"

#include <algorithm>

#include "app/checks/check.h"
#include "app/inference/search.h"

namespace gridlens {
namespace {

using Guess = GuessedCause::Guess;

/// Larger launches are sampled, so that a suggestion never takes as long as the check did.
constexpr std::int64_t stepsToTryAFix = 20'000'000;

class Doubter {
public:
    Doubter(const Launch& launch, const Progress& progress)
        : launch_(launch), scene_(launch.scene), progress_(progress) {
        // A launch that was kept through edits may no longer be the one that the code asks for.
        if (scene_.kernel->recipe.guess->isKept)
            fresh_ = inference::searchForLaunch(scene_.kernel, progress);
        if (fresh_ && !fresh_->guess->isSound()) fresh_.reset();
    }

    std::optional<GuessedCause> causeOf(const Finding& finding) {
        if (auto cause = shapeCause(finding)) return cause;
        if (auto cause = sharedBytesCause(finding)) return cause;
        if (fresh_ && finding.isError) {
            auto kernel = std::make_shared<Kernel>(*scene_.kernel);
            kernel->recipe = *fresh_;
            Scene again = scene_;
            again.kernel = kernel;
            if (const auto fixed = launchWithout(finding, again, true))
                return GuessedCause{Guess::Launch, fixed};
        }
        const bool isTyped = scene_.size && scene_.block;
        const LaunchGuess& guess = scene_.kernel->recipe.guess.value();
        const bool isUnfitted = guess.outcome == LaunchGuess::Outcome::NotFound ||
                                (guess.hasGuessedNumbers && !guess.isSound() && !finding.isRace());
        if (isUnfitted && !isTyped && finding.kind != FindingKind::Unsupported)
            return GuessedCause{Guess::Launch};
        return std::nullopt;
    }

private:
    std::optional<GuessedCause> shapeCause(const Finding& finding) {
        if (finding.matrix < 0 || finding.matrix >= std::ssize(launch_.buffers))
            return std::nullopt;
        const Buffer& buffer = launch_.buffers[finding.matrix];
        const auto* overrun = finding.as<Overrun>();
        const bool isPastEnd = overrun != nullptr && overrun->side == Overrun::Side::PastEnd;
        if (scene_.shapes.contains(buffer.name) || buffer.fill.loaded ||
            (!isPastEnd && finding.as<UnwrittenCells>() == nullptr))
            return std::nullopt;

        std::vector<Dim3Expression> shapes;
        if (fresh_) {
            const auto parameter =
                std::ranges::find(fresh_->parameters, buffer.name, &Parameter::name);
            if (parameter != fresh_->parameters.end()) shapes.emplace_back(parameter->shape);
        }
        // A thread that the grid has to spare needs a guard, and not a larger matrix.
        if (isPastEnd && !std::holds_alternative<SpareThread>(finding.cause)) {
            std::int64_t end = overrun->index + 1;
            for (const CellRun run : finding.cells) end = std::max(end, run.first + run.count);
            const std::int64_t row = buffer.shape.x;
            shapes.emplace_back(buffer.shape.axes() == 1 ? Dim3{end}
                                                         : Dim3{row, divideRoundingUp(end, row)});
        }
        for (const Dim3Expression& shape : shapes) {
            Scene scene = scene_;
            scene.shapes[buffer.name] = shape;
            if (const auto fixed = launchWithout(finding, scene))
                return GuessedCause{Guess::Shape, fixed};
        }
        return std::nullopt;
    }

    std::optional<GuessedCause> sharedBytesCause(const Finding& finding) {
        const auto* few = std::get_if<FewSharedBytes>(&finding.cause);
        if (few == nullptr || scene_.sharedBytes) return std::nullopt;
        std::int64_t end = 0;
        for (const CellRun run : finding.cells) end = std::max(end, run.first + run.count);
        Scene scene = scene_;
        scene.sharedBytes = fresh_ ? fresh_->sharedBytes : CountExpression(end * few->cellBytes);
        const auto fixed = launchWithout(finding, scene);
        return fixed ? std::optional(GuessedCause{Guess::SharedBytes, fixed}) : std::nullopt;
    }

    /// The scene's launch, if it has no finding on the same matrix; with `orAnyError`, no error at
    /// all.
    std::shared_ptr<const Launch> launchWithout(const Finding& finding, const Scene& scene,
                                                bool orAnyError = false) {
        try {
            if (!code_) code_ = std::make_shared<Code>(launch_.kernel(), Form::Debug);
            const PreparedLaunch prepared(resolve(scene), code_);
            const auto remains = [&](const Finding& other) {
                return (other.matrix == finding.matrix &&
                        (other.kind == finding.kind ||
                         other.kind == FindingKind::UninitializedRead)) ||
                       (orAnyError && other.isError);
            };
            if (std::ranges::none_of(findMistakes(prepared, GridSample(prepared, progress_),
                                                  {.steps = stepsToTryAFix}, progress_),
                                     remains))
                return std::make_shared<Launch>(prepared.launch());
        } catch (const Failure&) {  // The change would be refused, so it is no fix.
        }
        return nullptr;
    }

    const Launch& launch_;
    const Scene& scene_;
    Progress progress_;
    std::optional<LaunchRecipe> fresh_;
    std::shared_ptr<const Code> code_;
};

}  // namespace

void markGuessedCauses(const Launch& launch, std::vector<Finding>& findings,
                       const Progress& progress) {
    const auto& guess = launch.kernel().recipe.guess;
    if (!guess || findings.empty()) return;
    Doubter doubter(launch, {progress.stop});
    for (Finding& finding : findings) {
        finding.guessedCause = doubter.causeOf(finding);
        // With no launch that fits, the matrices' shapes are no evidence against the kernel.
        const bool isAboutShape =
            finding.matrix >= 0 && finding.matrix < std::ssize(launch.buffers) && !finding.isRace();
        if (finding.guessedCause && isAboutShape &&
            guess->outcome == LaunchGuess::Outcome::NotFound && !launch.scene.size)
            finding.isError = false;
    }
}

}  // namespace gridlens
