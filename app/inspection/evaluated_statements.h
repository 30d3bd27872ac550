#pragma once

#include "app/inspection/thread_trace.h"

namespace gridlens {

/// A statement with the thread's numbers filled in. The result comes from the run.
struct EvaluatedStatement {
    int line = 0;
    std::string function;  ///< Empty in the kernel itself.
    std::string source;    ///< "ix = threadIdx.x + blockIdx.x*blockDim.x"
    std::string filled;    ///< "ix = 1 + 1*4 = 5"
    std::string result;    ///< "5"
    int visits = 1;        ///< For a loop's condition, how often its body ran in all.
    bool isLoop = false;
};

/// The statements as the thread last ran them by the end of step `upTo`, in the order that it first
/// reached them. With `lookAhead`, lines that it reaches only later are given as at that visit.
std::vector<EvaluatedStatement> evaluatedStatements(const ThreadTrace& trace, int upTo,
                                                    bool lookAhead);

}  // namespace gridlens
