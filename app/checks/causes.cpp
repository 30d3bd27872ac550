#include "app/checks/causes.h"

#include <algorithm>
#include <utility>

namespace gridlens {
namespace {

/// A thread whose own cell would lie past the edge of the matrix, because the grid was rounded up.
/// With whole blocks to spare, the index is as likely to be at fault.
struct Spare {
    std::int64_t covered = 0;  ///< Cells that the grid reaches along that axis.
    std::int64_t length = 0;
    int axis = 0;
};

/// The outputs say best which cell is a thread's own. A reduction has only its input to go by.
std::optional<Spare> spareness(const PreparedLaunch& prepared, const GridSample& gridSample,
                               int touched, ThreadNumber thread) {
    const Launch& launch = prepared.launch();
    if (thread == ThreadNumber::None) return std::nullopt;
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
            return Spare{covered, length, axis};
    }
    return std::nullopt;
}

/// Keeps the first `kept` arguments, and puts those of `with` after them.
void retell(Finding& finding, std::size_t kept, Message with) {
    with.arguments.insert(
        with.arguments.begin(), finding.description.arguments.begin(),
        finding.description.arguments.begin() + static_cast<std::ptrdiff_t>(kept));
    finding.description = std::move(with);
}

void traceOverrun(const PreparedLaunch& prepared, const GridSample& gridSample, Finding& finding) {
    const bool writes = finding.description.id == "finding.write-past-end";
    if (!writes && finding.description.id != "finding.read-past-end") return;
    const Dim3 shape = prepared.matrices()[finding.matrix].shape;
    if (const auto spare = spareness(prepared, gridSample, finding.matrix, finding.thread)) {
        const auto [covered, length, axis] = *spare;
        const std::string name = nameOfLength(prepared.launch(), length, axis);
        const std::string letter(1, "xyz"[axis]);
        retell(finding, 5,
               writes ? message("finding.spare-thread-writes", covered, length, name, letter)
                      : message("finding.spare-thread-reads", covered, length, name, letter));
    } else if (shape.axes() == 2) {
        retell(finding, 5,
               writes ? message("finding.write-past-rows", shape.y, shape.x)
                      : message("finding.read-past-rows", shape.y, shape.x));
    }
}

void traceConflict(const PreparedLaunch& prepared, const GridSample& gridSample, Finding& finding) {
    if (finding.description.id != "finding.write-conflict") return;
    for (const ThreadNumber thread : {finding.thread, finding.rival}) {
        const auto spare = spareness(prepared, gridSample, finding.matrix, thread);
        if (!spare || spare->axis > 0 || prepared.matrices()[finding.matrix].shape.axes() == 1)
            continue;
        const auto [own, block] = placeTexts(prepared, thread);
        return retell(finding, 5,
                      message("finding.wraps-into-next-row", own, spare->covered, spare->length,
                              nameOfLength(prepared.launch(), spare->length, 0)));
    }
}

const Finding* another(const std::vector<Finding>& findings, const Finding& finding,
                       FindingKind kind) {
    const auto found = std::ranges::find_if(findings, [&](const Finding& other) {
        return other.kind == kind && other.matrix == finding.matrix;
    });
    return found == findings.end() ? nullptr : &*found;
}

/// Cells may be missing because their stores went elsewhere, and not for want of threads.
void traceUnwritten(const std::vector<Finding>& findings, Finding& finding) {
    if (finding.description.id != "finding.never-written" &&
        finding.description.id != "finding.left-unwritten")
        return;
    const Finding* conflict = another(findings, finding, FindingKind::WriteConflict);
    if (conflict != nullptr && conflict->description.id == "finding.write-conflict") {
        retell(finding, 4, message("finding.unwritten-by-collisions"));
    } else if (another(findings, finding, FindingKind::Misaligned) != nullptr ||
               another(findings, finding, FindingKind::OutOfBounds) != nullptr) {
        retell(finding, 4, message("finding.unwritten-by-faults"));
    }
}

void traceRace(const std::vector<Finding>& findings, Finding& finding) {
    const auto lost = [&](const Finding& other) {
        return other.line == finding.line && other.matrix == finding.matrix &&
               other.description.id == "finding.lost-update";
    };
    if (std::ranges::any_of(findings, lost)) retell(finding, 7, message("finding.stale-read"));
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

void traceCauses(const PreparedLaunch& prepared, const GridSample& gridSample,
                 std::vector<Finding>& findings) {
    using enum FindingKind;
    // A read that comes too early is one mistake, and the race says more about it.
    const std::vector<Finding> all = findings;
    std::erase_if(findings, [&all](const Finding& finding) {
        return finding.kind == UninitializedRead && (another(all, finding, SharedRace) != nullptr ||
                                                     another(all, finding, GlobalRace) != nullptr);
    });
    for (Finding& finding : findings) {
        const bool inBuffer =
            finding.matrix >= 0 && finding.matrix < std::ssize(prepared.launch().buffers);
        if (finding.kind == OutOfBounds && inBuffer) traceOverrun(prepared, gridSample, finding);
        if (finding.kind == WriteConflict && inBuffer) traceConflict(prepared, gridSample, finding);
        if (finding.kind == NeverWritten) traceUnwritten(all, finding);
        if (finding.kind == GlobalRace) traceRace(all, finding);
        // Fences with atomics make locks and flags, which order accesses in ways that are not
        // followed.
        if (prepared.program().hasFences &&
            (finding.kind == SharedRace || finding.kind == GlobalRace ||
             finding.kind == WriteConflict))
            finding.isError = false;
    }
}

}  // namespace gridlens
