#include "app/inference/grid_fit.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gridlens::inference {
namespace {

/// A kernel that still works this many blocks out has no guard on that axis.
constexpr std::int64_t farBlock = 60'000;

BlockIndex alongAxis(int axis, std::int64_t place, BlockIndex from = {}) {
    (axis == 0 ? from.x : axis == 1 ? from.y : from.z) = place;
    return from;
}

/// What the blocks along one axis do at one point.
struct AxisProbe {
    std::int64_t blocks = 0;  ///< That have work of their own. 0 if there is no end to them.
    bool isGuarded = true;
    std::vector<std::int64_t> steps;  ///< By buffer: how far one block is from the next, in cells.
};

std::vector<std::int64_t> stepsBetween(const BlockReach& a, const BlockReach& b) {
    std::vector<std::int64_t> steps;
    std::ranges::transform(
        a.buffers, b.buffers, std::back_inserter(steps),
        [](const BufferReach& from, const BufferReach& to) {
            return from.isTouched() && to.isTouched() ? std::abs(to.begin - from.begin) : 0;
        });
    return steps;
}

/// As in `width = gridDim.x * 32`, where no parameter gives a size.
bool takesSizeFromGrid(const Experiment& experiment) {
    return experiment.facts.readsGridDim &&
           std::ranges::count(experiment.facts.readsBlockIdx, true) > 1 &&
           std::ranges::count(experiment.roles, ScalarRole::Kind::Size, &ScalarRole::kind) == 0;
}

class GridProber {
public:
    GridProber(const Experiment& experiment, int point, StepAllowance& allowance,
               std::int64_t growth = 1)
        : experiment_(experiment), point_(point), growth_(growth), allowance_(allowance) {}

    /// `grid` has the axes that are known so far. The other coordinates are those of `from`.
    AxisProbe probe(int axis, Dim3 grid, BlockIndex from = {}) {
        grid[axis] = farBlock + 1;
        if (takesSizeFromGrid(experiment_)) grid = {3, 3, 3};
        const Trial trial = experiment_.trialAt(point_, grid, growth_);
        const auto run = [&](std::int64_t place) {
            return trial.run(alongAxis(axis, place, from), allowance_);
        };
        first = run(0);
        if (first.halted) return {};
        const BlockReach second = run(1);
        AxisProbe found{.blocks = 1, .steps = stepsBetween(first, second)};
        if (!hasWork(second)) return found;
        if (takesSizeFromGrid(experiment_)) return {0, false, stepsBetween(second, run(2))};
        if (hasWork(run(farBlock))) {
            // The first block may have no halo before it.
            const auto steps = stepsBetween(second, run(2));
            return {blocksInRow(axis, trial, steps), false, steps};
        }

        std::int64_t idle = 2;
        for (; idle < farBlock && hasWork(run(idle)); idle *= 2) found.blocks = idle;
        for (++found.blocks; found.blocks < idle;) {
            const std::int64_t middle = (found.blocks + idle) / 2;
            (hasWork(run(middle)) ? found.blocks = middle + 1 : idle = middle);
        }
        return found;
    }

    BlockReach first;

private:
    /// A block past the edge may still load a tile, or store the sum of nothing.
    bool hasWork(const BlockReach& block) const {
        if (!block.writes() && !block.reads()) return false;
        return (block.writes() || !first.writes()) && (block.reads() || !first.reads());
    }

    /// With no guard, an inner axis ends where its blocks would run into the next row. 0 for the
    /// outermost axis.
    std::int64_t blocksInRow(int axis, const Trial& trial, const std::vector<std::int64_t>& steps) {
        std::vector<BlockReach> near{first};
        for (int other = 0; other < 3; ++other) {
            if (other != axis && experiment_.facts.readsBlockIdx.at(other))
                near.push_back(trial.run(alongAxis(other, 1), allowance_));
        }
        for (const bool outputs : {true, false}) {
            for (std::size_t i = 0; i < steps.size(); ++i) {
                if (steps[i] == 0 || first.buffers[i].written != outputs) continue;
                std::int64_t rowLength = farBlock * steps[i];
                for (const BlockReach& block : near) {
                    for (const std::int64_t start : block.buffers[i].runStarts) {
                        const std::int64_t distance = start - first.buffers[i].begin;
                        if (distance >= steps[i]) rowLength = std::min(rowLength, distance);
                    }
                }
                const std::int64_t blocks = divideRoundingUp(rowLength, steps[i]);
                if (blocks < farBlock) return blocks;
            }
        }
        return 0;
    }

    const Experiment& experiment_;
    int point_;
    std::int64_t growth_;
    StepAllowance& allowance_;
};

using AxisProbes = std::array<AxisProbe, pointCount>;

/// What one block may cover of a length, the likeliest first.
std::vector<Product> perBlockChoices(const Experiment& experiment, int axis,
                                     const AxisProbe& probe) {
    std::vector<Product> choices;
    if (!experiment.facts.readsThreadIdx.at(axis)) choices.emplace_back();
    for (const int along : {axis, (axis + 1) % 3, (axis + 2) % 3}) {
        if (!experiment.facts.readsBlockDim || experiment.block[along] == 1) continue;
        const Factor threads = experiment.blockDim(along);
        for (const int times : {1, 2, 4, 8, 16, 3, 32}) choices.push_back({{threads}, times});
        if (experiment.block[along] % warpSize == 0) choices.push_back({{threads}, 1, warpSize});
        for (const int halo : {2, 4}) {
            Factor inner{"(" + threads.text + " - " + std::to_string(halo) + ")", threads.values};
            for (std::int64_t& value : inner.values) value -= halo;
            if (experiment.hasTwoBlocks && inner.values[0] > 0) choices.push_back({{inner}});
        }
    }
    forEachProduct(experiment.variables(), 2, [&](const auto& /*factors*/, const Measured& values) {
        for (const std::int64_t step : probe.steps) {
            if (step > 0 && step % values[0] == 0) choices.push_back({{}, step / values[0]});
        }
    });
    for (std::int64_t cells = 1; cells <= 16384; cells *= 2) choices.push_back({{}, cells});
    return choices;
}

/// How badly an axis matches the measured counts. Nothing if it would leave work undone.
std::optional<double> mismatchOf(GridAxis& axis, const AxisProbes& probes) {
    int oneShort = 0;
    double spare = 0;
    for (int point = 0; point < pointCount; ++point) {
        const std::int64_t more = axis.blocksAt(point) - probes[point].blocks;
        if (more < -1 || more > 1 + probes[point].blocks / 2) return std::nullopt;
        oneShort += more < 0 ? 1 : 0;
        spare +=
            more > 0 ? static_cast<double>(more) / static_cast<double>(probes[point].blocks) : 0;
    }
    axis.isOffByOne = oneShort == pointCount && !axis.length.factors.empty();
    if (oneShort > 0) return axis.isOffByOne ? std::optional(0.01) : std::nullopt;
    return spare;
}

std::optional<GridAxis> fitBoundedAxis(const Experiment& experiment, int axis,
                                       const AxisProbes& probes) {
    std::optional<GridAxis> best;
    double bestMismatch = 0;
    const auto consider = [&](GridAxis choice) {
        const auto mismatch = mismatchOf(choice, probes);
        const auto degree = static_cast<double>(choice.length.factors.size());
        if (!mismatch || (best && *mismatch + degree / 1000 >= bestMismatch)) return;
        best = choice;
        bestMismatch = *mismatch + degree / 1000;
    };
    const auto choices = perBlockChoices(experiment, axis, probes[0]);
    const bool isAlwaysOne = std::ranges::count(probes, 1, &AxisProbe::blocks) == pointCount;
    if (isAlwaysOne) return GridAxis{};
    forEachProduct(experiment.variables(), 5, [&](const auto& factors, const Measured& values) {
        for (const Product& perBlock : choices) {
            const double each = perBlock.at(0);
            // A length that is a constant in the source shows only to the nearest block.
            const std::int64_t times =
                factors.empty() ? probes[0].blocks * static_cast<std::int64_t>(each) : 1;
            const double blocks = static_cast<double>(times * values[0]) / each;
            if (blocks > 2.0 * static_cast<double>(probes[0].blocks + 1) ||
                blocks + 2 < static_cast<double>(probes[0].blocks))
                continue;
            GridAxis choice{{{}, times}, perBlock, probes[0].isGuarded};
            for (const Factor* factor : factors) choice.length.factors.push_back(*factor);
            consider(choice);
        }
    });
    return best;
}

/// The cells of a row or the rows that one block covers, from how far the blocks are apart.
Product perBlockFromSteps(const Experiment& experiment, int axis, const AxisProbes& probes) {
    std::vector<Factor> factors = experiment.variables();
    for (int along = 0; along < 3; ++along) {
        if (!experiment.facts.readsBlockDim || experiment.block[along] == 1) continue;
        factors.push_back(experiment.blockDim(along));
        factors.back().cost = along == axis ? 12 : 13;
    }
    Product best;
    bool isBestRound = false;
    for (std::size_t buffer = 0; buffer < probes[0].steps.size(); ++buffer) {
        Measured steps;
        std::ranges::transform(probes, steps.begin(),
                               [&](const AxisProbe& probe) { return probe.steps[buffer]; });
        auto step = exactProduct(factors, steps, 20);
        if (!step) continue;
        std::erase_if(step->factors,
                      [](const Factor& factor) { return !factor.text.starts_with("blockDim"); });
        if (step->at(0) < 1) continue;
        if (!step->factors.empty() && step->numerator == 1 && step->denominator == 1) return *step;
        // The 3 of a step through colour pixels belongs to the shape, and not to the grid.
        const bool isRound = std::has_single_bit(static_cast<std::uint64_t>(step->numerator));
        if (std::pair(isRound, step->at(0)) <= std::pair(isBestRound, best.at(0))) continue;
        best = *step;
        isBestRound = isRound;
    }
    return best;
}

bool isUnused(const Experiment& experiment, const std::string& size, StepAllowance& allowance) {
    const auto endsWith = [&](std::int64_t growth) {
        const auto& reads = experiment.facts.readsBlockIdx;
        const BlockIndex block{reads[0] ? 1 : 0, reads[1] ? 1 : 0, reads[2] ? 1 : 0};
        std::vector<std::int64_t> ends;
        for (const BufferReach& buffer :
             experiment.trialAt(0, {2, 2, 2}, growth, size).run(block, allowance).buffers)
            ends.push_back(buffer.end);
        return ends;
    };
    return endsWith(1) == endsWith(2);
}

/// Nothing in the kernel says how far this axis goes. A size that it never uses was meant to.
Factor lengthOfOpenAxis(Experiment& experiment, int axis, const GridFit& fit,
                        StepAllowance& allowance) {
    // Such a kernel may need a square, and nothing would tell its rows from its columns.
    const auto hidden = std::ranges::find_if(experiment.variables(),
                                             [](const Factor& each) { return !each.size.empty(); });
    if (takesSizeFromGrid(experiment) && hidden != experiment.variables().end()) return *hidden;
    std::vector<Factor> unused;
    std::vector<Factor> sizes;
    for (const Factor& variable : experiment.variables()) {
        const auto isItsLength = [&](const GridAxis& other) {
            return other.length.hasFactor(variable.text);
        };
        const ScalarRole* role = experiment.roleOf(variable.text);
        if (role == nullptr) continue;
        if (!variable.size.empty()) sizes.push_back(variable);
        const bool isCount = variable.size.empty()
                                 ? containsAny(plainNameOf(variable.text), {"batch", "heads"})
                                 : role->perThread == 0;
        if (isCount && std::ranges::none_of(fit.axes, isItsLength) &&
            isUnused(experiment, variable.text, allowance))
            unused.push_back(variable);
    }
    const auto named = std::ranges::find(
        unused, std::array{"width", "height", "depth"}.at(axis),
        [&](const Factor& size) { return experiment.roleOf(size.text)->expression; });
    if (!unused.empty()) return named != unused.end() ? *named : unused.front();
    // The one `n` of a kernel with rows and columns is the side of a square.
    const bool isSquare = sizes.size() == 1 &&
                          experiment.roleOf(sizes[0].text)->expression.empty() &&
                          std::ranges::count(experiment.facts.readsBlockIdx, true) == 2;
    return isSquare ? sizes[0] : experiment.addHiddenSize();
}

}  // namespace

std::int64_t GridAxis::blocksAt(int point) const {
    return static_cast<std::int64_t>(std::ceil(length.at(point) / perBlock.at(point)));
}

std::string GridAxis::text() const {
    const std::string divisor = perBlock.text();
    if (divisor == "1") return length.text();
    return length.text() + " /^ " +
           (divisor.find(' ') == std::string::npos ? divisor : "(" + divisor + ")");
}

std::variant<GridFit, NoFit> fitGrid(Experiment& experiment, StepAllowance& allowance) {
    std::array<AxisProbes, 3> probes;
    const auto& reads = experiment.facts.readsBlockIdx;
    for (int point = 0; point < pointCount; ++point) {
        GridProber prober(experiment, point, allowance);
        Dim3 grid{reads[0] ? 2 : 1, reads[1] ? 2 : 1, reads[2] ? 2 : 1};
        for (int axis = 0; axis < 3; ++axis) {
            if (!reads.at(axis)) continue;
            AxisProbe& probe = probes[axis][point] = prober.probe(axis, grid);
            if (prober.first.halted) return NoFit::Hopeless;
            if (prober.first.misaligned && experiment.unit < 16) return NoFit::NeedsLargerSizes;
            // One block may be enough only because the sizes are smaller than its tile.
            if (probe.blocks == 1 && !experiment.facts.readsGridDim && point <= 1 &&
                GridProber(experiment, point, allowance, 16).probe(axis, grid).blocks > 1)
                return NoFit::NeedsLargerSizes;
            grid[axis] = std::max<std::int64_t>(probe.blocks, probe.isGuarded ? 1 : 2);
        }
    }

    GridFit fit;
    const auto isOpen = [&](int axis) {
        return std::ranges::count(probes[axis], 0, &AxisProbe::blocks) > 0;
    };
    for (int axis = 0; axis < 3; ++axis) {
        if (!reads.at(axis) || isOpen(axis)) continue;
        const auto found = fitBoundedAxis(experiment, axis, probes[axis]);
        if (!found) return NoFit::NeedsLargerSizes;
        fit.axes[axis] = *found;
    }
    for (int axis = 0; axis < 3; ++axis) {
        if (!reads.at(axis) || !isOpen(axis)) continue;
        const Product perBlock = perBlockFromSteps(experiment, axis, probes[axis]);
        fit.axes[axis] = {{{lengthOfOpenAxis(experiment, axis, fit, allowance)}}, perBlock, false};
    }
    for (const GridAxis& axis : fit.axes) {
        const double blocks = axis.length.at(1) / axis.perBlock.at(1);
        const bool grows = std::ranges::any_of(
            axis.length.factors, [](const Factor& factor) { return !factor.size.empty(); });
        const bool isWhole =
            blocks == std::floor(blocks) && std::fmod(axis.length.at(0), axis.perBlock.at(0)) == 0;
        const bool canBeWhole =
            std::has_single_bit(static_cast<std::uint64_t>(axis.perBlock.at(0)));
        if (grows && (blocks < 2 || (!isWhole && canBeWhole))) return NoFit::NeedsLargerSizes;
    }
    return fit;
}

}  // namespace gridlens::inference
