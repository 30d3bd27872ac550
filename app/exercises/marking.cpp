#include "app/exercises/marking.h"

#include <algorithm>

#include "app/checks/finding.h"
#include "app/inspection/evaluated_statements.h"

namespace gridlens::exercises {
namespace {

/// Null if there is none.
template <class Value>
const CellAccess* writeWith(const Question& question, Value CellAccess::* member, Value value) {
    const auto found = std::ranges::find(question.writes, value, member);
    return found == question.writes.end() ? nullptr : &*found;
}

/// Which cell a thread writes, or that it writes nothing. `isAnswer` if the learner chose it.
Message deedOf(const Question& question, ThreadNumber thread, const CellAccess* write,
               bool isAnswer = false) {
    const auto [place, block] = placeTexts(*question.prepared, thread);
    const Matrix& matrix = question.matrix();
    if (write == nullptr)
        return message(isAnswer ? "question.yours-is-idle" : "question.writes-nothing", place,
                       block);
    return message(isAnswer ? "question.yours-writes" : "question.writes", place, block,
                   toText(matrix.cellAt(write->cell.index), matrix.shape.axes()),
                   matrix.textOf(write->cell.index));
}

/// The thread's statements as far as that write.
Marking worked(const Question& question, ThreadNumber thread, const CellAccess* write) {
    Marking marking{.description = {deedOf(question, thread, write)},
                    .scene = question.scene,
                    .thread = thread};
    const ThreadTrace trace = follow(question.prepared, thread);
    int upTo = trace.lastStep();
    if (write != nullptr) {
        marking.cell = write->cell;
        upTo = trace.accessTo(write->cell)->step;
    }
    for (const EvaluatedStatement& evaluated : evaluatedStatements(trace, upTo, false))
        marking.working.push_back(evaluated.filled);
    return marking;
}

/// Of the cells that some blocks write, how many there are and how far they reach.
struct Reach {
    std::int64_t cells = 0;
    Dim3 box;
    Dim3 busyBlocks;
};

Reach reachOf(const Question& question, Dim3 grid) {
    Reach reach;
    for (const CellAccess& write : question.writes) {
        const BlockIndex block = question.prepared->blockOf(write.thread);
        if (!grid.contains(block)) continue;
        ++reach.cells;
        const Cell cell = question.matrix().cellAt(write.cell.index);
        for (int axis = 0; axis < 3; ++axis) {
            reach.box[axis] = std::max(reach.box[axis], cell[axis] + 1);
            reach.busyBlocks[axis] = std::max(reach.busyBlocks[axis], block[axis] + 1);
        }
    }
    return reach;
}

Message workingOfAxis(int axis, Dim3 shape, Dim3 perBlock, Dim3 grid) {
    return message(shape.axes() == 1 ? "question.along-cells"
                   : axis == 0       ? "question.along-columns"
                   : axis == 1       ? "question.along-rows"
                                     : "question.along-slices",
                   perBlock[axis], shape[axis], perBlock[axis] - 1, grid[axis]);
}

}  // namespace

Marking markCell(const Question& question, std::optional<Cell> answer) {
    const Matrix& matrix = question.matrix();
    if (answer && !matrix.shape.contains(*answer))
        throw Failure(message("question.no-such-cell", matrix.name, matrix.shape));
    const CellAccess* chosen =
        answer
            ? writeWith(question, &CellAccess::cell,
                        MatrixCell{question.output, ElementIndex{matrix.shape.numberOf(*answer)}})
            : nullptr;
    const CellAccess* first = writeWith(question, &CellAccess::thread, question.thread);
    const bool isRight =
        answer ? chosen != nullptr && chosen->thread == question.thread : first == nullptr;
    Marking marking = worked(question, question.thread, isRight ? chosen : first);
    marking.isRight = isRight;
    if (!isRight && chosen != nullptr) {
        const auto [thread, block] = placeTexts(*question.prepared, chosen->thread);
        marking.description.push_back(
            message("question.cell-is-of", toText(*answer, matrix.shape.axes()), thread, block));
    }
    return marking;
}

Marking markThread(const Question& question, ThreadIndex thread, BlockIndex block) {
    const Launch& launch = question.prepared->launch();
    if (!launch.block.contains(thread) || !launch.grid.contains(block))
        throw Failure(message("question.no-such-thread", launch.block, launch.grid));
    const ThreadNumber chosen =
        question.prepared->threadNumber(block, launch.block.numberOf(thread));
    const CellAccess* write = writeWith(question, &CellAccess::cell, question.cell.value());
    Marking marking = worked(question, write->thread, write);
    marking.isRight = chosen == write->thread;
    if (marking.isRight) return marking;
    const CellAccess* other = writeWith(question, &CellAccess::thread, chosen);
    marking.description.push_back(deedOf(question, chosen, other, true));
    return marking;
}

Marking markGrid(const Question& question, Dim3 answer) {
    const Matrix& matrix = question.matrix();
    const Dim3 smallest = reachOf(question, question.prepared->launch().grid).busyBlocks;
    const std::int64_t missed = matrix.shape.count() - reachOf(question, answer).cells;
    Marking marking{
        answer == smallest, {message("question.grid-is", smallest)}, {}, question.scene};
    marking.scene.grid = smallest;
    if (missed > 0) {
        marking.description.push_back(message("question.grid-misses", answer, missed, matrix.name));
        // Show the learner's grid and the cells it misses, unless the grid is too large to read.
        if (answer.count() <= 4 * smallest.count()) marking.scene.grid = answer;
    } else if (!marking.isRight) {
        marking.description.push_back(
            message("question.grid-idles", answer, answer.count() - smallest.count()));
    }
    const Dim3 perBlock = reachOf(question, {}).box;
    for (int axis = 0; axis < matrix.shape.axes(); ++axis)
        marking.description.push_back(workingOfAxis(axis, matrix.shape, perBlock, smallest));
    return marking;
}

}  // namespace gridlens::exercises
