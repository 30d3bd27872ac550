#pragma once

#include <atomic>

#include "app/execution/prepared_launch.h"

namespace gridlens {

/// What one thread's printf printed.
struct PrintedText {
    ThreadNumber thread = ThreadNumber::None;
    std::string text;
};

/// Keeps what the blocks print, up to a limit in bytes. It halts a launch that prints a flood.
class PrintLog : public sim::Observer {
public:
    PrintLog(const PreparedLaunch& prepared, std::size_t mostBytes)
        : prepared_(&prepared), room_(mostBytes) {}

    void onBlockStart(BlockIndex block) override { block_ = block; }
    void onPrint(int thread, int line, std::string_view text) override;

    /// For the workers of one launch, so that a flood is the same on any number of cores.
    void countWith(const PrintLog& other) { lines_ = other.lines_; }
    /// Adds another worker's blocks, keeping the blocks in order.
    void absorb(const PrintLog& other);
    const std::vector<PrintedText>& texts() const { return texts_; }
    bool overflowed() const { return overflowed_; }

private:
    const PreparedLaunch* prepared_;
    std::size_t room_;
    std::shared_ptr<std::atomic<std::int64_t>> lines_ =
        std::make_shared<std::atomic<std::int64_t>>();
    BlockIndex block_;
    std::vector<PrintedText> texts_;
    bool overflowed_ = false;
};

}  // namespace gridlens
