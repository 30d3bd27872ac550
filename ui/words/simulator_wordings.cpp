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
        {"sim.recursion",
         QT_TRANSLATE_NOOP("Message",
                           "Line %1 makes a recursive call, which the simulator cannot follow.")},
        {"sim.no-kernel",
         QT_TRANSLATE_NOOP("Message", "The compiled code has no kernel called %1.")},
        {"sim.argument-count",
         QT_TRANSLATE_NOOP("Message", "The kernel takes %1 parameters and was given %2.")},
        {"sim.parameter-bytes",
         QT_TRANSLATE_NOOP("Message",
                           "The kernel's parameters take %1 bytes, and CUDA allows %2.")},
        {"sim.local-bytes",
         QT_TRANSLATE_NOOP("Message",
                           "Each thread needs %1 bytes of local memory, and CUDA allows %2.")},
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
        {"finding.assertion",
         QT_TRANSLATE_NOOP("Message", "Thread %1 of block %2 failed assert(%3).")},
        {"finding.trap",
         QT_TRANSLATE_NOOP("Message", "Thread %1 of block %2 hit a trap, which ends the launch.")},
    });
    return all;
}

}  // namespace gridlens
