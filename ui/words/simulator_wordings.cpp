#include <array>

#include "ui/words/wording.h"

namespace gridlens {

std::span<const Wording> simulatorWordings() {
    static constexpr auto all = std::to_array<Wording>({
        {"ptx.syntax",
         QT_TRANSLATE_NOOP("Message", "Line %1 of the PTX cannot be read, at \"%2\".")},
        {"ptx.debug-info",
         QT_TRANSLATE_NOOP("Message", "The kernel's debug information is damaged at byte %1.")},
        {"sim.unsupported", QT_TRANSLATE_NOOP("Message",
                                              "Line %2 needs %1, which the simulator does not "
                                              "have. The kernel can still run on a GPU.")},
        {"sim.no-kernel",
         QT_TRANSLATE_NOOP("Message", "The compiled code has no kernel called %1.")},
        {"sim.argument-count",
         QT_TRANSLATE_NOOP("Message", "The kernel takes %1 parameters and was given %2.")},
        {"sim.parameter-bytes",
         QT_TRANSLATE_NOOP("Message",
                           "The kernel's parameters take %1 bytes, and CUDA allows %2.")},
        {"sim.local-bytes",
         QT_TRANSLATE_NOOP("Message",
                           "Each thread needs %1 bytes of local memory, and CUDA allows %2. Make "
                           "its arrays smaller, or keep the data in global memory.")},
        {"sim.local-bytes-in-block",
         QT_TRANSLATE_NOOP(
             "Message",
             "The threads of a block need %1 of local memory between them, and the simulator gives "
             "a block %2. Make the arrays or the block smaller, or run it on a GPU.")},
        {"sim.printed-too-much", QT_TRANSLATE_NOOP("Message",
                                                   "The kernel printed more than %1, so the run "
                                                   "was given up. Print from fewer threads.")},
        {"sim.too-much-work",
         QT_TRANSLATE_NOOP("Message",
                           "This launch needs about %1 warp instructions, and the simulator runs "
                           "at most %2. Choose a smaller size, or run it on a GPU.")},
        {"finding.step-limit",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 is still looping after %3 warp instructions. "
                           "Does the loop's condition ever turn false?")},
        {"finding.runaway-recursion",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 is %3 calls deep in a recursion that has not "
                           "ended. A GPU's stack overflows long before that. Does each call come "
                           "nearer to a case that returns without calling again?")},
        {"finding.printf-flood",
         QT_TRANSLATE_NOOP("Message",
                           "Block %2 has printed %3 lines, and thread %1 is still printing. A GPU "
                           "keeps only what its buffer for printf holds. Does the loop around this "
                           "printf end? Print less, or from one thread only.")},
        {"finding.printf-flood-in-grid",
         QT_TRANSLATE_NOOP("Message",
                           "The launch prints more than %1 lines, and a GPU keeps only what its "
                           "buffer for printf holds. Print from fewer threads, as with if (i < "
                           "10), or choose a smaller size.")},
        {"finding.wild-call",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 calls through a pointer that leads to no such "
                           "function. Is the pointer null, or never set?")},
        {"finding.assertion",
         QT_TRANSLATE_NOOP("Message",
                           "Thread %1 of block %2 failed assert(%3), which ends the launch. Follow "
                           "that thread to see which value is not what the assert expects.")},
        {"finding.trap",
         QT_TRANSLATE_NOOP("Message", "Thread %1 of block %2 hit a trap, which ends the launch.")},
    });
    return all;
}

}  // namespace gridlens
