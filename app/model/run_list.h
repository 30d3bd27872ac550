#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace gridlens {

/// Consecutive cells of a matrix, or consecutive threads. An overrun's cells lie outside it.
struct CellRun {
    std::int64_t first = 0;
    std::int64_t count = 1;

    bool operator==(const CellRun&) const = default;
    std::int64_t end() const { return first + count; }
};

/// A set of numbers as runs, in bounded memory: once it is full, further runs are left out.
class RunList {
public:
    static constexpr std::size_t mostRuns = 20'000;

    void add(CellRun run);
    void add(const RunList& other);
    /// Sorts the runs, and joins those that touch.
    void tidy();

    bool isFull() const { return full_; }
    bool empty() const { return runs_.empty(); }
    auto begin() const { return runs_.begin(); }
    auto end() const { return runs_.end(); }
    const CellRun& front() const { return runs_.front(); }
    const CellRun& back() const { return runs_.back(); }

    /// The runs that reach into `range`. The list must be tidy.
    std::span<const CellRun> within(CellRun range) const;

private:
    std::vector<CellRun> runs_;
    bool full_ = false;
};

}  // namespace gridlens
