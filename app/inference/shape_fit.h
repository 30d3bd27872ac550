#pragma once

#include "app/inference/grid_fit.h"

namespace gridlens::inference {

struct ShapeFit {
    std::vector<Product> axes;  ///< Columns, then rows if it has any. Empty if nothing touches it.
    /// The accesses go a little past it, as to `n + 1`. Growing the matrix would hide the mistake.
    bool isOverrun = false;
    bool hasGaps = false;  ///< The launch touches less than two thirds of it.
};

struct MemoryFit {
    std::vector<ShapeFit> shapes;  ///< By buffer.
    Product sharedBytes{{}, 0};
    bool overrunsSharedArray = false;
    bool hasBins = false;  ///< An input chooses which cell is updated.
};

/// Measures how far the accesses go, and finds each buffer's shape and the dynamic shared bytes. It
/// may change the experiment's fills. Nothing if some buffer has no shape.
std::optional<MemoryFit> fitMemory(Experiment& experiment, const GridFit& grid,
                                   StepAllowance& allowance);

}  // namespace gridlens::inference
