#include "app/inference/host_skeleton.h"

#include <algorithm>

#include "app/compiler/declared_kernels.h"
#include "app/source/host_function.h"

namespace gridlens {
namespace {

/// A matrix's columns and rows in C, from the kernel's own parameters. Empty if they do not say.
std::vector<std::string> extentsInC(const LaunchRecipe& recipe, const Parameter& matrix) {
    std::map<std::string, std::string> names;
    for (const Parameter& parameter : recipe.parameters) {
        if (!parameter.isPointer())
            names.emplace(parameter.value == allCells ? "width" : parameter.value, parameter.name);
    }
    for (const Parameter& parameter : recipe.parameters) names[parameter.name] = parameter.name;
    std::vector<std::string> extents;
    for (const std::string& axis : matrix.shape) {
        if (!extents.empty() && axis == (extents.size() == 1 ? "height" : "depth") &&
            std::ssize(extents) >= recipe.axes)
            break;
        for (const ExpressionToken& token : parseExpression(axis)) {
            if (token.isName() ? !names.contains(std::string(token.text))
                               : token.operation == Operator::DivideUp)
                return {};
        }
        extents.push_back(withNames(axis, names));
    }
    return extents.size() > 2 || extents == std::vector<std::string>{"1"}
               ? std::vector<std::string>()
               : extents;
}

std::string loopsOver(const LaunchRecipe& recipe, const Parameter& output) {
    const auto extents = extentsInC(recipe, output);
    if (extents.empty()) return {};
    if (extents.size() == 1)
        return "    for (int i = 0; i < " + extents[0] + "; ++i) {\n        // " + output.name +
               "[i] = ...;\n    }\n";
    const std::string row =
        extents[0].find_first_of("+-/") == std::string::npos ? extents[0] : "(" + extents[0] + ")";
    return "    for (int y = 0; y < " + extents[1] + "; ++y) {\n        for (int x = 0; x < " +
           extents[0] + "; ++x) {\n            // " + output.name + "[y * " + row +
           " + x] = ...;\n        }\n    }\n";
}

}  // namespace

std::string hostFunctionFor(const Kernel& kernel, const std::string& advice) {
    const auto& parameters = kernel.recipe.parameters;
    const auto output = std::ranges::find_if(parameters, &Parameter::output);
    const std::string loops = output == parameters.end() ? "" : loopsOver(kernel.recipe, *output);
    return hostFunctionSkeleton(kernel.source, kernelNameIn(kernel.title),
                                "    // " + advice + "\n" + loops);
}

}  // namespace gridlens
