#include "app/checks/atomic_order.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "app/checks/race_check.h"
#include "app/checks/unwritten_check.h"
#include "app/execution/grid_runner.h"
#include "app/ptx/effects.h"

namespace gridlens {
namespace {

using enum FindingKind;

constexpr std::int64_t mostBytesInOrder = 16 << 20;

bool isRaceOnBuffer(const Finding& finding) {
    return finding.isGlobalRace() && finding.matrix >= 0;
}

bool mayDependOnAtomics(const Finding& finding) {
    return isRaceOnBuffer(finding) || finding.kind == OutOfBounds || finding.kind == NeverWritten;
}

/// Whether it uses what an atomic gives back, as in `out[atomicAdd(count, 1)]`.
bool usesAtomicResult(const sim::Program::Function& function) {
    const auto& code = function.source->code;
    ptx::RegisterSet used(function.source->registers.size());
    for (const ptx::Instruction& instruction : code) {
        for (const auto& source :
             instruction.operands | std::views::drop(effectsOf(instruction).firstSource()))
            insert(used, source);
    }
    return std::ranges::any_of(code, [&used](const ptx::Instruction& instruction) {
        const ptx::Effects effects = effectsOf(instruction);
        return effects.memory == ptx::MemoryUse::Atomic && effects.hasResult &&
               hasAnyOf(used, instruction.operands.at(0));
    });
}

/// Blocks that run alone all get the same values from an atomic counter. This checks them again, in
/// order and on one copy of the memory. False if they halt.
bool checkInOrder(const PreparedLaunch& alone, const GridSample& gridSample,
                  std::vector<Finding>& findings, const Progress& progress) {
    const Launch& launch = alone.launch();
    HostData data = generateData(launch, progress);
    const PreparedLaunch prepared(launch, Form::Debug, &data);
    BoundsCheck bounds(prepared);
    Coverage coverage(prepared);
    std::map<int, RaceCheck> races;
    std::vector<GridObserver> observers{&bounds, &coverage};
    for (const Finding& finding : findings) {
        if (!isRaceOnBuffer(finding)) continue;
        const CellRun all{0, launch.buffers.at(finding.matrix).cells()};
        const auto [check, isNew] =
            races.try_emplace(finding.matrix, prepared, finding.matrix, all);
        if (isNew) observers.emplace_back(&check->second);
    }
    if (runGrid(prepared, observers, {.threads = 1}, progress)) return false;
    for (const auto& [buffer, check] : races) bounds.absorb(check);
    std::erase_if(findings, mayDependOnAtomics);
    std::ranges::copy_if(bounds.findings().list(), std::back_inserter(findings),
                         mayDependOnAtomics);
    std::ranges::stable_sort(findings, {}, &Finding::line);
    for (int buffer = 0; buffer < std::ssize(launch.buffers); ++buffer) {
        if (auto unwritten = findUnwritten(alone, gridSample, coverage, buffer, progress))
            findings.push_back(std::move(*unwritten));
    }
    return true;
}

/// A loop around atomicCAS starts from a plain read that may be stale, and is right all the same. A
/// lock is made of one too, and orders accesses in ways that are not followed.
void allowForSwaps(const sim::Program& program, std::vector<Finding>& findings) {
    std::set<int> lines;
    for (const auto& function : program.functions) {
        for (const ptx::Instruction& instruction : function.source->code) {
            if (instruction.opcode() == "atom" &&
                instruction.name.find(".cas") != std::string::npos)
                lines.insert(instruction.line);
        }
    }
    if (lines.empty()) return;
    std::erase_if(findings, [&lines](const Finding& finding) {
        return finding.isRace() && lines.contains(finding.line);
    });
    for (Finding& finding : findings) finding.isError = finding.isError && !finding.isRace();
}

}  // namespace

void allowForAtomics(const PreparedLaunch& prepared, const GridSample& gridSample, bool isWhole,
                     std::vector<Finding>& findings, const Progress& progress) {
    const Launch& launch = prepared.launch();
    if (findings.empty() || launch.kernel().optimisedPtx.find("atom.") == std::string::npos) return;
    // In the debug form an atomic is a call, whose result is always handed back.
    const Code optimised(launch.kernel(), Form::Optimised);
    if (optimised.program.hasGlobalAtomics && std::ranges::any_of(findings, mayDependOnAtomics) &&
        std::ranges::any_of(optimised.program.functions, usesAtomicResult)) {
        const bool isSettled = isWhole && launch.bufferBytes() <= mostBytesInOrder &&
                               checkInOrder(prepared, gridSample, findings, progress);
        for (Finding& finding : findings)
            finding.isError = finding.isError && (isSettled || !isRaceOnBuffer(finding));
    }
    allowForSwaps(optimised.program, findings);
}

}  // namespace gridlens
