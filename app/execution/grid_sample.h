#pragma once

#include "app/execution/prepared_launch.h"

namespace gridlens {

/// Guesses which blocks touch a cell, from where a few sample blocks went. A guess only chooses
/// what to run: what is drawn always comes from blocks that ran.
class GridSample {
public:
    /// How a matrix's axis follows the threads, where it does so evenly.
    struct Spread {
        int gridAxis = -1;
        std::int64_t cellsPerThread = 0;
    };

    explicit GridSample(const PreparedLaunch& prepared, const Progress& progress = {});

    /// Warp instructions, in the longest of the sample blocks.
    std::int64_t stepsPerBlock() const { return stepsPerBlock_; }
    std::int64_t requestsPerBlock() const { return requestsPerBlock_; }
    std::int64_t stepsInGrid() const { return saturatingProduct(stepsPerBlock_, grid_.count()); }

    bool sawWildPointer() const { return sawWildPointer_; }
    /// The halt of a sample block that used up the step budget.
    const std::optional<sim::Halt>& endlessLoop() const { return endlessLoop_; }
    /// A launch that is known never to end need not be waited for again: its blocks then get just
    /// enough steps to show what they do. Any other is left as it is.
    Launch withoutLongWaits(Launch launch) const;

    static constexpr int guessKinds = 2;
    /// A block's number. Kind 0 supposes that blocks tile rows and columns, and kind 1 that they
    /// take runs of memory in turn.
    std::int64_t guess(int buffer, ElementIndex index, int kind) const;

    /// The guessed blocks, their neighbours, and all that differ from them only on an axis that
    /// does not change the cells touched. Ascending.
    std::vector<std::int64_t> suspects(int buffer, ElementIndex index) const;

    Spread spread(int buffer, int cellAxis) const { return buffers_[buffer].spreads.at(cellAxis); }
    /// How far a step on one of the grid's axes moves a block's cells, along its longest side.
    std::int64_t cellsPerBlock(int buffer, int gridAxis) const;

private:
    /// A block's first cell: x, y, z, and its index as a fourth coordinate.
    using Corner = std::array<std::int64_t, 4>;

    struct OfBuffer {
        Dim3 shape;
        Corner origin{};
        std::array<Corner, 3> steps{};  ///< For each of the grid's axes.
        std::array<int, 3> byStride{0, 1, 2};
        std::array<Spread, 3> spreads;
    };

    class Probe;
    void learn(OfBuffer& buffer, int index, BlockIndex base,
               const std::vector<Probe>& probes) const;

    Dim3 grid_;
    Dim3 block_;
    std::vector<OfBuffer> buffers_;
    std::optional<sim::Halt> endlessLoop_;
    bool sawWildPointer_ = false;
    std::int64_t stepsPerBlock_ = 1;
    std::int64_t requestsPerBlock_ = 1;
};

}  // namespace gridlens
