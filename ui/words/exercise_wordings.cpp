#include <array>

#include "ui/words/wording.h"

namespace gridlens {

std::span<const Wording> exerciseWordings() {
    static constexpr auto all = std::to_array<Wording>({
        {"grade.no-files", QT_TRANSLATE_NOOP("Message", "%1 has no files to grade.")},
        {"grade.no-folder", QT_TRANSLATE_NOOP("Message", "The folder %1 cannot be read: %2.")},
        {"grade.link",
         QT_TRANSLATE_NOOP("Message", "This is a link to another file. Hand in the file itself.")},
        {"grade.stopped",
         QT_TRANSLATE_NOOP("Message", "Grading was stopped before this file was finished.")},
        {"grade.not-source",
         QT_TRANSLATE_NOOP("Message", "Only files that end in .cu are graded.")},
        {"puzzle.atomics",
         QT_TRANSLATE_NOOP("Message",
                           "The result is right, but it takes %1 atomic requests to global memory "
                           "where %2 are allowed. Combine values within a block first.")},
        {"puzzle.bad-solution",
         QT_TRANSLATE_NOOP("Message",
                           "The puzzle's own solution fails this case: %1 on its line %2.")},
        {"puzzle.endless",
         QT_TRANSLATE_NOOP("Message",
                           "A block was stopped after more than %1 times the steps that it needs. "
                           "Does every loop move towards its end?")},
        {"puzzle.load-requests",
         QT_TRANSLATE_NOOP("Message",
                           "The result is right, but it takes %1 load requests to global memory "
                           "where %2 are allowed. Share the loading between the threads, and load "
                           "each value as few times as you can.")},
        {"puzzle.load-sectors",
         QT_TRANSLATE_NOOP(
             "Message",
             "The result is right, but its loads fetch %1 sectors of 32 bytes where %2 are "
             "allowed. Neighbours in threadIdx.x should read neighbours in memory.")},
        {"puzzle.long-title", QT_TRANSLATE_NOOP("Message", "A title must be on one line.")},
        {"puzzle.no-case",
         QT_TRANSLATE_NOOP("Message",
                           "A puzzle needs at least one [[case]], with a size and a block.")},
        {"puzzle.no-output",
         QT_TRANSLATE_NOOP(
             "Message", "The solution writes to none of its matrices, so any answer would pass.")},
        {"puzzle.not-an-amount",
         QT_TRANSLATE_NOOP("Message", "%1 must be a number, and at least %2.")},
        {"puzzle.not-compiled",
         QT_TRANSLATE_NOOP(
             "Message",
             "The text has not been compiled as one kernel. Change it, and check again.")},
        {"puzzle.not-axes",
         QT_TRANSLATE_NOOP("Message",
                           "%1 must list one to three axes, as in [\"width\", \"height\"].")},
        {"puzzle.nothing-written", QT_TRANSLATE_NOOP("Message", "Nothing is written to %1 yet.")},
        {"puzzle.other-parameters",
         QT_TRANSLATE_NOOP("Message",
                           "The kernel must keep the parameters that it was given: %1(%2).")},
        {"puzzle.store-requests",
         QT_TRANSLATE_NOOP(
             "Message",
             "The result is right, but it takes %1 store requests to global memory where %2 are "
             "allowed. Share the work between all the threads, and write each cell once.")},
        {"puzzle.store-sectors",
         QT_TRANSLATE_NOOP("Message",
                           "The result is right, but its stores touch %1 sectors of 32 bytes where "
                           "%2 are allowed. "
                           "Neighbours in threadIdx.x should write neighbours in memory.")},
        {"puzzle.too-large",
         QT_TRANSLATE_NOOP(
             "Message",
             "This case is too large to judge while somebody waits. Give it a smaller size.")},
        {"puzzle.unknown",
         QT_TRANSLATE_NOOP("Message",
                           "There is no puzzle called %1. Give a .toml file, or one of: %2.")},
        {"puzzle.unwritten",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 is wrong in %2 of %3 cells. No thread writes the first, %4, which should be %5.")},
        {"puzzle.wavefronts",
         QT_TRANSLATE_NOOP("Message",
                           "The result is right, but shared memory takes %1 wavefronts where %2 "
                           "are allowed. Look for lanes that meet in one bank.")},
        {"puzzle.wrong",
         QT_TRANSLATE_NOOP(
             "Message", "%1 is wrong in %2 of %3 cells. The first, %4, gets %6 and should be %5.")},
        {"question.along-cells",
         QT_TRANSLATE_NOOP("Message",
                           "A block writes %1 of the %2 cells. Round up: (%2 + %3) / %1 = %4.")},
        {"question.along-columns",
         QT_TRANSLATE_NOOP(
             "Message",
             "In x, a block writes %1 of the %2 columns. Round up: (%2 + %3) / %1 = %4.")},
        {"question.along-rows",
         QT_TRANSLATE_NOOP(
             "Message", "In y, a block writes %1 of the %2 rows. Round up: (%2 + %3) / %1 = %4.")},
        {"question.along-slices",
         QT_TRANSLATE_NOOP(
             "Message",
             "In z, a block writes %1 of the %2 slices. Round up: (%2 + %3) / %1 = %4.")},
        {"question.any-cell",
         QT_TRANSLATE_NOOP("Message", "Click any cell of %3 that thread %1 of block %2 writes.")},
        {"question.cell",
         QT_TRANSLATE_NOOP("Message", "Click the cell of %3 that thread %1 of block %2 writes.")},
        {"question.cell-is-of",
         QT_TRANSLATE_NOOP("Message", "Your cell, %1, belongs to thread %2 of block %3.")},
        {"question.grid",
         QT_TRANSLATE_NOOP("Message",
                           "%1 has %2 cells, and a block has %3 threads. What is the smallest grid "
                           "with which this kernel writes all of %1?")},
        {"question.grid-idles",
         QT_TRANSLATE_NOOP(
             "Message",
             "Your grid, %1, covers it too, but has blocks with nothing to do: %2 in all.")},
        {"question.grid-is", QT_TRANSLATE_NOOP("Message", "The smallest grid is %1.")},
        {"question.grid-misses",
         QT_TRANSLATE_NOOP("Message", "Your grid, %1, leaves %2 cells of %3 unwritten.")},
        {"question.no-such-cell",
         QT_TRANSLATE_NOOP("Message",
                           "%1 has no such cell: its size is %2, and counting starts at 0.")},
        {"question.no-such-thread",
         QT_TRANSLATE_NOOP(
             "Message",
             "There is no such thread: a block is %1, the grid is %2, and counting starts at 0.")},
        {"question.not-a-thread",
         QT_TRANSLATE_NOOP("Message", "That is a cell. Click a thread, in the grid.")},
        {"question.other-matrix",
         QT_TRANSLATE_NOOP("Message", "That is not a cell of %1. Click in %1.")},
        {"question.thread",
         QT_TRANSLATE_NOOP("Message", "Which thread writes cell %1 of %2? Click it in the grid.")},
        {"question.too-few-numbers",
         QT_TRANSLATE_NOOP("Message",
                           "%1 takes %2 numbers here, with x first and commas between them.")},
        {"question.writes",
         QT_TRANSLATE_NOOP("Message", "Thread %1 of block %2 writes cell %3, which is %4.")},
        {"question.writes-nothing",
         QT_TRANSLATE_NOOP("Message", "Thread %1 of block %2 writes nothing: the guard stops it.")},
        {"question.yours-is-idle",
         QT_TRANSLATE_NOOP("Message", "Yours, thread %1 of block %2, writes nothing.")},
        {"question.yours-writes",
         QT_TRANSLATE_NOOP("Message", "Yours, thread %1 of block %2, writes cell %3.")},
    });
    return all;
}

}  // namespace gridlens
