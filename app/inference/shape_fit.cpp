#include "app/inference/shape_fit.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace gridlens::inference {
namespace {

/// Distances in a buffer that may be the length of a row: between the first two runs of a block,
/// between neighbouring threads along x and y, and between neighbouring blocks on each axis.
constexpr int distanceKinds = 6;

struct BufferMeasures {
    Measured end{};
    Measured begin{};
    std::array<Measured, distanceKinds> distances{};
    double cellsTouched = 0;  ///< At the first point. A cell counts once for each block.
    bool updated = false;
};

struct Measures {
    std::vector<BufferMeasures> buffers;
    Measured sharedBytes{};
    bool overrunsSharedArray = false;
    bool halted = false;
};

/// The first blocks show the distances, and the last ones how far the accesses go.
std::set<BlockIndex> blocksToMeasure(Dim3 grid) {
    std::set<BlockIndex> blocks{{}, {grid.x - 1, grid.y - 1, grid.z - 1}};
    for (const BlockIndex block : {BlockIndex{1, 0, 0},
                                   {0, 1, 0},
                                   {0, 0, 1},
                                   {std::max<std::int64_t>(0, grid.x - 2),
                                    std::max<std::int64_t>(0, grid.y - 2), grid.z - 1}}) {
        if (grid.contains(block)) blocks.insert(block);
    }
    if (grid.count() <= 12) {
        for (std::int64_t i = 0; i < grid.count(); ++i) blocks.insert(grid.at<BlockIndex>(i));
    }
    return blocks;
}

void noteDistances(BufferMeasures& to, int point, BlockIndex block, const BufferReach& reach,
                   const BufferReach& first) {
    if (block == BlockIndex{}) {
        if (reach.runStarts.size() > 1)
            to.distances[0][point] = reach.runStarts[1] - reach.runStarts[0];
        for (const int along : {1, 2}) {
            if (reach.firstCells[0] && reach.firstCells.at(along))
                to.distances.at(along)[point] =
                    std::abs(*reach.firstCells.at(along) - *reach.firstCells[0]);
        }
    } else if (block.x + block.y + block.z == 1 && first.isTouched()) {
        to.distances.at(3 + block.y + 2 * block.z)[point] = std::abs(reach.begin - first.begin);
    }
}

Measures measure(const Experiment& experiment, const GridFit& fit, StepAllowance& allowance) {
    Measures all;
    for (int point = 0; point < pointCount && !all.halted; ++point) {
        const Dim3 grid = fit.at(point);
        if (brokenLimit(grid, {})) return {.halted = true};
        const Trial trial = experiment.trialAt(point, grid);
        const auto blocks = blocksToMeasure(grid);
        BlockReach first;
        for (const BlockIndex block : blocks) {
            const BlockReach reach = trial.run(block, allowance);
            if (block == BlockIndex{}) first = reach;
            all.buffers.resize(reach.buffers.size());
            all.halted = all.halted || reach.halted;
            all.overrunsSharedArray = all.overrunsSharedArray || reach.overrunsSharedArray;
            all.sharedBytes[point] = std::max(all.sharedBytes[point], reach.sharedBytesWritten);
            for (std::size_t i = 0; i < reach.buffers.size(); ++i) {
                const BufferReach& cells = reach.buffers[i];
                BufferMeasures& to = all.buffers[i];
                if (!cells.isTouched()) continue;
                to.begin[point] =
                    to.end[point] == 0 ? cells.begin : std::min(to.begin[point], cells.begin);
                to.end[point] = std::max(to.end[point], cells.end);
                to.updated = to.updated || (cells.read && cells.written);
                noteDistances(to, point, block, cells, first.buffers[i]);
                const double count =
                    cells.distinct < 0 ? INFINITY : static_cast<double>(cells.distinct);
                if (point == 0)
                    to.cellsTouched =
                        std::max(to.cellsTouched, count * static_cast<double>(grid.count()));
            }
        }
    }
    return all;
}

/// `factor + times * other + constant`, in brackets.
Factor sumOf(const Factor& factor, int times, const Factor& other, int constant) {
    Factor sum{"(" + factor.text, factor.values, factor.size, factor.cost + 8, true};
    if (times != 0)
        sum.text += (times < 0 ? " - " : " + ") + std::string(std::abs(times) == 2 ? "2 * " : "") +
                    other.text;
    if (constant != 0)
        sum.text += (constant < 0 ? " - " : " + ") + std::to_string(std::abs(constant));
    sum.text += ")";
    for (int point = 0; point < pointCount; ++point)
        sum.values[point] += times * other.values[point] + constant;
    return sum;
}

/// A length with a filter's margin added or taken away, or with a filter's step.
void addMargins(const Experiment& experiment, const Factor& length, std::vector<Factor>& factors) {
    for (const Factor& setting : experiment.variables()) {
        if (!setting.size.empty()) continue;
        for (const auto& [times, constant] : {std::pair{-1, 1}, {1, -1}, {2, 0}, {-2, 0}})
            factors.push_back(sumOf(length, times, setting, constant));
        Factor steps{"(" + length.text + " / " + setting.text + ")", {}, length.size, 18, true};
        std::ranges::transform(length.values, setting.values, steps.values.begin(), std::divides());
        factors.push_back(steps);
    }
}

std::vector<Factor> factorsOfBlock(const Experiment& experiment) {
    std::vector<Factor> factors;
    for (int axis = 0; axis < 3; ++axis) {
        if (experiment.block[axis] > 1) factors.push_back(experiment.blockDim(axis));
    }
    return factors;
}

/// What the shape of a buffer may be made of.
std::vector<Factor> factorsOfShape(const Experiment& experiment, const GridFit& grid,
                                   const Parameter& parameter, bool startsAtZero) {
    std::vector<Factor> factors = experiment.variables();
    const bool holdsRowStarts =
        !parameter.type.isFloat() &&
        containsAny(plainNameOf(parameter.name), {"ptr", "offset", "start", "bound"});
    for (const Factor& variable : experiment.variables()) {
        if (variable.size.empty()) {
            factors.push_back(sumOf(
                {"2 * " + variable.text, sumOf(variable, 1, variable, 0).values}, 0, variable, 1));
        } else if (startsAtZero) {
            addMargins(experiment, variable, factors);
        }
        if (holdsRowStarts) factors.push_back(sumOf(variable, 0, variable, 1));
    }
    for (int axis = 0; axis < 3; ++axis) {
        if (grid.at(0)[axis] == 1) continue;
        // It counts as a sum, so that it is used only where it fits exactly.
        Factor blocks{.text = std::string("gridDim.") + "xyz"[axis], .cost = 14, .isSum = true};
        for (int point = 0; point < pointCount; ++point)
            blocks.values[point] = grid.at(point)[axis];
        factors.push_back(blocks);
    }
    // Elsewhere, an extent that follows the block's size comes from a missing guard.
    if (grid.at(0).count() == 1 || experiment.facts.readsGridDim)
        std::ranges::copy(factorsOfBlock(experiment), std::back_inserter(factors));
    return factors;
}

/// The part of `cells` that is one row: the shortest distance in the buffer that follows a size.
std::optional<Product> rowOf(const Product& cells, const BufferMeasures& measures) {
    std::optional<Product> row;
    double shortest = INFINITY;
    for (const Measured& distance : measures.distances) {
        const auto found = exactProduct(cells.factors, distance);
        if (!found || found->at(0) >= shortest || found->factors.empty()) continue;
        if (std::ranges::all_of(found->factors,
                                [](const Factor& factor) { return factor.size.empty(); }))
            continue;
        if (found->factors.size() == cells.factors.size() && found->at(0) >= cells.at(0)) continue;
        shortest = found->at(0);
        row = found;
        // A block may step over several rows at once.
        if (cells.numerator % row->numerator != 0) row->numerator = cells.numerator;
        if (cells.denominator % row->denominator != 0) row->denominator = 1;
    }
    return row;
}

/// With nothing to show where a row ends, it is the size called width, or else the last one.
std::optional<Product> rowByName(const Experiment& experiment, const Product& cells) {
    std::vector<Factor> sizes;
    Product row{{}, cells.numerator, cells.denominator};
    for (const Factor& factor : cells.factors)
        (factor.size.empty() ? row.factors : sizes).push_back(factor);
    if (sizes.size() < 2) return std::nullopt;
    const auto isWidth = [&](const Factor& size) {
        const ScalarRole* role = experiment.roleOf(size.size);
        return role != nullptr && role->expression == "width";
    };
    const auto named = std::ranges::find_if(sizes, isWidth);
    row.factors.push_back(named != sizes.end() ? *named : sizes.back());
    return row;
}

/// A matrix of constant size has rows if its threads are a constant distance apart.
std::optional<Product> constantRowOf(const Product& cells, const BufferMeasures& measures,
                                     Dim3 block) {
    if (!cells.factors.empty() || block.y == 1) return std::nullopt;
    const std::int64_t length =
        std::max({measures.distances[0][0], measures.distances[1][0], measures.distances[2][0]});
    const bool divides = length > 1 && length < cells.numerator && cells.numerator % length == 0;
    return divides ? std::optional(Product{{}, length}) : std::nullopt;
}

std::vector<Product> splitIntoAxes(const Experiment& experiment, const Product& cells,
                                   const BufferMeasures& measures) {
    // An index with the wrong row length shows that length, and at some sizes goes past the end.

    const auto isNamed = [&](const Factor& factor) {
        const ScalarRole* role = experiment.roleOf(factor.text);
        return role != nullptr && !role->expression.empty();
    };
    const bool goesByName =
        !covers(cells, measures.end) && std::ranges::count_if(cells.factors, isNamed) > 1;
    auto row = goesByName ? std::nullopt : rowOf(cells, measures);
    if (!row) row = rowByName(experiment, cells);
    if (!row) row = constantRowOf(cells, measures, experiment.block);
    if (!row && cells.hasFactor("blockDim.x") && cells.hasFactor("blockDim.y"))
        row = Product{{experiment.blockDim(0)}};
    if (!row && cells.factors.size() == 2 && cells.factors[0].text == cells.factors[1].text)
        row = Product{{cells.factors[0]}};
    if (!row) return {cells};

    Product rows{cells.factors, cells.numerator / row->numerator,
                 cells.denominator / row->denominator};
    for (const Factor& factor : row->factors) {
        const auto found = std::ranges::find(rows.factors, factor.text, &Factor::text);
        if (found == rows.factors.end()) return {cells};
        rows.factors.erase(found);
    }
    return {*row, rows};
}

Product sharedBytesOf(const Experiment& experiment, const Measured& bytes) {
    std::vector<Factor> factors = experiment.variables();
    for (const Factor& threads : factorsOfBlock(experiment)) {
        factors.push_back(threads);
        addMargins(experiment, threads, factors);
        for (const int more : {1, 2, 4, 6}) factors.push_back(sumOf(threads, 0, threads, more));
    }
    if (auto exact = exactProduct(factors, bytes, 25)) return *exact;
    const auto near = nearestProduct(factors, bytes);
    return near && covers(*near, bytes) ? *near : Product{{}, std::ranges::max(bytes)};
}

/// As in `out[atomicAdd(count, 1)]`. In a trial every block finds the counter at 0, so the blocks
/// say nothing about the length.
bool isPlacedByCounter(const Experiment& experiment, const GridFit& grid,
                       const Parameter& parameter, const BufferMeasures& buffer) {
    return experiment.facts.optimised->program.hasGlobalAtomics &&
           parameter.fill.kind == Fill::Kind::Poison && grid.at(0).x > 1 &&
           buffer.distances[3] == Measured{} && std::ranges::max(buffer.end) > 1;
}

/// Where an input chooses which cell is updated, as in a histogram, it is given values that repeat:
/// only those show a missing atomic. Bytes may have any value, so the bins must hold them all.
/// Returns whether there is such an input.
bool makeIndicesCollide(Experiment& experiment, const GridFit& grid, Measures& measures,
                        StepAllowance& allowance) {
    if (std::ranges::none_of(measures.buffers, &BufferMeasures::updated)) return false;
    bool hasIndices = false;
    for (Parameter& input : experiment.parameters) {
        if (!input.isPointer() || input.output || input.type.isFloat()) continue;
        const Fill before = input.fill;
        const bool isText = input.type.bytes == 1;
        input.fill = {.kind = Fill::Kind::List, .list = {3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 0, 7}};
        if (isText) input.fill.list = {255, 'z', 'a', 127, 0, 'y', 'Z', '9'};
        const Measures with = measure(experiment, grid, allowance);
        bool steers = false;
        for (std::size_t i = 0; i < with.buffers.size() && !with.halted; ++i)
            steers = steers ||
                     (with.buffers[i].updated && with.buffers[i].end != measures.buffers[i].end);
        if (!steers) {
            input.fill = before;
            continue;
        }
        measures = with;
        hasIndices = true;
        constexpr std::string_view text = "zebras and quick foxes jump away";
        if (isText) input.fill.list.assign(text.begin(), text.end());
    }
    return hasIndices;
}

}  // namespace

std::optional<MemoryFit> fitMemory(Experiment& experiment, const GridFit& grid,
                                   StepAllowance& allowance) {
    Measures measures = measure(experiment, grid, allowance);
    if (measures.halted) return std::nullopt;
    const auto isUntouched = [](const BufferMeasures& buffer) { return buffer.end[0] == 0; };
    // An output that nothing touches may be waiting for input in a certain range.
    for (BufferMeasures& buffer : measures.buffers)
        buffer.updated = buffer.updated || isUntouched(buffer);
    const bool hasBins = makeIndicesCollide(experiment, grid, measures, allowance);

    MemoryFit fit{.overrunsSharedArray = measures.overrunsSharedArray, .hasBins = hasBins};
    if (std::ranges::max(measures.sharedBytes) > 0)
        fit.sharedBytes = sharedBytesOf(experiment, measures.sharedBytes);
    for (const Parameter& parameter : experiment.parameters) {
        if (!parameter.isPointer()) continue;
        const BufferMeasures& buffer = measures.buffers.at(fit.shapes.size());
        ShapeFit& shape = fit.shapes.emplace_back();
        if (std::ranges::min(buffer.end) == 0 ||
            isPlacedByCounter(experiment, grid, parameter, buffer))
            continue;
        const auto factors =
            factorsOfShape(experiment, grid, parameter, std::ranges::max(buffer.begin) == 0);
        auto cells = exactProduct(factors, buffer.end);
        if (!cells) cells = nearestProduct(factors, buffer.end);
        if (!cells) return std::nullopt;
        const bool mayBeBins =
            buffer.updated && std::ranges::all_of(cells->factors, [](const Factor& factor) {
                return factor.size.empty();
            });
        shape = {splitIntoAxes(experiment, *cells, buffer), !covers(*cells, buffer.end),
                 !mayBeBins && buffer.cellsTouched < 0.66 * cells->at(0)};
    }
    return fit;
}

}  // namespace gridlens::inference
