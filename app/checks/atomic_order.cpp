#include "app/checks/atomic_order.h"

#include <algorithm>
#include <set>

#include "app/checks/race_check.h"
#include "app/checks/unwritten_check.h"

namespace gridlens {
namespace {

using enum FindingKind;

constexpr std::int64_t mostBytesInOrder = 16 << 20;

bool isRace(const Finding& finding) {
    return finding.kind == WriteConflict || finding.kind == GlobalRace ||
           finding.kind == SharedRace;
}

bool isRaceOnBuffer(const Finding& finding) {
    return isRace(finding) && finding.kind != SharedRace && finding.matrix >= 0;
}

bool mayComeOfTickets(const Finding& finding) {
    return isRaceOnBuffer(finding) || finding.kind == OutOfBounds || finding.kind == NeverWritten;
}

void addRegisters(const ptx::Operand& operand, std::set<int>& registers) {
    if (operand.kind == ptx::Operand::Kind::Register) registers.insert(operand.index);
    for (const ptx::Operand& item : operand.items) addRegisters(item, registers);
}

/// Whether it uses what an atomic gives back, as in `out[atomicAdd(count, 1)]`.
bool drawsTickets(const sim::Program::Function& function) {
    std::set<int> tickets;
    std::set<int> used;
    for (const ptx::Instruction& instruction : function.source->code) {
        const bool draws = instruction.opcode() == "atom";
        for (const ptx::Operand& operand : instruction.operands)
            addRegisters(operand,
                         draws && &operand == instruction.operands.data() ? tickets : used);
    }
    return std::ranges::any_of(tickets, [&used](int ticket) { return used.contains(ticket); });
}

/// Blocks that run alone all draw the same tickets, so these run in order on one copy of the
/// memory. False if they halt.
bool checkInOrder(const PreparedLaunch& alone, const GridSample& gridSample,
                  std::vector<Finding>& findings, const Progress& progress) {
    const Launch& launch = alone.launch();
    HostData data = generateData(launch, progress);
    const PreparedLaunch prepared(launch, Form::Debug, &data);
    FindingSet found;
    BoundsCheck bounds(prepared, found);
    Coverage coverage(prepared);
    std::map<int, RaceCheck> races;
    std::vector<sim::Observer*> observers{&bounds, &coverage};
    for (const Finding& finding : findings) {
        if (!isRaceOnBuffer(finding)) continue;
        const CellRun all{0, launch.buffers.at(finding.matrix).cells()};
        const auto [check, isNew] =
            races.try_emplace(finding.matrix, prepared, found, finding.matrix, all);
        if (isNew) observers.push_back(&check->second);
    }
    try {
        sim::runGrid(
            prepared.device(), 1, [&observers](int /*worker*/) { return observers; }, progress);
    } catch (const sim::Halt&) {
        return false;
    }
    std::erase_if(findings, mayComeOfTickets);
    std::ranges::copy_if(found.list(), std::back_inserter(findings), mayComeOfTickets);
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
        return isRace(finding) && lines.contains(finding.line);
    });
    for (Finding& finding : findings) finding.isError = finding.isError && !isRace(finding);
}

}  // namespace

void allowForAtomics(const PreparedLaunch& prepared, const GridSample& gridSample, bool isWhole,
                     std::vector<Finding>& findings, const Progress& progress) {
    const Launch& launch = prepared.launch();
    if (findings.empty() || launch.kernel().optimisedPtx.find("atom.") == std::string::npos) return;
    // In the debug form an atomic is a call, whose result is always handed back.
    const Code optimised(launch.kernel(), Form::Optimised);
    if (optimised.program.hasGlobalAtomics && std::ranges::any_of(findings, mayComeOfTickets) &&
        std::ranges::any_of(optimised.program.functions, drawsTickets)) {
        const bool isSettled = isWhole && launch.bufferBytes() <= mostBytesInOrder &&
                               checkInOrder(prepared, gridSample, findings, progress);
        for (Finding& finding : findings)
            finding.isError = finding.isError && (isSettled || !isRaceOnBuffer(finding));
    }
    allowForSwaps(optimised.program, findings);
}

}  // namespace gridlens
