#include "app/execution/print_log.h"

#include <algorithm>

namespace gridlens {

void PrintLog::onPrint(int thread, int /*line*/, std::string_view text) {
    if (overflowed()) return;
    bytes_ += text.size() + sizeof(PrintedText);
    texts_.push_back({prepared_->threadNumber(block_, thread), std::string(text)});
}

void PrintLog::absorb(const PrintLog& other) {
    const auto middle = texts_.insert(texts_.end(), other.texts_.begin(), other.texts_.end());
    std::ranges::inplace_merge(texts_, middle, {}, [this](const PrintedText& printed) {
        return prepared_->blockNumberOf(printed.thread);
    });
    bytes_ += other.bytes_;
}

std::vector<PrintedText> PrintLog::texts() const {
    std::size_t bytes = 0;
    return {texts_.begin(), std::ranges::find_if(texts_, [&](const PrintedText& printed) {
                return (bytes += printed.text.size() + sizeof(PrintedText)) > mostBytes_;
            })};
}

}  // namespace gridlens
