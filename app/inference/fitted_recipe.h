#pragma once

#include "app/inference/shape_fit.h"

namespace gridlens::inference {

/// A recipe in terms of Size, and the sizes that it could open with.
struct FittedRecipe {
    LaunchRecipe recipe;
    std::optional<Dim3> usualSize;  ///< The small one that most kernels open with, if it suits.
    std::vector<Dim3> raggedSizes;  ///< No multiples of the block, so that mistakes show.
    std::vector<Dim3> roundSizes;   ///< For a kernel that needs them, the smallest first.
};

FittedRecipe recipeFrom(const Experiment& experiment, const GridFit& grid, const MemoryFit& memory);

}  // namespace gridlens::inference
