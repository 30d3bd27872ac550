#include "app/inference/block_choices.h"

#include <algorithm>

#include "app/inference/trial.h"

namespace gridlens::inference {
namespace {

constexpr auto usualRows = std::to_array<Dim3>({{32}, {64}, {128}, {256}, {512}, {1024}, {16}});
constexpr auto usualTiles = std::to_array<Dim3>({{4, 4},
                                                 {8, 8},
                                                 {16, 16},
                                                 {32, 32},
                                                 {32, 8},
                                                 {32, 4},
                                                 {32, 2},
                                                 {32, 16},
                                                 {16, 8},
                                                 {8, 16},
                                                 {8, 32},
                                                 {64, 4}});
constexpr auto usualBoxes =
    std::to_array<Dim3>({{4, 4, 4}, {8, 8, 8}, {8, 8, 4}, {16, 16, 4}, {32, 4, 2}});

/// A block often has one thread for each cell of a shared array, which may have a column of
/// padding.
void addSharedArrays(const KernelFacts& facts, int axes, std::vector<Dim3>& blocks) {
    for (const Dim3 shape : sharedArrayShapes(facts)) {
        if (axes == 1) {
            blocks.push_back({shape.count()});
        } else if (shape.axes() == axes) {
            blocks.push_back({shape.x == shape.y + 1 ? shape.y : shape.x, shape.y, shape.z});
        }
    }
}

}  // namespace

std::optional<Dim3> blockInFile(const KernelFacts& facts) {
    if (!facts.launchInFile) return std::nullopt;
    Dim3 block;
    for (int axis = 0; const std::int64_t threads : facts.launchInFile->block)
        block[axis++] = threads;
    return brokenLimit({}, block) ? std::nullopt : std::optional(block);
}

std::vector<Dim3> blockChoices(const KernelFacts& facts) {
    const auto& reads = facts.readsThreadIdx;
    const Dim3 small = facts.kernel->recipe.block;
    // The file's own block is kept where it matters, so that another one cannot hide a mistake.
    // Where it does not matter, a small one is easier to look at.
    if (const auto given = blockInFile(facts))
        return facts.takesAnyBlock() ? std::vector{small, *given} : std::vector{*given};

    const int axes = reads[2] ? 3 : reads[1] ? 2 : 1;
    std::vector<Dim3> likely;
    if (facts.launchBound > 0 && axes == 1 && !facts.takesAnyBlock())
        likely.push_back({facts.launchBound});
    likely.push_back(small);
    addSharedArrays(facts, axes, likely);
    std::ranges::copy(axes == 1   ? std::span<const Dim3>(usualRows)
                      : axes == 2 ? std::span<const Dim3>(usualTiles)
                                  : std::span<const Dim3>(usualBoxes),
                      std::back_inserter(likely));

    std::vector<Dim3> blocks;
    for (Dim3 block : likely) {
        for (int axis = 0; axis < 3; ++axis) block[axis] = reads.at(axis) ? block[axis] : 1;
        const bool isAllowed = !brokenLimit({}, block) &&
                               (facts.launchBound == 0 || block.count() <= facts.launchBound);
        // A block of very few threads would hide races.
        const bool isTelling = facts.worksByWarp ? block.count() % warpSize == 0
                                                 : block == small || block.count() >= 8;
        if (isAllowed && isTelling && std::ranges::count(blocks, block) == 0)
            blocks.push_back(block);
    }
    return blocks.empty() ? std::vector{small} : blocks;
}

}  // namespace gridlens::inference
