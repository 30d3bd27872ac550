#include "ui/document/answer_mask.h"

#include <algorithm>

namespace gridlens {
namespace {

/// The assignments that come before the thread first touches memory: ix, iy and idx, as a rule.
std::vector<EvaluatedStatement> indexing(std::vector<EvaluatedStatement> statements) {
    const auto memory = std::ranges::find_if(statements, [](const EvaluatedStatement& evaluated) {
        return evaluated.isLoop || evaluated.source.find('[') != std::string::npos;
    });
    statements.erase(memory, statements.end());
    std::erase_if(statements, [](const EvaluatedStatement& evaluated) {
        return evaluated.source.find(" = ") == std::string::npos;
    });
    return statements;
}

}  // namespace

std::vector<EvaluatedStatement> seenThrough(AnswerMask answerMask,
                                            std::vector<EvaluatedStatement> statements) {
    if (answerMask == AnswerMask::None) return statements;
    statements = indexing(std::move(statements));
    for (auto at = static_cast<std::size_t>(answerMask); at < statements.size(); ++at) {
        statements[at].filled = statements[at].source + " = ?";
        statements[at].result.assign(1, '?');
    }
    return statements;
}

AnswerMask lifted(AnswerMask answerMask, const ThreadTrace* trace) {
    if (trace == nullptr) return AnswerMask::None;
    const int shown = static_cast<int>(answerMask) + 1;
    const auto all =
        indexing(evaluatedStatements(*trace, static_cast<int>(trace->steps.size()) - 1, true));
    return shown < std::ssize(all) ? static_cast<AnswerMask>(shown) : AnswerMask::None;
}

}  // namespace gridlens
