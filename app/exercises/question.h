#pragma once

#include "app/mapping/cell_accesses.h"

namespace gridlens::exercises {

enum class QuestionKind : std::uint8_t { CellOfThread, ThreadOfCell, CoveringGrid };

/// As the progress file has them.
inline constexpr auto questionKindIds = std::to_array<std::string_view>({"cell", "thread", "grid"});

/// A question on a catalogue kernel. All that it knows of the answer comes from a run.
struct Question {
    QuestionKind kind = QuestionKind::CellOfThread;
    Scene scene;  ///< To show while it is open. If the grid is asked for, it has one block.
    Message asked;
    ThreadNumber thread = ThreadNumber::None;  ///< The one that is given, if one is.
    std::optional<MatrixCell> cell;            ///< Likewise.

    PreparedLaunchPtr prepared;  ///< The run. If the grid is asked for, it has blocks to spare.
    int output = 0;
    std::vector<CellAccess> writes;

    const Matrix& matrix() const { return prepared->matrices()[output]; }
};

/// The same arguments give the same question. The more a learner has had right, the more kernels it
/// draws from.
Question makeQuestion(QuestionKind kind, std::uint64_t seed, std::int64_t rightSoFar,
                      const Progress& progress = {});

}  // namespace gridlens::exercises
