#include "app/exercises/judge.h"

#include <algorithm>

#include "app/compiler/kernel_file.h"
#include "app/exercises/difference.h"

namespace gridlens::exercises {
namespace {

/// A launch past these is too large to be judged while somebody waits.
constexpr std::int64_t mostBytes = 16 << 20;
constexpr std::int64_t mostSteps = 50'000'000;
/// A block counts as endless after `slowest` times the solution's steps, plus `spareSteps`.
constexpr std::int64_t slowest = 100;
constexpr std::int64_t spareSteps = 1'000'000;

KernelPtr compileSolution(const Puzzle& puzzle, const Progress& progress) {
    Kernel kernel = *puzzle.table.blaming("solution", [&] {
        return compileSource({.text = puzzle.solution,
                              .path = "solution",
                              .handedIn = HandedIn::from(puzzle.table.file())},
                             progress);
    });
    kernel.id = puzzle.id;
    kernel.summary = puzzle.task;
    kernel.recipe.size = puzzle.cases.front().scene.size;
    kernel.recipe.block = puzzle.cases.front().scene.block.value_or(kernel.recipe.block);
    if (!puzzle.cover.empty()) kernel.recipe.cover = puzzle.cover;
    for (const auto& [name, shape] : puzzle.shapes) {
        const auto found = std::ranges::find(kernel.recipe.parameters, name, &Parameter::name);
        if (found == kernel.recipe.parameters.end() || !found->isPointer())
            puzzle.table.table("shapes").refuse(
                name, message("scene.unknown-matrix", kernel.title, name));
        found->shape = shape;
    }
    if (std::ranges::none_of(kernel.recipe.parameters, &Parameter::output))
        puzzle.table.refuse("solution", message("puzzle.no-output"));
    return std::make_shared<Kernel>(std::move(kernel));
}

/// The same scene for another edit of its kernel, whose parameters may have other names.
Scene carriedTo(const KernelPtr& kernel, const Scene& scene) {
    Scene carried = scene;
    carried.kernel = kernel;
    if (kernel == scene.kernel) return carried;
    carried.arguments.clear();
    carried.shapes.clear();
    for (std::size_t i = 0; i < kernel->recipe.parameters.size(); ++i) {
        const std::string& from = scene.kernel->recipe.parameters.at(i).name;
        const std::string& to = kernel->recipe.parameters[i].name;
        if (scene.arguments.contains(from)) carried.arguments[to] = scene.arguments.at(from);
        if (scene.shapes.contains(from)) carried.shapes[to] = scene.shapes.at(from);
    }
    return carried;
}

Fault faultOf(const Finding& finding) {
    Fault fault{std::string(nameOf(finding.kind)), describe(finding), finding.line, finding.thread};
    if (finding.matrix >= 0 && finding.cell) fault.cell = {finding.matrix, *finding.cell};
    if (finding.kind == FindingKind::StepLimit)
        fault.description = message("puzzle.endless", slowest);
    return fault;
}

}  // namespace

int Judgement::passed() const {
    return static_cast<int>(
        std::ranges::count_if(cases, [](const CaseResult& each) { return !each.fault; }));
}

std::optional<int> Judgement::firstFailure() const {
    for (int number = 0; number < std::ssize(cases); ++number) {
        if (cases[number].fault) return number;
    }
    return std::nullopt;
}

Judge::Judge(PuzzlePtr puzzle, const Progress& progress)
    : puzzle_(std::move(puzzle)), solution_(compileSolution(*puzzle_, progress)) {
    puzzle_->cases.front().table.blaming("size", [this] { return resolve(openingScene()); });
    for (int number = 0; number < std::ssize(puzzle_->cases); ++number) {
        standards_.push_back(puzzle_->cases[number].table.blaming(
            "size", [&] { return standardOf(sceneOf(number, solution_), {progress.stop}); }));
    }
}

Scene Judge::openingScene() const {
    Scene scene = puzzle_->cases.front().scene;
    scene.kernel = solution_;
    scene.arguments.insert(puzzle_->arguments.begin(), puzzle_->arguments.end());
    return scene;
}

Scene Judge::sceneOf(int number, const KernelPtr& answer) const {
    Scene scene = puzzle_->cases.at(number).scene;
    scene.kernel = solution_;
    // Binding gives each cell its index if the kernel reads it. The others are poisoned, or totals.
    for (const Parameter& parameter : solution_->recipe.parameters) {
        if (parameter.isPointer() && parameter.fill.perIndex != 0)
            scene.arguments.emplace(parameter.name, "random");
    }
    scene.arguments.insert(puzzle_->arguments.begin(), puzzle_->arguments.end());
    return isAnswer(*answer) ? carriedTo(answer, scene) : scene;
}

Judge::Standard Judge::standardOf(const Scene& scene, const Progress& progress) const {
    const Launch launch = resolve(scene);
    if (launch.bufferBytes() > mostBytes) throw Failure(message("puzzle.too-large"));
    const GridSample gridSample(PreparedLaunch(launch, Form::Debug), progress);
    if (!gridSample.endlessLoop() && gridSample.stepsInGrid() > mostSteps)
        throw Failure(message("puzzle.too-large"));
    CheckReport report = check(launch, gridSample, {}, progress);
    const auto error = std::ranges::find_if(report.findings, &Finding::isError);
    if (error != report.findings.end())
        throw Failure(message("puzzle.bad-solution", nameOf(error->kind), error->line));
    return {launch, std::move(report), gridSample.stepsPerBlock()};
}

KernelPtr Judge::compile(const std::string& text, const std::filesystem::path& path,
                         const Progress& progress) const {
    return compileAnyKernel(
        {text, path, solution_->title, solution_, HandedIn::from(path)},
        [](const auto&, const auto&) {}, progress);
}

/// Only an edit that has all of the solution's parameters takes over its summary.
bool Judge::isAnswer(const Kernel& kernel) const {
    return kernel.id.starts_with(solution_->id) && kernel.summary == solution_->summary &&
           kernel.recipe.parameters.size() == solution_->recipe.parameters.size();
}

std::optional<Fault> Judge::faultIn(int number, const Scene& scene,
                                    const Progress& progress) const {
    const Standard& standard = standards_[number];
    Launch launch = resolve(scene);
    launch.stepBudget = spareSteps + slowest * standard.stepsPerBlock;
    const PreparedLaunch prepared(launch, Form::Debug);
    const GridSample gridSample(prepared, progress);
    if (const auto& halt = gridSample.endlessLoop()) return faultOf(findingOf(prepared, *halt));
    const CheckReport report = check(launch, gridSample, {}, progress);
    for (const Finding& finding : report.findings) {
        if (finding.isError) return faultOf(finding);
    }
    if (const auto difference =
            differenceOf(prepared, gridSample, standard.launch, puzzle_->tolerance, progress))
        return faultOf(*difference);
    for (const Finding& warning : report.findings) {
        if (std::ranges::count(standard.report.findings, warning.kind, &Finding::kind) == 0)
            return faultOf(warning);
    }
    for (const CostLimit& limit : puzzle_->cases[number].limits) {
        if (auto excess =
                excessOf(limit, report.counters.total(), standard.report.counters.total()))
            return Fault{std::string(Fault::tooCostly), *excess};
    }
    return std::nullopt;
}

Judgement Judge::judge(const KernelPtr& answer, const Progress& progress) const {
    if (!isAnswer(*answer)) {
        std::string names;
        for (const Parameter& parameter : solution_->recipe.parameters) {
            names += (names.empty() ? "" : ", ") + parameter.type.name() +
                     (parameter.isPointer() ? "* " : " ") + parameter.name;
        }
        throw Failure(message("puzzle.other-parameters", solution_->title, names), Blame::Kernel);
    }
    Judgement judgement;
    for (int number = 0; number < std::ssize(standards_); ++number) {
        CaseResult& result = judgement.cases.emplace_back(CaseResult{sceneOf(number, answer)});
        try {
            result.fault = faultIn(number, result.scene, {progress.stop});
        } catch (const Failure& failure) {
            if (failure.blame() == Blame::Machine) throw;
            result.fault = faultOf(findingOf(failure).value_or(
                Finding{.kind = FindingKind::Trap, .detail = failure.reason()}));
        }
        progress.report((number + 1.0) / static_cast<double>(standards_.size()));
    }
    return judgement;
}

void Judge::compare(const PreparedLaunch& prepared, const GridSample& gridSample,
                    CheckReport& report, const Progress& progress) const {
    const Launch& launch = prepared.launch();
    if (report.hasErrors() || !isAnswer(launch.kernel()) || gridSample.stepsInGrid() > mostSteps)
        return;
    try {
        const Standard standard = standardOf(carriedTo(solution_, launch.scene), progress);
        auto found =
            differenceOf(prepared, gridSample, standard.launch, puzzle_->tolerance, progress);
        if (!found) return;
        // The warning that a border may be left on purpose no longer holds.
        const auto unwritten = std::ranges::find_if(report.findings, [&found](const Finding& each) {
            return each.kind == FindingKind::NeverWritten && each.matrix == found->matrix;
        });
        if (unwritten != report.findings.end()) {
            if (found->thread == ThreadNumber::None && unwritten->count == found->count)
                found->kind = FindingKind::NeverWritten;
            report.findings.erase(unwritten);
        }
        report.findings.insert(report.findings.begin(), std::move(*found));
    } catch (const Failure& failure) {
        // Otherwise the solution has no result here to compare with.
        if (failure.blame() == Blame::Machine) throw;
    }
}

}  // namespace gridlens::exercises
