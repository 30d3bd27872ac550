#include "app/execution/print_log.h"

#include <algorithm>

namespace gridlens {

void PrintLog::onPrint(int thread, int line, std::string_view text) {
    // A line a thread is no flood where that is the result that the CPU version gives.
    const Launch& launch = prepared_->launch();
    const std::int64_t expected = launch.isComparable() ? launch.threads() : 0;
    if ((*lines_ += sim::linesIn(text)) > std::max<std::int64_t>(expected, sim::mostLinesInLaunch))
        throw sim::Halt(sim::Halt::Reason::LaunchPrintLimit, line, block_, thread);
    const std::size_t bytes = text.size() + sizeof(PrintedText);
    overflowed_ = overflowed_ || bytes > room_;
    if (overflowed_) return;
    room_ -= bytes;
    texts_.push_back({prepared_->threadNumber(block_, thread), std::string(text)});
}

void PrintLog::absorb(const PrintLog& other) {
    const auto middle = texts_.insert(texts_.end(), other.texts_.begin(), other.texts_.end());
    std::ranges::inplace_merge(texts_, middle, {}, [this](const PrintedText& printed) {
        return prepared_->blockNumberOf(printed.thread);
    });
    overflowed_ = overflowed_ || other.overflowed_;
}

}  // namespace gridlens
