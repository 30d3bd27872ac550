#include "app/model/scene.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "app/model/launch.h"

namespace gridlens {
namespace {

constexpr auto sides = std::to_array<std::string_view>({"width", "height", "depth"});

/// Sets the one side or scalar that an axis is made of, so that the axis has that length.
void solveFor(Scene& scene, const std::string& axis, std::int64_t length) {
    const auto tokens = parseExpression(axis);
    if (std::ranges::count_if(tokens, &ExpressionToken::isName) != 1) return;
    std::string name(std::ranges::find_if(tokens, &ExpressionToken::isName)->text);
    constexpr std::int64_t step = 840;  // It divides by every small number.
    const std::int64_t start = evaluate(axis, {{name, step}});
    const std::int64_t rise = evaluate(axis, {{name, 2 * step}}) - start;
    if (rise <= 0) return;
    const std::int64_t value = std::max<std::int64_t>(1, step + (length - start) * step / rise);

    const auto& parameters = scene.kernel->recipe.parameters;
    const auto scalar = std::ranges::find(parameters, name, &Parameter::name);
    const bool isScalar = scalar != parameters.end();

    const auto side =
        std::ranges::find(sides,
                          isScalar && !scene.arguments.contains(name) ? scalar->value : name) -
        sides.begin();
    // The K of a product may follow a side, though another scalar stands for that side.
    const bool sharesSide =
        isScalar && std::ranges::find(parameters, scalar->value, &Parameter::value) != scalar;
    if (side < 3 && !sharesSide && scene.size) {
        (*scene.size)[static_cast<int>(side)] = value;
    } else if (isScalar) {
        scene.arguments[name] = std::to_string(value);
    }
}

}  // namespace

void setArgument(Scene& scene, const std::string& name, const std::string& typed) {
    scene.files.erase(name);
    scene.arguments.erase(name);
    if (!typed.empty()) scene.arguments[name] = typed;
}

std::optional<Dim3> sizeGivenBy(const Scene& scene, const std::string& name,
                                const std::string& typed) {
    const LaunchRecipe& recipe = scene.kernel->recipe;
    const auto parameter = std::ranges::find(recipe.parameters, name, &Parameter::name);
    const auto number = int32.parse(typed);
    if (!recipe.guess || !recipe.size || parameter == recipe.parameters.end() || !number ||
        int32.valueOf(*number) < 1)
        return std::nullopt;
    const auto side = parameter->value == allCells && recipe.axes == 1
                          ? 0
                          : std::ranges::find(sides, parameter->value) - sides.begin();
    if (side == 3) return std::nullopt;
    Dim3 size = scene.size.value_or(*recipe.size);
    size[static_cast<int>(side)] = static_cast<std::int64_t>(*number);
    return size;
}

Scene withFile(Scene scene, const std::string& matrix, const std::string& fileName,
               const LoadedCellsPtr& cells, bool keepsSize) {
    scene.arguments[matrix] = "@" + fileName;
    scene.files[matrix] = cells;
    const LaunchRecipe& recipe = scene.kernel->recipe;
    // A kernel opens with a small block, which suits only a small matrix.
    constexpr std::int64_t manyCells = 4096;
    if (!scene.block && cells->shape.count() > manyCells && !recipe.timingSizes.empty())
        scene.block = recipe.timingBlock;
    const auto parameter = std::ranges::find(recipe.parameters, matrix, &Parameter::name);
    if (keepsSize || !recipe.size || parameter == recipe.parameters.end()) return scene;

    const Dim3 shape = cells->shape;
    Scene solved = scene;
    solved.size = scene.size.value_or(*recipe.size);
    const auto axes =
        scene.shapes.contains(matrix) ? scene.shapes.at(matrix).axes : parameter->shape;
    for (int axis = 0; axis < std::ssize(axes); ++axis)
        solveFor(solved, axes[axis], axes.size() == 1 ? shape.count() : shape[axis]);
    std::vector<Scene> choices;
    for (const Dim3 size : {shape, Dim3{shape.y, shape.x}, Dim3{shape.count()}})
        choices.emplace_back(scene).size = size;
    // A picture's row has several cells for each pixel, so it is not an axis's length.
    choices.insert(cells->channels > 0 ? choices.end() : choices.begin(), solved);
    if (scene.files.size() > 1) choices.insert(choices.begin(), scene);

    std::optional<Failure> firstFailure;
    for (const Scene& choice : choices) {
        try {
            resolve(choice);
            return choice;
        } catch (const Failure& failure) {
            if (!firstFailure) firstFailure = failure;
        }
    }
    throw Failure(firstFailure.value());
}

Scene withGuessesWrittenOut(Scene scene) {
    if (!scene.kernel || !scene.kernel->recipe.guess) return scene;
    const LaunchRecipe& recipe = scene.kernel->recipe;
    if (!scene.size) scene.size = recipe.size;
    if (!scene.block) scene.block = recipe.block;
    if (!scene.grid) scene.grid = recipe.grid;
    if (!scene.sharedBytes && recipe.sharedBytes != 0) scene.sharedBytes = recipe.sharedBytes;
    for (const Parameter& parameter : recipe.parameters) {
        if (parameter.isPointer()) {
            scene.shapes.emplace(parameter.name, Dim3Expression(parameter.shape));
        } else {
            scene.arguments.emplace(parameter.name, parameter.value);
        }
        if (parameter.fill.kind == Fill::Kind::List)
            scene.arguments.emplace(parameter.name,
                                    fmt::format("{{{}}}", fmt::join(parameter.fill.list, ", ")));
    }
    return scene;
}

}  // namespace gridlens
