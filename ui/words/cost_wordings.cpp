#include <array>

#include "ui/words/wording.h"

namespace gridlens {

std::span<const Wording> costWordings() {
    static constexpr auto all = std::to_array<Wording>({
        {"cause.toy",
         QT_TRANSLATE_NOOP(
             "Message",
             "Too small for speed to matter: the %1 holds %3 threads, and this launch has %2.")},
        {"cause.toy.advice",
         QT_TRANSLATE_NOOP(
             "Message",
             "Launching a kernel takes longer than this work does. Its access pattern carries over "
             "to a large size, so that is worth learning here.")},
        {"cause.does-not-fit",
         QT_TRANSLATE_NOOP(
             "Message",
             "A block of %2 threads does not fit on an SM of the %1, so the launch would fail.")},
        {"cause.does-not-fit.advice",
         QT_TRANSLATE_NOOP("Message",
                           "Each thread needs %1 of the SM's %3 registers, and each block %2 of "
                           "shared memory. Use smaller blocks.")},
        {"cause.few-threads",
         QT_TRANSLATE_NOOP("Message", "Too few threads for the %1: %2 where %3 fit at once.")},
        {"cause.few-threads.advice",
         QT_TRANSLATE_NOOP(
             "Message",
             "While one warp waits for memory a GPU runs another, and this launch fills %1 of the "
             "places for them. Launch more threads and give each less to do. If each has only one "
             "cell already, the problem is small for this GPU.")},
        {"cause.small-blocks",
         QT_TRANSLATE_NOOP(
             "Message",
             "Blocks too small for the %1: they fill %2 of each SM, and %3 have to be started.")},
        {"cause.small-blocks.advice",
         QT_TRANSLATE_NOOP("Message",
                           "An SM has slots for %1 blocks, so blocks of %2 give it %3 threads "
                           "where %4 fit. Worse, each block is done so soon that starting them "
                           "takes longer than their work. Use blocks of 256 threads.")},
        {"cause.block-slots",
         QT_TRANSLATE_NOOP("Message", "Blocks too small for the %1: they fill %2 of each SM.")},
        {"cause.block-slots.advice",
         QT_TRANSLATE_NOOP(
             "Message",
             "An SM has slots for %1 blocks, so blocks of %2 give it %3 threads where %4 fit, and "
             "it has fewer warps to run while others wait for memory. Use blocks of 256 threads.")},
        {"cause.many-blocks",
         QT_TRANSLATE_NOOP("Message", "Blocks too small for the %1: %2 have to be started.")},
        {"cause.many-blocks.advice",
         QT_TRANSLATE_NOOP(
             "Message",
             "Blocks of %1 threads with so little to do are done sooner than the GPU can start new "
             "ones. Use blocks of 256 threads, or give each thread more cells.")},
        {"cause.registers",
         QT_TRANSLATE_NOOP("Message", "Registers limit occupancy on the %1 to %2.")},
        {"cause.registers-estimated",
         QT_TRANSLATE_NOOP(
             "Message",
             "Registers may limit occupancy on the %1 to %2, by an estimate of their number.")},
        {"cause.registers.advice",
         QT_TRANSLATE_NOOP(
             "Message",
             "At %1 registers a thread, an SM's %2 are enough for %3 of its %4 warps. That costs "
             "unless each thread has several loads under way at once. Try another block size, "
             "fewer live variables or __launch_bounds__, and time it.")},
        {"cause.shared-memory",
         QT_TRANSLATE_NOOP("Message", "Shared memory limits occupancy on the %1 to %2.")},
        {"cause.shared-memory.advice",
         QT_TRANSLATE_NOOP("Message",
                           "At %1 a block, an SM's %2 are enough for %3 of its %4 warps. Use "
                           "smaller shared arrays, or more threads to each block.")},
        {"cause.last-wave",
         QT_TRANSLATE_NOOP("Message",
                           "A nearly empty last wave on the %1: %2 blocks where %3 fit at once.")},
        {"cause.last-wave.advice",
         QT_TRANSLATE_NOOP("Message",
                           "The blocks left over start only when others end, and then have the GPU "
                           "almost to themselves. Launch %1 blocks, or several times as many.")},
        {"cause.scattered",
         QT_TRANSLATE_NOOP("Message",
                           "Scattered requests: warps use %1 of the bytes that they fetch.")},
        {"cause.scattered.advice",
         QT_TRANSLATE_NOOP("Message",
                           "Memory comes in sectors of 32 bytes, and on line %1 a request fetches "
                           "%2 of them to use %3 bytes. Give neighbouring lanes neighbouring "
                           "addresses: let threadIdx.x run along a row, in blocks at least 8 wide. "
                           "If one matrix has to be read down its columns, try blocks of 8x32.")},
        {"cause.bank-conflicts",
         QT_TRANSLATE_NOOP(
             "Message",
             "Bank conflicts: shared memory on line %1 takes %2 times the work that it needs.")},
        {"cause.bank-conflicts.advice",
         QT_TRANSLATE_NOOP(
             "Message",
             "Lanes that want different words of one bank take turns, as do atomics on one word, "
             "so a request takes %1 wavefronts instead of %2. Give neighbouring lanes neighbouring "
             "words, or pad each row of a tile by one: [32][33].")},
        {"cause.idle-lanes",
         QT_TRANSLATE_NOOP("Message",
                           "Idle lanes: %1 of the lanes sit out their warp's requests.")},
        {"cause.idle-lanes.block",
         QT_TRANSLATE_NOOP("Message",
                           "A warp always has 32 lanes, and a block of %1 leaves some of them "
                           "without a thread. Make the block a multiple of 32 threads.")},
        {"cause.idle-lanes.branch",
         QT_TRANSLATE_NOOP("Message",
                           "A warp runs line %1 even when a branch or a bounds guard has masked "
                           "off most of its lanes. Give the work to neighbouring threads, so that "
                           "whole warps work or rest together.")},
        {"cause.uncounted",
         QT_TRANSLATE_NOOP("Message",
                           "The launch's shape suits the %1. Its requests are not counted yet.")},
        {"cause.uncounted.advice",
         QT_TRANSLATE_NOOP("Message",
                           "Scattered requests, bank conflicts and idle lanes show once the checks "
                           "have run the kernel.")},
        {"cause.nothing",
         QT_TRANSLATE_NOOP("Message",
                           "Nothing stands out on the %1: enough threads, and orderly requests.")},
        {"cause.nothing.advice",
         QT_TRANSLATE_NOOP("Message",
                           "What is left to gain lies in doing less: moving fewer bytes, or using "
                           "each one more often once it is fetched.")},
        {"need.dram", QT_TRANSLATE_NOOP("Message", "%1 through DRAM at %2")},
        {"need.dram-scattered", QT_TRANSLATE_NOOP("Message", "%1 scattered requests to DRAM")},
        {"need.l2", QT_TRANSLATE_NOOP("Message", "%1 through L2, in %2 requests")},
        {"need.l1",
         QT_TRANSLATE_NOOP("Message", "%1 wavefronts through L1, one a cycle in each SM")},
        {"need.shared",
         QT_TRANSLATE_NOOP("Message", "%1 wavefronts of shared memory, one a cycle in each SM")},
        {"need.fp32", QT_TRANSLATE_NOOP("Message", "%1 float operations, %2 a cycle in each SM")},
        {"need.fp64", QT_TRANSLATE_NOOP("Message", "%1 double operations, %2 a cycle in each SM")},
        {"need.integer",
         QT_TRANSLATE_NOOP("Message", "%1 integer operations, %2 a cycle in each SM")},
        {"need.special",
         QT_TRANSLATE_NOOP("Message", "%1 roots, sines and conversions, %2 a cycle in each SM")},
        {"need.issue", QT_TRANSLATE_NOOP("Message", "%1 warp instructions to issue")},
        {"need.atomics", QT_TRANSLATE_NOOP("Message", "%1 atomic updates in L2")},
        {"need.atomics-in-turn",
         QT_TRANSLATE_NOOP("Message", "%1 atomics that take turns at one place")},
        {"need.block-starts", QT_TRANSLATE_NOOP("Message", "%1 blocks to start, %2 a second")},
        {"need.latency",
         QT_TRANSLATE_NOOP("Message",
                           "latency (waves of blocks: %1; waits for memory in each: %2)")},
        {"need.launch", QT_TRANSLATE_NOOP("Message", "the launch itself")},
        {"estimate.halted",
         QT_TRANSLATE_NOOP(
             "Message",
             "There is no estimate, because a block stops on line %1. The checks say why.")},
        {"estimate.unknown-gpu",
         QT_TRANSLATE_NOOP("Message", "GridLens cannot estimate times for the %1.")},
        {"profile.unknown", QT_TRANSLATE_NOOP("Message",
                                              "There is no GPU profile called \"%1\". Choose one "
                                              "of %2, or a .toml file from gridlens calibrate.")},
        {"profile.bad-figure",
         QT_TRANSLATE_NOOP("Message", "%1 must be a positive number of at most 10,000,000.")},
    });
    return all;
}

}  // namespace gridlens
