#include "app/inference/fitted_recipe.h"

#include <algorithm>
#include <numeric>

#include "app/compiler/binding.h"
#include "app/inference/block_choices.h"

namespace gridlens::inference {
namespace {

constexpr std::array<const char*, 3> sideNames{"width", "height", "depth"};

/// The sizes in a shape, those of its columns first.
std::vector<std::string> sizesIn(const ShapeFit& shape) {
    std::vector<std::string> sizes;
    for (const Product& axis : shape.axes) {
        for (const Factor& factor : axis.factors) {
            if (!factor.size.empty() && std::ranges::count(sizes, factor.size) == 0)
                sizes.push_back(factor.size);
        }
    }
    return sizes;
}

class RecipeWriter {
public:
    RecipeWriter(const Experiment& experiment, const GridFit& grid, const MemoryFit& memory)
        : experiment_(experiment),
          grid_(grid),
          memory_(memory),
          recipe_{.parameters = experiment.parameters, .block = experiment.block} {
        for (Parameter& parameter : recipe_.parameters) {
            if (parameter.isPointer()) pointers_.push_back(&parameter);
        }
        chooseMainShape();
        assignSides();
    }

    FittedRecipe write() {
        writeScalars();
        writeShapes();
        std::vector<std::string> grid;
        auto namesInGrid = names_;
        if (isLine_ && experiment_.roleOf(sides_[0]) != nullptr) namesInGrid.erase(sides_[0]);
        for (const GridAxis& axis : grid_.axes) grid.push_back(withNames(axis.text(), namesInGrid));
        while (grid.size() > 1 && grid.back() == "1") grid.pop_back();
        recipe_.grid = Dim3Expression(grid);
        recipe_.sharedBytes = CountExpression(withNames(memory_.sharedBytes.text(), names_));

        recipe_.guess.emplace();
        FittedRecipe fitted;
        std::ranges::count(sides_, "") == 3 ? chooseFixedSize(fitted) : chooseSizes(fitted);
        fitted.recipe = recipe_;
        return fitted;
    }

private:
    /// Size is the shape of the matrix that follows the most sizes; of several, of an output.
    void chooseMainShape() {
        std::tuple<std::size_t, bool, bool, double> best{};
        for (std::size_t i = 0; i < pointers_.size(); ++i) {
            const ShapeFit& shape = memory_.shapes[i];
            if (shape.axes.empty()) continue;
            const double cells =
                shape.axes[0].at(0) * (shape.axes.size() > 1 ? shape.axes[1].at(0) : 1);
            const std::tuple rank{sizesIn(shape).size(), cells > 1, pointers_[i]->output, cells};
            if (rank <= best) continue;
            best = rank;
            main_ = shape;
        }
    }

    /// Says which size follows which of Size's fields.
    void assignSides() {
        std::vector<std::string> sizes = sizesIn(main_);
        for (const ShapeFit& shape : memory_.shapes)
            std::ranges::copy(sizesIn(shape), std::back_inserter(sizes));
        for (const GridAxis& axis : grid_.axes)
            std::ranges::copy(sizesIn({{axis.length}}), std::back_inserter(sizes));
        for (const ScalarRole& role : experiment_.roles) {
            const auto side = std::ranges::find(sideNames, role.expression) - sideNames.begin();
            if (role.kind == ScalarRole::Kind::Size && side < 3) sides_.at(side) = role.name;
        }
        for (const std::string& size : sizes) {
            if (std::ranges::count(sides_, size) + std::ranges::count(innerSizes_, size) > 0)
                continue;
            const auto side = std::ranges::find(sides_, "") - sides_.begin();
            const bool hasSlices =
                std::ranges::count(sizesIn(main_), size) > 0 || experiment_.roleOf(size) == nullptr;
            (side < (hasSlices ? 3 : 2) ? sides_.at(side) : innerSizes_.emplace_back()) = size;
        }

        const bool hasRows = std::ranges::any_of(
            memory_.shapes, [](const ShapeFit& shape) { return shape.axes.size() > 1; });
        recipe_.axes = !sides_[2].empty() ? 3 : hasRows || !sides_[1].empty() ? 2 : 1;
        for (int side = 0; side < 3; ++side) {
            const ScalarRole* role = experiment_.roleOf(sides_[side]);
            // A parameter that is known by its name can be changed without changing the matrices.
            if (role == nullptr || !role->expression.empty())
                names_[sides_[side]] = sideNames.at(side);
        }
        const ScalarRole* count = experiment_.roleOf(sides_[0]);
        isLine_ = recipe_.axes == 1 && (count == nullptr || valueNamed(count->name) == allCells);
        if (isLine_) names_[sides_[0]] = allCells;
    }

    void writeScalars() {
        // The inner size of a product differs from both sides, and equals them in a square.
        const bool hasLargeTiles = unitOf(0) > 32;
        const std::string inner = hasLargeTiles ? "height / 2" : "(width + height) / 2";
        std::map<std::string, std::string> values;
        for (const ScalarRole& role : experiment_.roles) {
            const auto side = std::ranges::find(sides_, role.name) - sides_.begin();
            const auto place = std::ranges::find(innerSizes_, role.name) - innerSizes_.begin();
            values[role.name] =
                role.kind == ScalarRole::Kind::Derived   ? role.expression
                : role.kind == ScalarRole::Kind::Setting ? std::to_string(role.value)
                : side < 3                               ? (isLine_ ? allCells : sideNames.at(side))
                : role.perThread > 0 ? Product{{experiment_.blockDim(0)}, role.perThread}.text()
                : place < std::ssize(innerSizes_)   ? (place == 0 ? inner : "height")
                : valueNamed(role.name) == allCells ? allCells
                                                    : "1";
        }
        for (Parameter& parameter : recipe_.parameters) {
            if (parameter.isPointer()) continue;
            parameter.value = values.at(parameter.name);
            if (experiment_.roleOf(parameter.name)->kind != ScalarRole::Kind::Derived) continue;
            // It may name a parameter that comes after it, and so has no value yet.
            for (int round = 0; round < 2; ++round)
                parameter.value = withNames(parameter.value, values);
        }
    }

    void writeShapes() {
        for (std::size_t i = 0; i < pointers_.size(); ++i) {
            const ShapeFit& shape = memory_.shapes[i].axes.empty() ? main_ : memory_.shapes[i];
            if (shape.axes.empty()) continue;
            std::vector<std::string>& axes = pointers_[i]->shape;
            axes.clear();
            for (const Product& axis : shape.axes) axes.push_back(withNames(axis.text(), names_));
            if (axes == std::vector<std::string>{allCells})
                axes.assign(sideNames.begin(), sideNames.end());
            if (axes.size() == 2 && axes[1] == axes[0] + " * " + axes[0])
                axes.assign(3, std::string(axes[0]));
            if (axes.size() == 2 && (axes[1] == "height * depth" || axes[1] == "depth * height"))
                axes = {axes[0], "height", "depth"};
        }
    }

    /// No parameter says how large the matrices are. Those that are like the main one follow Size.
    void chooseFixedSize(FittedRecipe& fitted) {
        Dim3 size;
        std::vector<std::string> shape;
        for (const Product& axis : main_.axes) {
            size[static_cast<int>(shape.size())] = static_cast<std::int64_t>(axis.at(0));
            shape.push_back(axis.text());
        }
        if (main_.axes.empty()) size = experiment_.block;
        const bool isBlock = size == experiment_.block;
        const bool isConstant = std::ranges::all_of(
            main_.axes, [](const Product& axis) { return axis.factors.empty(); });
        fitted.roundSizes = recipe_.timingSizes = {size};
        recipe_.timingBlock = recipe_.block;
        if (!isBlock && !isConstant) return;
        recipe_.size = size;
        recipe_.cover = experiment_.facts.kernel->recipe.cover;
        for (Parameter* pointer : pointers_) {
            if (pointer->shape == shape) pointer->shape.assign(sideNames.begin(), sideNames.end());
        }
    }

    /// The cells along a side that one block takes.
    std::int64_t unitOf(int side) const {
        for (const GridAxis& axis : grid_.axes) {
            if (axis.length.hasFactor(sides_.at(side)) && axis.length.factors.size() == 1)
                return static_cast<std::int64_t>(axis.perBlock.at(0));
        }
        return side == 0 ? experiment_.block.x : 1;
    }

    /// A size with `lengthOf(side, unit)` on each side, unless the block fixes that side.
    template <class Length>
    Dim3 sizeBy(Length lengthOf) const {
        Dim3 size;
        for (int side = 0; side < recipe_.axes; ++side) {
            const ScalarRole* role = experiment_.roleOf(sides_.at(side));
            size[side] = role != nullptr && role->perThread > 0
                             ? role->perThread * experiment_.block.x
                         : sides_.at(side).empty() ? size.x
                                                   : lengthOf(side, unitOf(side));
        }
        return size;
    }

    void chooseSizes(FittedRecipe& fitted) {
        const Dim3 usual = std::array{Dim3{32}, Dim3{8, 6}, Dim3{8, 6, 4}}.at(recipe_.axes - 1);
        const bool isSmall = unitOf(0) * 2 <= usual.x && unitOf(1) <= 3 && unitOf(2) <= 2;
        if (isSmall) fitted.usualSize = sizeBy([&](int side, std::int64_t) { return usual[side]; });

        const auto ragged = [&](int longest) {
            return sizeBy([&](int side, std::int64_t unit) {
                if (unit <= 2) return std::int64_t{side == longest ? 11 : 7 - 2 * (side / 2)};
                return (side == longest ? 2 : 1) * unit + (unit / 2 | 1);
            });
        };
        fitted.raggedSizes = {ragged(0)};
        if (ragged(1) != ragged(0) && !sides_[1].empty()) fitted.raggedSizes.push_back(ragged(1));

        const auto round = [&](std::int64_t least) {
            return sizeBy([&](int side, std::int64_t unit) {
                if (unit == 1 && least < experiment_.unit && side > 0) return usual[side];
                const std::int64_t blocks = side > 0 || recipe_.axes == 1 ? 2 : unit > 32 ? 3 : 4;
                return blocks * std::lcm(unit, least);
            });
        };
        fitted.roundSizes = {round(1), round(4), round(experiment_.unit)};
        fitted.roundSizes.erase(std::ranges::unique(fitted.roundSizes).begin(),
                                fitted.roundSizes.end());
        recipe_.size = fitted.roundSizes.front();
        chooseTiming();
    }

    /// Sizes from a few blocks up, and a block that suits a GPU if the kernel can take any.
    void chooseTiming() {
        const KernelFacts& facts = experiment_.facts;
        recipe_.timingBlock = recipe_.block;
        if (experiment_.hasTwoBlocks && !experiment_.isTiedToBlock() && facts.readsThreadIdx[0] &&
            grid_.at(0).count() > 1) {
            const Dim3 usual = facts.readsThreadIdx[2]   ? Dim3{8, 8, 4}
                               : facts.readsThreadIdx[1] ? Dim3{16, 16}
                                                         : Dim3{256};
            const Dim3 block = blockInFile(facts).value_or(usual);
            if (facts.launchBound == 0 || block.count() <= facts.launchBound)
                recipe_.timingBlock = block;
        }
        for (std::int64_t side = 32; side <= (recipe_.axes == 3 ? 256 : 2048); side *= 2) {
            const Dim3 size =
                sizeBy([&](int, std::int64_t) { return recipe_.axes == 1 ? side * side : side; });
            const std::int64_t least =
                recipe_.axes == 1 ? experiment_.unit : experiment_.unit * (unitOf(0) > 32 ? 2 : 1);
            if ((recipe_.axes == 1 ? size.x : side) >= least &&
                std::ranges::count(recipe_.timingSizes, size) == 0)
                recipe_.timingSizes.push_back(size);
        }
        if (grid_.at(0).count() == 1 || recipe_.timingSizes.empty())
            recipe_.timingSizes = {*recipe_.size};
    }

    const Experiment& experiment_;
    const GridFit& grid_;
    const MemoryFit& memory_;
    LaunchRecipe recipe_;
    std::vector<Parameter*> pointers_;
    ShapeFit main_;
    std::array<std::string, 3> sides_;     ///< The size that follows each of Size's fields.
    std::vector<std::string> innerSizes_;  ///< The others, such as the K of a product.
    std::map<std::string, std::string> names_;
    bool isLine_ = false;  ///< Its one size counts all of the cells.
};

}  // namespace

FittedRecipe recipeFrom(const Experiment& experiment, const GridFit& grid,
                        const MemoryFit& memory) {
    return RecipeWriter(experiment, grid, memory).write();
}

}  // namespace gridlens::inference
