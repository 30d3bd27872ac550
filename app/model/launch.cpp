#include "app/model/launch.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "app/formats/expression.h"
#include "app/model/limits.h"

namespace gridlens {
namespace {

void define(Variables& variables, const std::string& name, Dim3 extent) {
    for (int axis = 0; axis < 3; ++axis) variables[name + "." + "xyz"[axis]] = extent[axis];
}

Dim3 evaluateAll(const std::vector<std::string>& expressions, const Variables& variables) {
    Dim3 extent;
    int axis = 0;
    for (const auto& expression : expressions) extent[axis++] = evaluate(expression, variables);
    return extent;
}

const std::string* givenValue(const Scene& scene, const Parameter& parameter) {
    const auto found = scene.arguments.find(parameter.name);
    return found == scene.arguments.end() ? nullptr : &found->second;
}

void requireKnownArguments(const Scene& scene) {
    const auto& parameters = scene.kernel->recipe.parameters;
    for (const auto& [name, value] : scene.arguments) {
        if (std::ranges::find(parameters, name, &Parameter::name) != parameters.end()) continue;
        if (parameters.empty()) throw Failure(message("scene.no-parameters", scene.kernel->id));
        std::string known;
        for (const auto& parameter : parameters) {
            known += (known.empty() ? "" : ", ") + parameter.name;
        }
        throw Failure(message("scene.unknown-argument", scene.kernel->id, name, known));
    }
}

void requireKnownShapes(const Launch& launch) {
    for (const auto& [name, shape] : launch.scene.shapes) {
        if (std::ranges::count(launch.buffers, name, &Buffer::name) == 0)
            throw Failure(message("scene.unknown-matrix", launch.kernel().id, name));
    }
}

void requireUsableSize(const Kernel& kernel, Dim3 size) {
    if (!kernel.memory.empty() && size != kernel.recipe.size.value_or(Dim3{}))
        throw Failure(
            message("scene.recorded-size", kernel.id, kernel.recipe.size.value_or(Dim3{})));
    if (size.count() > maxCellsPerMatrix) {
        throw Failure(message("scene.too-many-cells", size, maxCellsPerMatrix));
    }
    if (kernel.recipe.axes == 2 && size.z > 1)
        throw Failure(message("scene.flat-kernel", kernel.id, size));
    if (size.x % kernel.recipe.vectorWidth != 0) {
        const auto wider =
            divideRoundingUp(size.x, kernel.recipe.vectorWidth) * kernel.recipe.vectorWidth;
        throw Failure(
            message("scene.vector-width", kernel.id, kernel.recipe.vectorWidth, size.x, wider));
    }
}

void requireUsableBlock(const Kernel& kernel, Dim3 block) {
    const auto& [largest, square, powerOfTwoFrom, fixed] = kernel.recipe.blockRule;
    if (fixed && block != kernel.recipe.block)
        throw Failure(message("scene.block-fixed", kernel.id, kernel.recipe.block, block));
    if (largest && !largest->contains(ThreadIndex{block.x - 1, block.y - 1, block.z - 1}))
        throw Failure(message("scene.block-too-large", kernel.id, *largest, block));
    if (square && block.x != block.y)
        throw Failure(message("scene.block-not-square", kernel.id, block, Dim3{block.x, block.x}));
    const auto threads = static_cast<std::uint64_t>(std::max(block.count(), powerOfTwoFrom));
    const Dim3 row{static_cast<std::int64_t>(std::bit_ceil(threads))};
    if (powerOfTwoFrom > 0 && block != row) {
        throw Failure(
            message("scene.block-not-power-of-two", kernel.id, powerOfTwoFrom, block, row));
    }
}

Dim3 chooseGrid(const Launch& launch, const Variables& variables) {
    const Kernel& kernel = launch.kernel();
    if (launch.scene.grid) return *launch.scene.grid;
    if (kernel.recipe.grid && !launch.scene.size) return *kernel.recipe.grid;
    Dim3 grid = evaluateAll(kernel.recipe.cover, variables);
    if (grid.count() == 0) throw Failure(message("scene.too-small", kernel.id, launch.size));
    for (int axis = 0; axis < 3; ++axis) {
        grid[axis] = divideRoundingUp(grid[axis], launch.block[axis]);
    }
    return grid;
}

std::uint64_t scalarBits(const Scene& scene, const Parameter& parameter,
                         const Variables& variables) {
    const auto* given = givenValue(scene, parameter);
    if (given == nullptr) {
        if (parameter.bits) return *parameter.bits;
        if (parameter.value.empty()) throw Failure(message("scene.unbound", parameter.name));
        return parameter.type.bitsOf(static_cast<double>(evaluate(parameter.value, variables)));
    }
    if (const auto bits = parameter.type.parse(*given)) return *bits;
    if (*given == "width" || *given == "height" || *given == "depth")
        return parameter.type.bitsOf(static_cast<double>(evaluate(*given, variables)));
    throw Failure(message("scene.bad-number", parameter.name, parameter.type.name(), *given));
}

/// A program's allocation can be given other rows, but no other size.
void reshape(const Scene& scene, Buffer& buffer) {
    const auto given = scene.shapes.find(buffer.name);
    if (given == scene.shapes.end()) return;
    if (buffer.recorded && given->second.count() != buffer.cells()) {
        throw Failure(message("scene.recorded-shape", buffer.name, buffer.cells(), given->second,
                              given->second.count()));
    }
    buffer.shape = given->second;
}

void addBuffer(Launch& launch, Buffer given) {
    Buffer& buffer = launch.buffers.emplace_back(std::move(given));
    buffer.fill.seed = launch.buffers.size();
    reshape(launch.scene, buffer);
    if (std::min({buffer.shape.x, buffer.shape.y, buffer.shape.z}) < 1) {
        throw Failure(message("scene.empty-matrix", buffer.name, buffer.shape));
    }
    if (buffer.cells() > maxCellsPerMatrix) {
        throw Failure(message("scene.too-many-cells", buffer.shape, maxCellsPerMatrix));
    }
}

void refill(const Scene& scene, const Parameter& parameter, Buffer& buffer) {
    const auto* given = givenValue(scene, parameter);
    if (given == nullptr) return;
    auto fill = parseFill(*given);
    if (!fill) throw Failure(message("scene.bad-fill", parameter.name, *given));
    fill->seed = buffer.fill.seed;
    buffer.fill = *fill;
    if (buffer.recorded) buffer.recorded->stored = nullptr;
}

/// Scalars first, since a matrix's shape may name one.
void bindParameters(Launch& launch, Variables& variables) {
    const auto& parameters = launch.kernel().recipe.parameters;
    for (const auto& parameter : parameters) {
        const int next = launch.arguments.empty() ? 0 : launch.arguments.back().place.parameter + 1;
        Argument& argument =
            launch.arguments.emplace_back(Argument{parameter.name, parameter.type});
        argument.place = parameter.place.value_or(ArgumentPlace{next});
        if (parameter.isPointer()) continue;
        argument.bits = scalarBits(launch.scene, parameter, variables);
        if (!argument.type.isFloat()) {
            variables.emplace(argument.name,
                              static_cast<std::int64_t>(argument.type.valueOf(argument.bits)));
        }
    }
    for (const Buffer& buffer : launch.kernel().memory) addBuffer(launch, buffer);
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const Parameter& parameter = parameters[i];
        if (!parameter.isPointer()) continue;
        Argument& argument = launch.arguments[i];
        argument.buffer = parameter.memory;
        argument.bits = parameter.bits.value_or(0);
        if (parameter.memory < 0) {
            argument.buffer = static_cast<int>(launch.buffers.size());
            addBuffer(launch,
                      {parameter.name, parameter.type, evaluateAll(parameter.shape, variables),
                       parameter.fill, parameter.output});
        }
        refill(launch.scene, parameter, launch.buffers.at(argument.buffer));
    }
}

}  // namespace

std::int64_t Launch::bufferBytes() const {
    std::int64_t total = 0;
    for (const auto& buffer : buffers) total += buffer.bytes();
    return total;
}

Launch Launch::withRandomInputs() const {
    Launch launch = *this;
    for (auto& buffer : launch.buffers) {
        if (!buffer.output && !buffer.recorded) buffer.fill.kind = Fill::Kind::Random;
    }
    return launch;
}

std::vector<std::vector<std::byte>> packArguments(
    const Launch& launch, const std::function<std::uint64_t(int)>& addressOf) {
    std::vector<std::vector<std::byte>> packed;
    for (const Argument& argument : launch.arguments) {
        const auto [parameter, offset] = argument.place;
        const bool isPointer = argument.isPointer();
        const std::uint64_t bits = argument.bits + (isPointer ? addressOf(argument.buffer) : 0);
        const std::size_t length = isPointer ? sizeof bits : argument.type.bytes;
        packed.resize(std::max<std::size_t>(packed.size(), parameter + 1));
        std::vector<std::byte>& bytes = packed[parameter];
        bytes.resize(std::max<std::size_t>(bytes.size(), offset + length));
        std::memcpy(bytes.data() + offset, &bits, length);
    }
    return packed;
}

std::int64_t parseSharedBytes(const std::string& typed) {
    const auto bytes = ScalarType{ScalarType::Kind::Unsigned, 4}.parse(typed);
    if (!bytes) throw Failure(message("scene.bad-shared-bytes", typed));
    return static_cast<std::int64_t>(*bytes);
}

Launch resolve(const Scene& scene) {
    const Kernel& kernel = *scene.kernel;
    requireKnownArguments(scene);
    Launch launch{.scene = scene,
                  .size = scene.size.value_or(kernel.recipe.size.value_or(Dim3{})),
                  .block = scene.block.value_or(kernel.recipe.block)};
    requireUsableSize(kernel, launch.size);
    if (scene.sharedBytes < 0) throw Failure(message("scene.bad-shared-bytes", scene.sharedBytes));
    if (auto broken = brokenLimit({}, launch.block, scene.sharedBytes, kernel.mostSharedBytes))
        throw Failure::invalidLaunch(*broken);
    requireUsableBlock(kernel, launch.block);

    Variables variables{
        {"width", launch.size.x}, {"height", launch.size.y}, {"depth", launch.size.z}};
    define(variables, "blockDim", launch.block);
    launch.grid = chooseGrid(launch, variables);
    if (auto broken = brokenLimit(launch.grid, launch.block)) throw Failure::invalidLaunch(*broken);
    if (launch.threads() > maxThreadsPerLaunch) {
        throw Failure(
            message("scene.too-many-threads", launch.grid, launch.block, maxThreadsPerLaunch));
    }
    define(variables, "gridDim", launch.grid);
    bindParameters(launch, variables);
    requireKnownShapes(launch);
    return launch;
}

}  // namespace gridlens
