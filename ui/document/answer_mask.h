#pragma once

#include "app/inspection/evaluated_statements.h"
#include "ui/document/document.h"

namespace gridlens {

/// The statements that a mask lets through. Those of the thread's place that it still covers are
/// given as in the source, with no result.
std::vector<EvaluatedStatement> seenThrough(AnswerMask answerMask,
                                            std::vector<EvaluatedStatement> statements);

/// With one more of the thread's indices on show. Once they all are, it is gone.
AnswerMask lifted(AnswerMask answerMask, const ThreadTrace* trace);

}  // namespace gridlens
