#pragma once

#include <QStringList>

#include "app/model/launch.h"

namespace gridlens {

/// What GridLens guessed of the launch of a kernel from a file, and what it left out of the file.
/// If it found no launch that fits, the first sentence says so and asks for all that is missing.
QStringList sentencesAboutGuess(const Scene& scene, const std::optional<Launch>& launch);

/// A parameter's shape without the axes that the kernel does not use.
Dim3Expression shapeToShow(const Kernel& kernel, const Parameter& parameter);

/// "3 * width by height = 24x6", or just the value if the expression says no more than that.
QString expressionText(const Dim3Expression& expression, const std::string& value);

}  // namespace gridlens
