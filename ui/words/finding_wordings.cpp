#include <array>

#include "ui/words/wording.h"

namespace gridlens {

std::span<const Wording> findingWordings() {
    static constexpr auto all = std::to_array<Wording>({
        {"finding.null-pointer",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 uses address %3, so its pointer is null. Point "
                           "it at a matrix before using it.")},
        {"finding.wild-pointer",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 uses address %3, which belongs to no matrix. Check that the "
             "pointer was set, and that the index is not far too large or negative.")},
        {"finding.misaligned",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 reads or writes %5 bytes at once, starting at byte %4 of %3. "
             "That is not a multiple of %5, so a GPU stops with \"misaligned address\". Start each "
             "such access at a multiple of %5 bytes.")},
        {"finding.misaligned-vector",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 reads or writes %5 cells at once, starting at %3[%4]. That is "
             "byte %6, which is not a multiple of %7, so a GPU stops with \"misaligned address\". "
             "Start each vector at an index that is a multiple of %5: pad the rows to a multiple "
             "of %5 cells, or use one cell at a time.")},
        {"finding.misaligned-fragment",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 moves its part of a fragment at %3[%4], which is not aligned, "
             "so a GPU stops with \"misaligned address\". A fragment must start at a multiple of "
             "32 bytes, and its rows must lie a multiple of %5 cells apart. Pad the rows.")},
        {"finding.local-cell",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 uses %3, but that local array goes from %4 to %5. The index "
             "must be at least 0 and less than the length: compare with < and not <=.")},
        {"finding.local-overrun",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 goes outside one of its local arrays. An array of N cells ends "
             "at index N - 1: compare the index with the length, with < and not <=.")},
        {"finding.constant-write",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 writes to %3, which is in constant memory. Only "
                           "the host can fill it, with cudaMemcpyToSymbol. Write to a __device__ "
                           "variable or a matrix instead.")},
        {"finding.no-dynamic-shared",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 uses the extern __shared__ array %3, but the "
                           "launch gives it no memory. Give its size in bytes as the third number "
                           "in <<< >>>, or with --shared.")},
        {"finding.little-dynamic-shared",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 uses %3[%4], but the launch gives it %5 bytes, "
                           "which hold %6 cells. The launch's third number counts bytes: multiply "
                           "the cells that a block needs by %7.")},
        {"finding.shared-past-end",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 uses cell %4 of the shared array %3, which has "
                           "%5 cells and ends at %6. Index it by threadIdx and not by the place in "
                           "the grid, and make it large enough for a block of %7.")},
        {"finding.before-start",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 uses %3[%4], before the first cell. The first row or cell has "
             "no neighbour before it: guard the index against going below 0.")},
        {"finding.unsigned-wraps",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 uses %3[%4], which is what %5 becomes in an unsigned index. "
             "Guard against going below 0 before you subtract, or make the index an int.")},
        {"finding.read-past-end",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 reads %3[%4], but the last cell is %3[%5]. Check that the "
             "whole index, including any offset, is less than the length. Use < and not <=.")},
        {"finding.write-past-end",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 writes %3[%4], but the last cell is %3[%5]. Check that the "
             "whole index, including any offset, is less than the length. Use < and not <=.")},
        {"finding.read-past-rows",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 reads %3[%4], but the last cell is %3[%5]. %3 has %6 rows of "
             "%7 cells, so its index is row * %7 + column, with the row below %6 and the column "
             "below %7. Check the row length, and any offset at the edge.")},
        {"finding.write-past-rows",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 writes %3[%4], but the last cell is %3[%5]. %3 has %6 rows of "
             "%7 cells, so its index is row * %7 + column, with the row below %6 and the column "
             "below %7. Check the row length, and any offset at the edge.")},
        {"finding.spare-thread-reads",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 reads %3[%4], but the last cell is %3[%5]. It is "
                           "a spare thread: in %9 the grid covers %6 cells, and there are %7. Let "
                           "a thread go on only if its %9 index is < %8.")},
        {"finding.spare-thread-writes",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 writes %3[%4], but the last cell is %3[%5]. It "
                           "is a spare thread: in %9 the grid covers %6 cells, and there are %7. "
                           "Let a thread go on only if its %9 index is < %8.")},
        {"finding.exit-before-barrier",
         QT_TRANSLATE_NOOP("Message",
                           "In block %1, %2 of %3 threads exit without reaching this barrier. The "
                           "first is thread %4. GPUs allow this, but those threads then skip their "
                           "part of the work that the others wait for. Let every thread reach the "
                           "barrier, and put the if around the reads and writes only.")},
        {"finding.different-barriers",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 waits at the barrier on line %3 while thread %4 "
                           "waits at the one on line %5. Every thread of a block must reach the "
                           "same __syncthreads(): move it out of the branch.")},
        {"finding.uninitialized-read",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 reads %3 before anything has written it, so it "
                           "gets whatever was left there. Give the cell a value first, or add up "
                           "in a local variable and store that.")},
        {"finding.uninitialized-shared",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 reads %3, which no thread of the block has "
                           "written. Shared memory does not start at 0. Fill every cell that is "
                           "read, even a spare thread's, and then __syncthreads().")},
        {"finding.write-conflict",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 and thread %3 of block %4 both write %5, and a "
                           "GPU keeps whichever comes last. Give each thread a cell of its own: "
                           "does the index use every threadIdx and blockIdx that varies?")},
        {"finding.shared-conflict",
         QT_TRANSLATE_NOOP("Message",
                           "Threads %1 and %3 of block %2 both write %5, and a GPU keeps whichever "
                           "comes last. Give each thread a cell of its own, or let only one write "
                           "it, as with if (threadIdx.x == 0).")},
        {"finding.writes-in-block",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 writes %5 on line %6, and thread %3 writes it on line %7 with "
             "no barrier between them. A GPU keeps whichever comes last. Put __syncthreads() "
             "between the two, or give each thread a cell of its own.")},
        {"finding.wraps-into-next-row",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 and thread %3 of block %4 both write %5. Thread %6 is a spare "
             "one: the grid covers %7 columns and a row has %8, so its index wraps into the next "
             "row. Let a thread go on only if its column is < %9.")},
        {"finding.same-value",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 and thread %3 of block %4 both write the same "
                           "value to %5. That does no harm if it is a flag. Otherwise let one "
                           "thread write it, or give each a cell of its own.")},
        {"finding.lost-update",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 and thread %3 of block %4 both update %5. Each "
                           "may read the old value before the other has stored the new one, and "
                           "then an update is lost. Use an atomic, such as atomicAdd.")},
        {"finding.stale-read",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %5 of block %7 reads %3 while thread %1 of block %2 is changing "
                           "it, so it may work on a value that is out of date. An atomic, such as "
                           "atomicAdd, reads and writes in one step.")},
        {"finding.read-during-copy",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 reads %3, which thread %4 began to copy on line %5 and has not "
             "waited for, so the value may not be there yet. Commit the copy and wait for it, as "
             "with __pipeline_commit() and __pipeline_wait_prior(0). Other threads also need "
             "__syncthreads() after that wait.")},
        {"finding.write-during-copy",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 writes %3, which thread %4 began to copy on line %5 and has "
             "not waited for, so the copy may land later and replace the value. Wait for the copy "
             "first, or use another buffer.")},
        {"finding.read-too-early",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 writes %3 on line %4, and thread %5 reads it on "
                           "line %6 with no barrier between them, so the read may come first. Put "
                           "__syncthreads() after line %4, once the writes are done.")},
        {"finding.overwritten-too-early",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 overwrites %3 on line %4 while thread %5 may "
                           "still have to read the old value on line %6. Put __syncthreads() after "
                           "line %6, once the reads are done.")},
        {"finding.race-on-one-line",
         QT_TRANSLATE_NOOP(
             "Message",
             "On line %4, thread %1 of block %2 writes %3 and thread %5 reads it, and either may "
             "come first. In a loop, end each round with __syncthreads(). Otherwise read into a "
             "local variable, __syncthreads(), and then write.")},
        {"finding.race-in-warp",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 writes %3 on line %4, and thread %5 of the same warp reads it "
             "on line %6. Since the Volta GPUs, a warp's threads need not run in step, even with "
             "volatile. Put __syncwarp() after each write on %7. A step that also reads needs four "
             "parts: read into a local variable, "
             "__syncwarp(), write, __syncwarp(). Every thread of the warp must reach each "
             "__syncwarp(), so keep them outside any if that splits the warp.")},
        {"finding.read-among-atomics",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 reads %3 on line %4, while thread %5 of block %6 may still "
             "change it with the atomic on line %7. Blocks run in any order, even the last one. "
             "Read it after the launch, on the host or in a second kernel.")},
        {"finding.store-among-atomics",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 writes %3 on line %4, and thread %5 of block %6 changes it "
             "with the atomic on line %7. Blocks run in any order, and no barrier joins them, so "
             "that change can be lost. Set it before the launch, for example with cudaMemset.")},
        {"finding.race-between-blocks",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 writes %3 on line %4, and thread %5 of block %7 "
                           "reads it on line %6. Blocks run in any order, and no barrier joins "
                           "them. Write to a second matrix, or use two launches.")},
        {"finding.line", QT_TRANSLATE_NOOP("Message", "line %1")},
        {"finding.lines", QT_TRANSLATE_NOOP("Message", "lines %1 to %2")},
        {"finding.no-fence",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 uses %3 on line %4, and thread %5 of block %6 uses it on line "
             "%7. A lock, a flag or a counter lies between them, but no fence, so the second "
             "thread may see an old value. Put __threadfence() just before the lock is released or "
             "the flag or counter is changed. Put another just after the lock is taken or the flag "
             "is seen.")},
        {"finding.block-fence",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 uses %3 on line %4, and thread %5 of block %6 "
                           "uses it on line %7. The fence between them is __threadfence_block(), "
                           "which does nothing for other blocks, so the second thread may see an "
                           "old value. Use __threadfence() in its place.")},
        {"finding.no-second-fence",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %5 of block %6 reads %3 on line %7, after a lock or a flag says "
                           "that thread %1 of block %2 has written it on line %4. The reader has "
                           "no fence, so it may still get an old value from its cache. Put "
                           "__threadfence() just after the lock is taken or the flag is seen.")},
        {"finding.lane-outside-mask",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 is lane %3, but it gives the mask %4, which leaves that lane "
             "out. The result is undefined. Make the mask name exactly the lanes that make the "
             "call, which here is %6. Before a branch, __ballot_sync(0xffffffff, condition) gives "
             "the mask of the lanes that enter it.")},
        {"finding.not-whole-warp",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 uses a tensor core's fragment with only %3 of its warp's 32 "
             "lanes: lane %4 is missing. Every lane holds a part of the fragment, so a GPU may "
             "hang or give wrong values. Make the block a multiple of 32 threads, and test only "
             "what is the same for a whole warp before this line.")},
        {"finding.lanes-never-come",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 gives the mask %4, so it waits for lane %5, which never makes "
             "the same call. A GPU may hang or give wrong values. Move the call out of the branch, "
             "or make the mask name only the lanes that make the call, which here is %6. Before a "
             "branch, __ballot_sync(0xffffffff, condition) gives the mask of the lanes that enter "
             "it.")},
        {"finding.masks-differ",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 gives the mask %4, which names lane %5, but that lane gives a "
             "different mask. A GPU may hang or give wrong values. All the lanes that a mask names "
             "must give that same mask: use 0xffffffff if the whole warp makes the call.")},
        {"finding.shuffle-outside-mask",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 shuffles from lane %3, which is not in the mask %5. The value "
             "is undefined, and it reaches the result on line %4. Use the value only if the lane "
             "that it comes from is in the mask, as in if (lane + offset < count). Or let all 32 "
             "lanes shuffle, and give the spare ones a neutral value, such as 0 for a sum.")},
        {"finding.shuffle-from-exited",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 shuffles from lane %3, which has left the kernel without "
             "making this call. The value is undefined, and it reaches the result on line %4. Let "
             "all 32 lanes reach the shuffle, with no return or if before it, and give the spare "
             "ones a neutral value, such as 0 for a sum.")},
        {"finding.shuffle-past-block",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 shuffles from lane %3, which does not exist: a "
                           "block of %6 threads does not fill its last warp. The value is "
                           "undefined, and it reaches the result on line %4. Use the value only if "
                           "that lane exists. Or make the block a multiple of 32 threads, and give "
                           "the spare ones a neutral value, such as 0 for a sum.")},
        {"finding.unset-local",
         QT_TRANSLATE_NOOP(
             "Message",
             "Thread %1 of block %2 reads %3 before anything has set it, and the value reaches the "
             "result on line %4. A local array does not start at 0. Set every cell of %5 first: to "
             "clear it, add = {} to its declaration.")},
        {"finding.unset-fragment",
         QT_TRANSLATE_NOOP(
             "Message",
             "This uses the fragment %1 before anything has set it, and the value reaches the "
             "result on line %2. A fragment does not start at 0. Clear a sum with fill_fragment "
             "first, and fill a factor with load_matrix_sync.")},
        {"finding.shared-alias",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 and %2 are the same memory, because every extern __shared__ array starts at one "
             "address. So line %3 overwrites one with the other. Declare only %1, and make %2 a "
             "pointer past its %4 cells: T* %2 = (T*)(%1 + %4), where T is the type of %2's cells. "
             "The launch's third number must give the bytes of both.")},
        {"finding.unread-tail",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 has %2 cells, but nothing after %1[%3] is ever read, so the last %4 have no "
             "effect on the result. If they should have, check that the index uses %1's own row "
             "length, and that the loop and the grid reach its end.")},
        {"finding.dropped-by-halving",
         QT_TRANSLATE_NOOP("Message",
                           "In block %1, the values of %2 of the %3 threads never reach the "
                           "result: nothing reads %4 after this line writes it. Halving an odd "
                           "count leaves a cell out. Make the block's size a power of two, with 0 "
                           "in the spare cells of a sum. Or round each half up: half = (count + 1) "
                           "/ 2, combine only if (t + half < count), and then set count = half.")},
        {"finding.dropped-values",
         QT_TRANSLATE_NOOP("Message",
                           "In block %1, the values of %2 of the %3 threads never reach the "
                           "result: nothing reads %4 after this line writes it. Check the first "
                           "and the last step of the reduction. With halving, the distance must go "
                           "from half the block's size down to 1.")},
        {"finding.rounded-atomic-sum",
         QT_TRANSLATE_NOOP("Message",
                           "The float sum in %4 ends at %1, but exact addition gives %2, so it is "
                           "off by %3. A float holds about 7 digits, and a small value is rounded "
                           "when it is added to a large sum. Make the sum a double. Or add up each "
                           "block's values first, and add only those totals.")},
        {"finding.rounded-sum",
         QT_TRANSLATE_NOOP("Message",
                           "The float sum that thread %5 of block %6 makes here ends at %1, but "
                           "exact addition gives %2, so it is off by %3. A float holds about 7 "
                           "digits, and a small value is rounded when it is added to a large sum. "
                           "Make the sum a double, or share the cells among more threads.")},
        {"finding.shared-beyond-gpu",
         QT_TRANSLATE_NOOP("Message",
                           "A block needs %1 of shared memory, and an SM of the %2 has %3. Use "
                           "smaller tiles, or choose a larger GPU.")},
        {"finding.gpu-too-old",
         QT_TRANSLATE_NOOP("Message",
                           "The kernel uses %1, which needs compute capability 8.0, and the %2 has "
                           "%3.%4. Choose a newer GPU.")},
        {"finding.too-many-registers",
         QT_TRANSLATE_NOOP("Message",
                           "The kernel uses %2 registers in each thread, and a block on the %3 has "
                           "%4 in all, which is enough for %5 threads. A GPU refuses this block of "
                           "%1 with \"too many resources requested for launch\". Use blocks of %6 "
                           "threads and more of them, or put __launch_bounds__(%1) before the "
                           "kernel's name, so that the compiler uses fewer registers.")},
        {"finding.cells-not-covered",
         QT_TRANSLATE_NOOP("Message",
                           "Cells %1 to %2 of %3 are never written: %4 blocks of %5 cover %1 of %6 "
                           "cells. Round up: %7.")},
        {"finding.columns-not-covered",
         QT_TRANSLATE_NOOP("Message",
                           "Columns %1 to %2 of %3 are never written: %4 blocks of %5 cover %1 of "
                           "%6 columns. Round up: %7.")},
        {"finding.rows-not-covered",
         QT_TRANSLATE_NOOP("Message",
                           "Rows %1 to %2 of %3 are never written: %4 blocks of %5 cover %1 of %6 "
                           "rows. Round up: %7.")},
        {"finding.slices-not-covered",
         QT_TRANSLATE_NOOP("Message",
                           "Slices %1 to %2 of %3 are never written: %4 blocks of %5 cover %1 of "
                           "%6 slices. Round up: %7.")},
        {"finding.edges-not-covered",
         QT_TRANSLATE_NOOP("Message",
                           "Columns %1 to %2 and rows %4 to %5 of %3 are never written: %6 blocks "
                           "cover %7 cells. Round up: %8 across, and %9 down.")},
        {"finding.columns-swapped",
         QT_TRANSLATE_NOOP("Message",
                           "Columns %1 to %2 of %3 are never written. The kernel takes its column "
                           "from y, where the grid covers %1 of the %4, but the grid is sized with "
                           "x for columns. Swap x and y in the kernel, or in the grid.")},
        {"finding.rows-swapped",
         QT_TRANSLATE_NOOP("Message",
                           "Rows %1 to %2 of %3 are never written. The kernel takes its row from "
                           "x, where the grid covers %1 of the %4, but the grid is sized with y "
                           "for rows. Swap x and y in the kernel, or in the grid.")},
        {"finding.never-written",
         QT_TRANSLATE_NOOP("Message",
                           "%1 of the %2 cells of %3 are never written, the first at %4. Does the "
                           "grid cover the matrix, and does each thread get an index of its own?")},
        {"finding.unwritten-by-collisions",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 of the %2 cells of %3 are never written, the first at %4, while others are "
             "written more than once. Several threads compute the same index. Give each thread its "
             "own index, and these cells will be written too.")},
        {"finding.unwritten-by-faults",
         QT_TRANSLATE_NOOP("Message",
                           "%1 of the %2 cells of %3 are never written, the first at %4. Fix the "
                           "out-of-bounds or misaligned accesses to %3 first: they may be the "
                           "writes that were meant for these cells.")},
        {"finding.left-unwritten",
         QT_TRANSLATE_NOOP("Message",
                           "%1 of the %2 cells of %3 are never written, the first at %4. A larger "
                           "grid would not write them either. That is fine if they are a border "
                           "that should stay as it is. Otherwise check the index and its guard.")},
        {"finding.wrong-result",
         QT_TRANSLATE_NOOP("Message",
                           "On random inputs, %3 differs from the CPU's result in %4 of %5 cells. "
                           "The first is %6, where thread %1 of block %2 writes %7 and the CPU has "
                           "%8. Every access is legal, so follow that thread: does it read the "
                           "cells that it should, and combine them as it should?")},
        {"finding.guessed-shape",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 GridLens guessed the shape of %2. If it should be %3, this finding goes away.")},
        {"finding.guessed-shared-bytes",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 GridLens guessed the dynamic shared memory. With %2, this finding goes away.")},
        {"finding.guessed-earlier",
         QT_TRANSLATE_NOOP("Message",
                           "%1 GridLens guessed this launch before your last edits. If you meant "
                           "to change the launch, let it guess again.")},
        {"finding.guessed-launch",
         QT_TRANSLATE_NOOP("Message",
                           "GridLens found no launch that fits, so this may come from its guess "
                           "and not from your code. %1")},
    });
    return all;
}

}  // namespace gridlens
