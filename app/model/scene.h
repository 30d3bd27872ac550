#pragma once

#include <map>
#include <optional>
#include <string>

#include "app/model/kernel.h"

namespace gridlens {

/// What the user chose. Whatever is left out takes the kernel's own default.
struct Scene {
    KernelPtr kernel;
    std::optional<Dim3> size;
    std::optional<Dim3> block;
    std::optional<Dim3Expression> grid;
    /// By parameter name: a number or an expression for a scalar, a fill or "@FILE" for a matrix.
    std::map<std::string, std::string> arguments;
    std::optional<CountExpression> sharedBytes;  ///< Dynamic shared memory for each block.
    /// By matrix name, in place of the shape that the kernel gives it.
    std::map<std::string, Dim3Expression> shapes;
    /// By matrix name: the contents of each file that `arguments` names.
    std::map<std::string, LoadedCellsPtr> files;

    bool operator==(const Scene&) const = default;
};

/// The same scene with all that GridLens guessed written out, so that it stays the same launch when
/// it is saved and opened again.
Scene withGuessesWrittenOut(Scene scene);

/// Sets what a parameter or a variable is given. An empty text takes back what was given.
void setArgument(Scene& scene, const std::string& name, const std::string& typed);

/// Of a guessed launch: if a number for this parameter gives one side of the size, that size.
std::optional<Dim3> sizeGivenBy(const Scene& scene, const std::string& name,
                                const std::string& typed);

/// The scene with a matrix filled from a file. Unless `keepsSize`, the size and the scalars change
/// so that the matrix has the file's shape. Throws a Failure if it cannot have.
Scene withFile(Scene scene, const std::string& matrix, const std::string& fileName,
               const LoadedCellsPtr& cells, bool keepsSize = false);

}  // namespace gridlens
