#pragma once

#include "app/exercises/question.h"

namespace gridlens::exercises {

/// An answer, marked.
struct Marking {
    bool isRight = false;
    std::vector<Message> description;  ///< The right answer, and what is wrong with another.
    std::vector<std::string> working;  ///< The kernel's statements with the thread's numbers.
    Scene scene;                       ///< To show, with `thread` and `cell` selected.
    ThreadNumber thread = ThreadNumber::None;
    std::optional<MatrixCell> cell;
};

// Each throws a Failure for an answer that is not even a possible one.

/// An empty `answer` means that the thread writes no cell.
Marking markCell(const Question& question, std::optional<Cell> answer);
Marking markThread(const Question& question, ThreadIndex thread, BlockIndex block);
Marking markGrid(const Question& question, Dim3 answer);

}  // namespace gridlens::exercises
