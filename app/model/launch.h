#pragma once

#include <functional>
#include <vector>

#include "app/model/scene.h"

namespace gridlens {

/// Kernels index with `int`.
constexpr std::int64_t maxCellsPerMatrix = 2'147'483'647;
/// A thread's number in the grid fits 32 bits, with one value to spare for "no thread".
constexpr std::int64_t maxThreadsPerLaunch = 4'294'967'295;

/// The value of one kernel parameter, or of one field of it.
struct Argument {
    std::string name;
    ScalarType type;
    int buffer = -1;         ///< For a pointer, its place in Launch::buffers.
    std::uint64_t bits = 0;  ///< A scalar's value, or a pointer's offset in bytes into its buffer.
    ArgumentPlace place;

    bool isPointer() const { return buffer >= 0; }
};

/// A scene with every default filled in, which a GPU would accept.
struct Launch {
    Scene scene;
    Dim3 size;
    Dim3 grid;
    Dim3 block;
    std::vector<Buffer> buffers;
    std::vector<Argument> arguments;
    /// Warp instructions that a block may run in the simulator. 0 leaves that to the simulator.
    std::int64_t stepBudget = 0;
    std::int64_t sharedBytes = 0;   ///< Dynamic shared memory for each block.
    std::vector<Buffer> constants;  ///< The kernel's, with the contents that the scene gives.

    const Kernel& kernel() const { return *scene.kernel; }
    std::int64_t threads() const { return saturatingProduct(grid.count(), block.count()); }
    std::int64_t bufferBytes() const;
    /// A built-in CPU version counts on the manifest's shapes.
    bool isComparable() const {
        return kernel().hostFunction || (kernel().cpu != nullptr && scene.shapes.empty());
    }
    /// Throws a Failure if there is none.
    const Buffer& bufferCalled(const std::string& name) const;
    bool hasPictures() const;
    /// The same scene at another size. Throws as resolve does.
    Launch atSize(Dim3 other) const;

    /// The same launch on seeded random inputs. The inputs on show are easy to add up by eye, which
    /// lets them hide mistakes. The user's own data stays, and so
    /// do integers that a kernel from a file may use as indices.
    Launch withRandomInputs() const;
};

/// The bytes of each of the kernel's parameters, up to the end of its last field.
std::vector<std::vector<std::byte>> packArguments(
    const Launch& launch, const std::function<std::uint64_t(int buffer)>& addressOf);

/// Throws a Failure that names the cause: Blame::Kernel for a launch that a GPU would refuse.
Launch resolve(const Scene& scene);

}  // namespace gridlens
