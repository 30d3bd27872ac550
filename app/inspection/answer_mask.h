#pragma once

#include "app/inspection/evaluated_statements.h"

namespace gridlens {

/// How much of the answer is hidden while a class or a learner predicts it. A number above 0 says
/// how many of the thread's indices are revealed so far.
enum class AnswerMask : std::int8_t { None = -1, All = 0 };

/// Under a mask only the statements that compute the thread's indices stay, and those that are not
/// revealed yet have "?" for a result.
std::vector<EvaluatedStatement> applyMask(AnswerMask mask,
                                          std::vector<EvaluatedStatement> statements);

/// The mask with one more of the thread's indices revealed, or None after the last.
AnswerMask revealNext(AnswerMask mask, const ThreadTrace* trace);

}  // namespace gridlens
