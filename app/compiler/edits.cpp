#include "app/compiler/edits.h"

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

#include "app/compiler/declared_kernels.h"
#include "app/formats/expression.h"

namespace gridlens {
namespace {

bool hasParameter(const Kernel& kernel, const std::string& name) {
    return std::ranges::count(kernel.recipe.parameters, name, &Parameter::name) > 0;
}

/// The parameter of that name, or else the one in its place if that has a new name.
const Parameter* counterpartOf(const Kernel& original, std::size_t place, const Kernel& edited) {
    const Parameter& wanted = original.recipe.parameters[place];
    auto found = std::ranges::find(edited.recipe.parameters, wanted.name, &Parameter::name);
    if (found == edited.recipe.parameters.end()) {
        if (place >= edited.recipe.parameters.size()) return nullptr;
        found = edited.recipe.parameters.begin() + static_cast<std::ptrdiff_t>(place);
        if (hasParameter(original, found->name)) return nullptr;
    }
    const bool sameCells = found->type.bytes == wanted.type.bytes || !wanted.isPointer();
    const bool alike = found->isPointer() == wanted.isPointer() && sameCells &&
                       found->type.isFloat() == wanted.type.isFloat();
    return alike ? &*found : nullptr;
}

}  // namespace

bool resembles(std::string_view source, const Kernel& original) {
    const std::string name = declaredKernels(original.source).at(0).name;
    if (std::ranges::count(declaredKernels(source), name, &DeclaredKernel::name) > 0) return true;
    int keptLessLost = 0;
    std::istringstream lines(original.source);
    for (std::string line; std::getline(lines >> std::ws, line);) {
        // Nearly every kernel has the lines that work out a thread's place.
        if (line.size() < 10 || line.find("threadIdx") != std::string::npos) continue;
        keptLessLost += source.find(line) != std::string_view::npos ? 1 : -1;
    }
    return keptLessLost > 0;
}

std::optional<Kernel> asEditOf(const Kernel& original, const Kernel& edited) {
    Kernel kernel = original;
    std::map<std::string, std::string> names;
    // The manifest's order stays, since the CPU version goes by it.
    for (std::size_t place = 0; place < kernel.recipe.parameters.size(); ++place) {
        const Parameter* now = counterpartOf(original, place, edited);
        if (now == nullptr) return std::nullopt;
        Parameter& parameter = kernel.recipe.parameters[place];
        names[std::exchange(parameter.name, now->name)] = now->name;
        parameter.place = now->place;
        if (!parameter.isPointer()) parameter.type = now->type;
    }
    for (Parameter& parameter : kernel.recipe.parameters) {
        for (std::string& extent : parameter.shape) extent = withNames(extent, names);
        parameter.value = withNames(parameter.value, names);
    }
    for (std::string& extent : kernel.recipe.cover) extent = withNames(extent, names);
    for (Parameter added : edited.recipe.parameters) {
        if (hasParameter(kernel, added.name)) continue;
        added.output = false;  // The CPU version knows nothing of it.
        kernel.recipe.parameters.push_back(added);
    }
    kernel.recipe.isProvisional = false;
    kernel.id += "-edited";
    kernel.source = edited.source;
    kernel.entry = edited.entry;
    kernel.debugPtx = edited.debugPtx;
    kernel.optimisedPtx = edited.optimisedPtx;
    kernel.prints = edited.prints;
    kernel.constants = edited.constants;
    kernel.resources = {};
    // These limits may be just what the edit lifts. If not, the checks show what goes wrong.
    kernel.recipe.blockRule = {};
    kernel.recipe.vectorWidth = 1;
    return kernel;
}

}  // namespace gridlens
