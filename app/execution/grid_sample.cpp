#include "app/execution/grid_sample.h"

#include <algorithm>
#include <future>

#include "app/execution/cell_runs.h"

namespace gridlens {
namespace {

constexpr int linear = 3;

/// Enough to see where a block goes, in a tenth of a second.
constexpr std::int64_t stepsForAGlance = 4'000'000;

int longestAxis(const std::array<std::int64_t, 4>& step) {
    const auto* longest = std::max_element(
        step.begin(), step.begin() + 3, [](auto a, auto b) { return std::abs(a) < std::abs(b); });
    return static_cast<int>(longest - step.begin());
}

}  // namespace

/// Notes a block's corner in each buffer, and the first cell of thread 0 and of its three
/// neighbours.
class GridSample::Probe : public sim::Observer {
public:
    struct Seen {
        std::optional<Corner> corner;
        std::array<std::optional<Corner>, 4> firstCells;
    };

    explicit Probe(const PreparedLaunch& prepared)
        : seen(prepared.launch().buffers.size()), prepared_(prepared) {
        const Dim3 block = prepared.launch().block;
        threads_ = {block.x > 1 ? 1 : -1, block.y > 1 ? block.x : -1,
                    block.z > 1 ? block.x * block.y : -1, 0};
    }

    void onAccess(const sim::Access& access) override {
        wild = wild || access.region == nullptr;
        const int buffer = prepared_.matrixOf(access.region);
        if (buffer < 0) return;
        ++requests;
        if (buffer >= std::ssize(seen)) return;
        const Matrix& matrix = prepared_.matrices()[buffer];
        const auto cornerAt = [&matrix](std::int64_t index) {
            const Cell cell = matrix.cellAt(ElementIndex{index});
            return Corner{cell.x, cell.y, cell.z, index};
        };
        auto& [corner, firstCells] = seen[buffer];
        forEachCellRun(access, matrix,
                       [&](std::int64_t first, std::int64_t /*count*/, int /*lane*/) {
                           if (!corner || first < (*corner)[linear]) corner = cornerAt(first);
                       });
        for (std::size_t i = 0; i < threads_.size(); ++i) {
            const auto lane = static_cast<int>(threads_[i] - std::int64_t{access.warp} * warpSize);
            if (firstCells[i] || lane < 0 || lane >= warpSize || !sim::hasLane(access.lanes, lane))
                continue;
            firstCells[i] = cornerAt(access.offsets[lane] >> matrix.elementShift());
        }
    }

    /// Returns its warp instructions.
    std::int64_t run(BlockIndex block, bool toItsEnd, const Progress& progress) {
        sim::BlockRunner runner(prepared_.device(), {this}, progress.stop);
        if (!toItsEnd) runner.limitSteps(stepsForAGlance);
        try {
            runner.run(block);
        } catch (const sim::Halt& halt) {
            if (halt.reason == sim::Halt::Reason::StepLimit) outOfSteps = halt;
        }
        return runner.steps();
    }

    std::vector<Seen> seen;
    std::int64_t requests = 0;
    std::optional<sim::Halt> outOfSteps;
    bool wild = false;

private:
    const PreparedLaunch& prepared_;
    std::array<std::int64_t, 4> threads_{};
};

GridSample::GridSample(const PreparedLaunch& prepared, const Progress& progress)
    : grid_(prepared.launch().grid), block_(prepared.launch().block) {
    // Away from the edges if possible, since guards clip the blocks there.
    const BlockIndex base{grid_.x > 2 ? 1 : 0, grid_.y > 2 ? 1 : 0, grid_.z > 2 ? 1 : 0};
    const std::array<BlockIndex, 4> samples{{{base.x + 1, base.y, base.z},
                                             {base.x, base.y + 1, base.z},
                                             {base.x, base.y, base.z + 1},
                                             base}};
    std::vector<Probe> probes(samples.size(), Probe(prepared));
    std::vector<std::future<std::int64_t>> runs;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (!grid_.contains(samples[i])) continue;
        runs.push_back(std::async(std::launch::async, [&, i] {
            return probes[i].run(samples[i], i + 1 == samples.size(), progress);
        }));
    }
    for (auto& run : runs) stepsPerBlock_ = std::max(stepsPerBlock_, run.get());
    sawWildPointer_ = std::ranges::any_of(probes, &Probe::wild);
    endlessLoop_ = probes.back().outOfSteps;
    for (const Probe& probe : probes)
        requestsPerBlock_ = std::max(requestsPerBlock_, probe.requests);
    for (const Buffer& buffer : prepared.launch().buffers) {
        const auto index = static_cast<int>(buffers_.size());
        learn(buffers_.emplace_back(OfBuffer{buffer.shape}), index, base, probes);
    }
}

Launch GridSample::withoutLongWaits(Launch launch) const {
    if (endlessLoop_) launch.stepBudget = stepsForAGlance;
    return launch;
}

void GridSample::learn(OfBuffer& buffer, int index, BlockIndex base,
                       const std::vector<Probe>& probes) const {
    const auto difference = [](const std::optional<Corner>& to, const std::optional<Corner>& from) {
        Corner step{};
        if (to && from) std::ranges::transform(*to, *from, step.begin(), std::minus());
        return step;
    };
    const Probe::Seen& own = probes.back().seen[index];
    buffer.origin = own.corner.value_or(Corner{});
    for (int axis = 0; axis < 3; ++axis) {
        const Corner step = buffer.steps[axis] =
            difference(probes[axis].seen[index].corner, own.corner);
        for (int i = 0; i < 4; ++i) buffer.origin[i] -= base[axis] * step[i];

        const Corner perThread =
            block_[axis] == 1 ? step : difference(own.firstCells[axis], own.firstCells.back());
        const int cellAxis = longestAxis(perThread);
        const std::int64_t cells = perThread[cellAxis];
        const bool even = grid_[axis] == 1 || step[cellAxis] == cells * block_[axis];
        if (cells > 0 && even && buffer.spreads[cellAxis].gridAxis < 0)
            buffer.spreads[cellAxis] = {axis, cells};
    }
    std::ranges::sort(buffer.byStride, std::greater(),
                      [&buffer](int axis) { return std::abs(buffer.steps[axis][linear]); });
}

std::int64_t GridSample::guess(int buffer, ElementIndex index, int kind) const {
    const OfBuffer& known = buffers_[buffer];
    const auto number = static_cast<std::int64_t>(index);
    const Cell cell = known.shape.at<Cell>(number);
    Corner rest{cell.x, cell.y, cell.z, number};
    std::ranges::transform(rest, known.origin, rest.begin(), std::minus());
    Dim3 block{0, 0, 0};
    for (const int axis : known.byStride) {
        const int along = kind == 0 ? longestAxis(known.steps[axis]) : linear;
        const std::int64_t step = known.steps[axis][along];
        if (step == 0) continue;
        const std::int64_t count = (step > 0 ? rest[along] : rest[along] + step + 1) / step;
        rest[along] -= count * step;
        block[axis] = kind == 0 ? std::clamp<std::int64_t>(count, 0, grid_[axis] - 1)
                                : std::abs(count) % grid_[axis];
    }
    return grid_.numberOf(BlockIndex{block.x, block.y, block.z});
}

std::vector<std::int64_t> GridSample::suspects(int buffer, ElementIndex index) const {
    constexpr std::int64_t mostOnFreeAxis = 4096;
    std::vector<std::int64_t> blocks;
    for (int kind = 0; kind < guessKinds; ++kind) {
        const auto centre = grid_.at<BlockIndex>(guess(buffer, index, kind));
        Dim3 from;
        Dim3 extent;
        std::int64_t room = mostOnFreeAxis;
        for (int axis = 0; axis < 3; ++axis) {
            const bool free = buffers_[buffer].steps[axis][linear] == 0;
            from[axis] = free ? 0 : std::max<std::int64_t>(0, centre[axis] - 1);
            extent[axis] = std::min(grid_[axis], free ? room : centre[axis] + 2) - from[axis];
            if (free) room /= extent[axis];
        }
        for (std::int64_t i = 0; i < extent.count(); ++i) {
            const auto at = extent.at<BlockIndex>(i);
            blocks.push_back(
                grid_.numberOf(BlockIndex{from.x + at.x, from.y + at.y, from.z + at.z}));
        }
    }
    std::ranges::sort(blocks);
    blocks.erase(std::ranges::unique(blocks).begin(), blocks.end());
    return blocks;
}

std::int64_t GridSample::cellsPerBlock(int buffer, int gridAxis) const {
    const Corner& step = buffers_[buffer].steps.at(gridAxis);
    return std::abs(step[longestAxis(step)]);
}

}  // namespace gridlens
