#pragma once

#include "app/execution/prepared_launch.h"

namespace gridlens {

/// A matrix to fill in on paper, with the answers that running the kernel gave.
struct Worksheet {
    static constexpr std::int64_t mostColumns = 16;
    static constexpr std::int64_t mostRows = 12;

    /// Both are empty if no thread touches the cell.
    struct Owner {
        std::string block;
        std::string thread;
        std::int64_t blockNumber = -1;
    };

    Launch launch;
    Matrix matrix;
    std::int64_t columns = 0;  ///< A long row is folded, and slices lie one under another.
    std::vector<Owner> owners;
    std::int64_t idleThreads = 0;
    std::int64_t untouchedCells = 0;

    std::int64_t rows() const { return divideRoundingUp(std::ssize(owners), columns); }
};

/// The sheet for the first output, or else the first input. Throws a Failure if it exceeds a page.
Worksheet worksheetOf(const Scene& scene, const Progress& progress = {});

}  // namespace gridlens
