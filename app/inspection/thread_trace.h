#pragma once

#include "app/inspection/recording.h"
#include "app/source/source_text.h"

namespace gridlens {

/// A source variable that holds one number. A struct gives one for each member, named as in "v.x".
struct TracedVariable {
    std::string name;
    ScalarType type;
    const ptx::SourceVariable* source = nullptr;
    std::int64_t offset = 0;
};

struct TracedFunction {
    std::string name;
    std::vector<TracedVariable> variables;
    std::optional<ScalarType> resultType;
};

/// One for each of a function's variables. Nothing while it has no value.
using Values = std::vector<std::optional<std::uint64_t>>;

/// One visit of the thread to a group of lines.
struct ThreadStep {
    int function = 0;
    int group = 0;
    int firstInstruction = 0;
    int lastInstruction = 0;
    int nextLine = 0;         ///< Where it went on in the same function, or 0 if it left.
    bool atLoopHead = false;  ///< It began where a loop comes back to.
    int event = 0;            ///< How many of the block's events came before it.
    Values before;
    Values after;
    std::optional<std::uint64_t> returned;
};

/// A cell that the thread read or wrote.
struct ThreadAccess {
    MatrixCell cell;  ///< Outside the matrix if it was refused.
    sim::AccessKind kind = sim::AccessKind::Read;
    bool refused = false;
    int step = 0;
    int event = 0;
    std::uint64_t bits = 0;
};

/// What one thread did, statement by statement, with the recording of its whole block.
struct ThreadTrace {
    static constexpr std::size_t mostSteps = 100'000;

    PreparedLaunchPtr prepared;
    ThreadNumber thread{};
    SourceText source;
    std::vector<TracedFunction> functions;  ///< In the order of Program::functions.
    std::vector<ThreadStep> steps;
    std::vector<ThreadAccess> accesses;
    std::string printed;
    bool truncated = false;
    Recording recording;

    int lastStep() const { return static_cast<int>(steps.size()) - 1; }
    /// Of the accesses that `wanted` accepts, the first write, or else the first read, or null.
    const ThreadAccess* firstAccess(const std::function<bool(const ThreadAccess&)>& wanted) const;
    /// Its first access to that cell, a write before a read. Null if it has none.
    const ThreadAccess* accessTo(MatrixCell cell) const;
    /// The access that best says what the thread is for: its first write to a buffer, or else its
    /// first read of one.
    const ThreadAccess* mainAccess() const;
    /// The last step that had begun by the time of one of the block's events, or -1.
    int stepAtEvent(int event) const;
};

using ThreadTracePtr = std::shared_ptr<const ThreadTrace>;

/// Runs the thread's block on a debug form, and follows the thread through it.
ThreadTrace follow(const PreparedLaunchPtr& prepared, ThreadNumber thread,
                   const Progress& progress = {});

}  // namespace gridlens
