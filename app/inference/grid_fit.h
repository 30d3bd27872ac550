#pragma once

#include <variant>

#include "app/inference/experiment.h"

namespace gridlens::inference {

/// The blocks along one axis of the grid: `length` over `perBlock`, rounded up.
struct GridAxis {
    Product length;
    Product perBlock;
    bool isGuarded = true;    ///< The kernel idles in the blocks past the end.
    bool isOffByOne = false;  ///< Its guard lets one thread too many through.

    std::int64_t blocksAt(int point) const;
    std::string text() const;
};

struct GridFit {
    std::array<GridAxis, 3> axes;

    Dim3 at(int point) const {
        return {axes[0].blocksAt(point), axes[1].blocksAt(point), axes[2].blocksAt(point)};
    }
};

enum class NoFit : std::uint8_t {
    NeedsLargerSizes,  ///< The sizes are too small for its tiles or its vectors.
    Hopeless,
};

/// Finds how many blocks the kernel has work for, and then the expression behind those numbers. It
/// may add hidden sizes to the experiment.
std::variant<GridFit, NoFit> fitGrid(Experiment& experiment, StepAllowance& allowance);

}  // namespace gridlens::inference
