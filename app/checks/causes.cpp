#include "app/checks/causes.h"

#include <algorithm>
#include <set>
#include <utility>

namespace gridlens {
namespace {

/// A thread's own cell is judged by an output if one follows the threads, and else by the buffer
/// that it `touched`. If whole blocks lie past the matrix, the index may as well be wrong, so no
/// thread counts as spare.
std::optional<SpareThread> asSpare(const PreparedLaunch& prepared, const GridSample& gridSample,
                                   int touched, ThreadNumber thread) {
    const Launch& launch = prepared.launch();
    int buffer = touched;
    for (int other = 0; other < std::ssize(launch.buffers); ++other) {
        if (!launch.buffers[buffer].output && launch.buffers[other].output &&
            gridSample.spread(other, 0).gridAxis >= 0)
            buffer = other;
    }
    for (int axis = 0; axis < 3; ++axis) {
        const auto [along, cells] = gridSample.spread(buffer, axis);
        if (along < 0) continue;
        const std::int64_t place = prepared.blockOf(thread)[along] * launch.block[along] +
                                   prepared.threadOf(thread)[along];
        const std::int64_t length = launch.buffers[buffer].shape[axis];
        const std::int64_t perBlock = launch.block[along] * cells;
        const std::int64_t covered = launch.grid[along] * perBlock;
        if (place * cells >= length && covered - length < perBlock)
            return SpareThread{thread, axis, covered, length, nameOfLength(launch, length, axis)};
    }
    return std::nullopt;
}

const Finding* another(const std::vector<Finding>& findings, const Finding& finding,
                       FindingKind kind) {
    const auto found = std::ranges::find_if(findings, [&](const Finding& other) {
        return other.kind == kind && other.matrix == finding.matrix;
    });
    return found == findings.end() ? nullptr : &*found;
}

/// Cells may be unwritten because their stores went elsewhere, and not for lack of threads.
FindingCause causeOfUnwritten(const std::vector<Finding>& findings, const Finding& finding) {
    if (std::holds_alternative<ShortGrid>(finding.cause)) return finding.cause;
    const Finding* conflict = another(findings, finding, FindingKind::WriteConflict);
    if (conflict != nullptr && conflict->as<Race>()->is(Race::Writes::Global))
        return OtherFinding::WriteConflict;
    if (another(findings, finding, FindingKind::Misaligned) != nullptr ||
        another(findings, finding, FindingKind::OutOfBounds) != nullptr)
        return OtherFinding::RefusedAccess;
    return {};
}

FindingCause likelyCause(const PreparedLaunch& prepared, const GridSample& gridSample,
                         const std::vector<Finding>& findings, const Finding& finding) {
    if (finding.kind == FindingKind::NeverWritten) return causeOfUnwritten(findings, finding);
    const auto losesUpdateHere = [&](const Finding& other) {
        return other.line == finding.line && other.matrix == finding.matrix && other.isRace() &&
               other.as<Race>()->is(Race::Writes::LostUpdate);
    };
    if (finding.kind == FindingKind::GlobalRace && std::ranges::any_of(findings, losesUpdateHere))
        return OtherFinding::LostUpdate;
    if (finding.matrix < 0 || finding.matrix >= std::ssize(prepared.launch().buffers))
        return finding.cause;

    const Dim3 shape = prepared.matrices()[finding.matrix].shape;
    if (const auto* overrun = finding.as<Overrun>();
        overrun != nullptr && overrun->side == Overrun::Side::PastEnd) {
        if (auto spare = asSpare(prepared, gridSample, finding.matrix, finding.thread))
            return *spare;
        if (shape.axes() == 2) return WrongRowIndex{shape};
    }
    if (const auto* race = finding.as<Race>(); race != nullptr && race->is(Race::Writes::Global)) {
        for (const ThreadNumber thread : {race->other.thread, race->write.thread}) {
            const auto spare = asSpare(prepared, gridSample, finding.matrix, thread);
            if (spare && spare->axis == 0 && shape.axes() > 1) return *spare;
        }
    }
    return finding.cause;
}

/// Whether the innermost loop around a race is one that other warps of its block run too, so that a
/// __syncthreads can end each round.
bool isInLoopOfBlock(const PreparedLaunch& prepared, const Race& race) {
    struct Visitors : sim::Observer {
        bool wantsSteps() const override { return true; }
        void onStep(const sim::Warp& warp, int op, sim::Mask /*lanes*/) override {
            if (op == loopEnd) warps.insert(warp.index());
        }
        int loopEnd = 0;
        std::set<int> warps;
    } visitors;
    const auto& ops = prepared.program().ops;
    const auto first = std::ranges::find(ops, race.write.line, &sim::Op::line);
    const auto write = std::find_if(first, ops.end(), [](const sim::Op& op) {
        return op.flow != sim::Flow::Branch && op.out[0] == sim::allTrueSlot;
    });
    const auto loopEnd = std::find_if(write, ops.end(), [&](const sim::Op& op) {
        return op.flow == sim::Flow::Branch && op.target <= write - ops.begin();
    });
    if (loopEnd == ops.end()) return false;
    visitors.loopEnd = static_cast<int>(loopEnd - ops.begin());
    prepared.replay(prepared.blockOf(race.write.thread), {&visitors});
    return visitors.warps.size() > 1;
}

/// Marks the races of code that counts on a warp's lanes running in step. __syncthreads is no cure
/// there, since the other warps are not in that code. A read that also races with other warps needs
/// __syncthreads all the same, and so does a loop that the whole block runs.
void markStepsOfOneWarp(const PreparedLaunch& prepared, std::vector<Finding>& findings) {
    std::vector<Race*> inWarp;
    std::set<int> linesAcrossWarps;
    for (Finding& finding : findings) {
        auto* race = std::get_if<Race>(&finding.detail);
        if (race == nullptr || !std::holds_alternative<Race::Read>(race->pattern) ||
            std::holds_alternative<OtherFinding>(finding.cause))
            continue;
        if (prepared.areInOneWarp(race->write.thread, race->other.thread)) {
            inWarp.push_back(race);
        } else {
            linesAcrossWarps.insert(race->other.line);
        }
    }
    const bool isUnrolled = inWarp.size() >= 3;
    for (Race* race : inWarp) {
        if (linesAcrossWarps.contains(race->other.line)) continue;
        if (race->isVolatile || isUnrolled ||
            (prepared.launch().block.count() > warpSize && !isInLoopOfBlock(prepared, *race)))
            race->pattern = Race::Read::SameWarp;
    }
}

/// Where a warp counts on running in step, its volatile stores of different steps also meet. The
/// same __syncwarp() parts them.
void dropStoresOfSteps(const PreparedLaunch& prepared, std::vector<Finding>& findings) {
    std::set<int> stepped;
    for (const Finding& finding : findings) {
        const auto* race = finding.as<Race>();
        if (race != nullptr && race->is(Race::Read::SameWarp)) stepped.insert(finding.matrix);
    }
    std::erase_if(findings, [&](const Finding& finding) {
        const auto* race = finding.as<Race>();
        return race != nullptr && race->isVolatile && stepped.contains(finding.matrix) &&
               std::holds_alternative<Race::Writes>(race->pattern) &&
               prepared.areInOneWarp(race->write.thread, race->other.thread);
    });
}

/// Makes one finding of the races that have one cure. It is the first error, if any is an error.
void joinRaces(std::vector<Finding>& findings, bool (*belongs)(const Race&)) {
    const auto isOne = [belongs](const Finding& finding) {
        return finding.isRace() && belongs(*finding.as<Race>());
    };
    const auto kept = std::ranges::min_element(findings, {}, [&](const Finding& finding) {
        return std::tuple(!isOne(finding), !finding.isError, finding.line);
    });
    if (kept == findings.end() || !isOne(*kept)) return;
    Finding joined = *kept;
    int& lastLine = std::get<Race>(joined.detail).lastLine = joined.line;
    for (const Finding& other : findings) {
        if (!isOne(other) || &other == &*kept) continue;
        joined.count += other.count;
        joined.threads.add(other.threads);
        if (other.matrix == joined.matrix) joined.cells.add(other.cells);
        lastLine = std::max(lastLine, other.line);
    }
    joined.threads.tidy();
    joined.cells.tidy();
    std::erase_if(findings, isOne);
    findings.insert(
        std::ranges::find_if(findings,
                             [&joined](const Finding& other) { return other.line > joined.line; }),
        joined);
}

}  // namespace

std::string nameOfLength(const Launch& launch, std::int64_t length, int axis) {
    std::vector<std::string> names;
    for (const Argument& argument : launch.arguments) {
        if (!argument.isPointer() && !argument.type.isFloat() &&
            std::cmp_equal(argument.bits, length))
            names.push_back(argument.name);
    }
    return names.empty() ? std::to_string(length)
                         : names[std::min<std::size_t>(axis, names.size() - 1)];
}

void findCauses(const PreparedLaunch& prepared, const GridSample& gridSample,
                std::vector<Finding>& findings) {
    using enum FindingKind;
    // A read that comes too early is one mistake, and the race says more about it.
    const std::vector<Finding> all = findings;
    std::erase_if(findings, [&all](const Finding& finding) {
        return finding.as<UnwrittenRead>() != nullptr &&
               (another(all, finding, SharedRace) != nullptr ||
                another(all, finding, GlobalRace) != nullptr);
    });
    // GridLens leaves a matrix empty only if the optimised kernel never reads it.
    const Launch& launch = prepared.launch();
    std::erase_if(findings, [&launch](const Finding& finding) {
        return finding.kind == UninitializedRead && launch.kernel().recipe.guess &&
               finding.matrix >= 0 && finding.matrix < std::ssize(launch.buffers);
    });
    for (Finding& finding : findings)
        finding.cause = likelyCause(prepared, gridSample, all, finding);
    markStepsOfOneWarp(prepared, findings);
    dropStoresOfSteps(prepared, findings);
    joinRaces(findings, [](const Race& race) { return race.is(Race::Read::SameWarp); });
    joinRaces(findings,
              [](const Race& race) { return std::holds_alternative<Race::Fence>(race.pattern); });
    // A mask that is wrong in itself also makes the values undefined.
    const bool hasBadMask = std::ranges::any_of(findings, &Finding::as<BadMask>);
    std::erase_if(findings, [hasBadMask](const Finding& finding) {
        return hasBadMask && finding.as<UndefinedShuffle>() != nullptr;
    });
}

}  // namespace gridlens
