#pragma once

#include "app/model/dim3.h"
#include "app/sim/program.h"

namespace gridlens::sim {

union Register;
struct Window;

/// Ops that a path may run before others get a turn. A poll counts as many, so that a lane waiting
/// on a lock gives way soon, while an ordinary long loop keeps its lanes together.
constexpr std::int64_t turnLength = 1 << 21;
constexpr std::int64_t pollWeight = turnLength / 64;

/// All that native code sees of a warp.
struct NativeFrame {
    Warp* warp = nullptr;
    Register* registers = nullptr;
    const Op* ops = nullptr;
    Window* windows = nullptr;
    bool (*reportRows)(Warp& warp, const Op& op, std::uint64_t low, std::uint64_t high) = nullptr;
    const Register* threadIndices = nullptr;  ///< One for each axis.
    const BlockIndex* blockIndex = nullptr;
    std::int64_t steps = 0;  ///< In this turn.
    std::int64_t polls = 0;
    /// Those of turns that have ended, and are not yet counted. One ends where split lanes meet.
    std::int64_t earlierSteps = 0;
};

/// A FastCode that app/native has compiled. It runs the lanes from the start of a stretch, for as
/// long as they stay together, or split only for a plain `if`. It returns `stopAt`, or the op that
/// it leaves to the warp.
using NativeCode = int (*)(NativeFrame& frame, int at, Mask lanes, int stopAt);

}  // namespace gridlens::sim
