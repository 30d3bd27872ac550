#include <array>

#include "ui/words/wording.h"

namespace gridlens {

std::span<const Wording> findingWordings() {
    static constexpr auto all = std::to_array<Wording>({
        {"finding.wild-pointer",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 uses an address that belongs to no matrix. Is "
                           "the pointer null, or never set?")},
        {"finding.misaligned",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 moves %5 bytes at once at byte %4 of %3, which "
                           "is no multiple of %5. A GPU stops with \"misaligned address\". Make "
                           "each row a whole number of vectors wide.")},
        {"finding.local-overrun",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 goes outside one of its local arrays. Compare "
                           "the index with the array's length.")},
        {"finding.constant-write",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 writes to %3, which is in constant memory.")},
        {"finding.no-dynamic-shared",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 uses %3, but the launch gives it no bytes. Give "
                           "its size as the launch's third number, or with --shared.")},
        {"finding.before-start",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 uses %3[%4], before the first cell. Guard the "
                           "index against going below 0.")},
        {"finding.read-past-end",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 reads %3[%4], but the last cell is %3[%5]. Spare threads need "
             "a guard that keeps each index below its size, with < and not <=.")},
        {"finding.write-past-end",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 writes %3[%4], but the last cell is %3[%5]. Spare threads need "
             "a guard that keeps each index below its size, with < and not <=.")},
        {"finding.exit-before-barrier",
         QT_TRANSLATE_NOOP("Message",
                           "In block %1, %2 of %3 threads exit while the others wait at this "
                           "barrier. GPUs put up with it, but the ones that left do no share of "
                           "the work before it. Guard the accesses instead of returning.")},
        {"finding.different-barriers",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 waits at the barrier on line %3 while thread %4 "
                           "waits at the one on line %5. Every thread of a block must reach the "
                           "same __syncthreads(): move it out of the branch.")},
        {"finding.uninitialized-read",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 reads %3 before anything has written it, so it "
                           "gets whatever was left there. Give the cell a value first.")},
        {"finding.write-conflict",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 and thread %3 of block %4 both write %5, and a GPU keeps "
             "whichever comes last. Give each thread a cell of its own, or use an atomic.")},
        {"finding.race-in-block",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 writes %3 on line %4, and thread %5 reads it on "
                           "line %6 with no barrier between them. Either may come first. Put "
                           "__syncthreads() between the two.")},
        {"finding.race-between-blocks",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 writes %3 on line %4, and thread %5 of block %7 "
                           "reads it on line %6. Blocks run in any order, and no barrier joins "
                           "them. Write to a second matrix, or use two launches.")},
        {"finding.cells-not-covered",
         QT_TRANSLATE_NOOP("Message",
                           "Cells %1 to %2 of %3 are never written: %4 blocks of %5 cover %1 of %6 "
                           "cells. Round up: (%7 + %8) / %5.")},
        {"finding.columns-not-covered",
         QT_TRANSLATE_NOOP("Message",
                           "Columns %1 to %2 of %3 are never written: %4 blocks of %5 cover %1 of "
                           "%6 columns. Round up: (%7 + %8) / %5.")},
        {"finding.rows-not-covered",
         QT_TRANSLATE_NOOP("Message",
                           "Rows %1 to %2 of %3 are never written: %4 blocks of %5 cover %1 of %6 "
                           "rows. Round up: (%7 + %8) / %5.")},
        {"finding.slices-not-covered",
         QT_TRANSLATE_NOOP("Message",
                           "Slices %1 to %2 of %3 are never written: %4 blocks of %5 cover %1 of "
                           "%6 slices. Round up: (%7 + %8) / %5.")},
        {"finding.never-written",
         QT_TRANSLATE_NOOP("Message",
                           "%1 of the %2 cells of %3 are never written, the first at %4. Does the "
                           "grid cover the matrix, and does each thread get an index of its own?")},
        {"finding.left-unwritten",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 of the %2 cells of %3 are never written, the first at %4. A larger grid would not "
             "write them either, so this may be meant, as with a border.")},
    });
    return all;
}

}  // namespace gridlens
