#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/model/buffer.h"
#include "app/model/launch_expression.h"

namespace gridlens {

constexpr const char* allCells = "width * height * depth";

/// Where a value goes among a kernel's arguments. A struct that is passed by value is listed field
/// by field, and needs at least one even if it is empty.
struct ArgumentPlace {
    int parameter = 0;        ///< Its number in the kernel's signature.
    std::int64_t offset = 0;  ///< Bytes into that parameter.
};

/// How one of a kernel's parameters gets its value. The expressions are those of
/// formats/expression.h.
struct Parameter {
    std::string name;
    ScalarType type;
    std::vector<std::string> shape;  ///< A pointer's extent on each axis. Empty for a scalar.
    std::string value;               ///< A scalar's value.
    Fill fill;
    bool output = false;
    bool echo = false;  ///< `run` prints this input before the kernel's own lines.
    /// With none, it is the whole of the parameter after the one before it in the list.
    std::optional<ArgumentPlace> place;
    /// What a program passed: a scalar's bits, or a pointer's offset in bytes into `memory`.
    std::optional<std::uint64_t> bits;
    int memory = -1;  ///< For a pointer that a program passed, its place in Kernel::memory.

    bool isPointer() const { return !shape.empty() || memory >= 0; }
};

/// The blocks that a kernel is written for, within CUDA's own limits.
struct BlockRule {
    std::optional<Dim3> largest;
    bool square = false;
    std::int64_t powerOfTwoFrom = 0;  ///< If not 0, one row of a power of two, at least this long.
    bool fixed = false;               ///< Only LaunchRecipe::block.
};

/// What the search for a launch found.
struct LaunchGuess {
    enum class Outcome : std::uint8_t {
        Sound,
        NeedsRoundSize,  ///< Sound, but at `failingSize` it has an error.
        HasErrors,       ///< The kernel's accesses fit this launch, and yet it has an error.
        NotFound,        ///< Nothing that was tried fits the kernel's accesses.
    };

    Outcome outcome = Outcome::Sound;
    Dim3 failingSize;
    bool blockIsFromFile = false;    ///< A launch in the source file gives it, so it is no guess.
    bool usesEveryMatrix = false;    ///< False for a kernel that is only half written.
    bool hasGuessedNumbers = false;  ///< It is a template, and the file does not give its numbers.
    bool isKept = false;             ///< It was inferred for an earlier edit of the kernel.

    bool isSound() const { return outcome <= Outcome::NeedsRoundSize; }
};

/// How to launch a kernel at any size. It comes from a manifest, from the kernel's own code, or
/// from a launch that a program made.
struct LaunchRecipe {
    std::vector<Parameter> parameters;
    int axes = 2;                        ///< How many of x, y and z it is written for.
    std::optional<Dim3> size;            ///< None for a kernel that has only a grid and a block.
    std::optional<Dim3Expression> grid;  ///< If it has a `cover` too, that serves a typed size.
    Dim3 block;
    std::vector<std::string> cover;  ///< The threads that it needs on each axis.
    std::int64_t vectorWidth = 1;    ///< The width must be a multiple of this.
    BlockRule blockRule;
    CountExpression sharedBytes = 0;  ///< Dynamic shared memory for each block.

    Dim3 timingBlock;
    std::vector<Dim3> timingSizes;  ///< Empty for a kernel that is not worth timing.

    /// Made from the parameters' names alone, so inference may replace it.
    bool isProvisional = false;
    std::optional<LaunchGuess> guess;  ///< Nothing unless GridLens inferred the launch.
};

}  // namespace gridlens
