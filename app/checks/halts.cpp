#include "app/checks/halts.h"

namespace gridlens {

std::pair<FindingKind, Message> describeHalt(const PreparedLaunch& prepared,
                                             const sim::Halt& halt) {
    using Reason = sim::Halt::Reason;
    constexpr FindingKind endless = FindingKind::StepLimit;
    const auto [thread, block] =
        placeTexts(prepared, prepared.threadNumber(halt.block, halt.thread));
    switch (halt.reason) {
        case Reason::StepLimit:
            return {endless, message("finding.step-limit", thread, block, sim::stepBudget)};
        case Reason::StackLimit:
            return {endless, message("finding.runaway-recursion", thread, block,
                                     prepared.program().stack.deepest)};
        case Reason::BlockPrintLimit:
            return {endless, message("finding.printf-flood", thread, block, sim::mostLinesInBlock)};
        case Reason::LaunchPrintLimit:
            return {endless, message("finding.printf-flood-in-grid", sim::mostLinesInLaunch)};
        case Reason::Assertion:
            return {FindingKind::Trap, message("finding.assertion", thread, block, halt.text)};
        case Reason::WildCall:
            return {FindingKind::Trap, message("finding.wild-call", thread, block)};
        case Reason::Trap: break;
    }
    return {FindingKind::Trap, message("finding.trap", thread, block)};
}

}  // namespace gridlens
