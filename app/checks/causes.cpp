#include "app/checks/causes.h"

#include <algorithm>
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
        return finding.kind == UninitializedRead && (another(all, finding, SharedRace) != nullptr ||
                                                     another(all, finding, GlobalRace) != nullptr);
    });
    // GridLens leaves a matrix empty only if the optimised kernel never reads it.
    const Launch& launch = prepared.launch();
    std::erase_if(findings, [&launch](const Finding& finding) {
        return finding.kind == UninitializedRead && launch.kernel().recipe.guess &&
               finding.matrix >= 0 && finding.matrix < std::ssize(launch.buffers);
    });
    for (Finding& finding : findings) {
        finding.cause = likelyCause(prepared, gridSample, all, finding);
        // Fences and atomics can make locks and flags, whose order the race check does not follow.
        if (prepared.program().hasFences && finding.isRace()) finding.isError = false;
    }
}

}  // namespace gridlens
