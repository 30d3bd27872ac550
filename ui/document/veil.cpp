#include "ui/document/veil.h"

#include <algorithm>

namespace gridlens {
namespace {

/// The assignments that come before the thread first touches memory: ix, iy and idx, as a rule.
std::vector<Working> indexing(std::vector<Working> workings) {
    const auto memory = std::ranges::find_if(workings, [](const Working& working) {
        return working.isLoop || working.source.find('[') != std::string::npos;
    });
    workings.erase(memory, workings.end());
    std::erase_if(workings, [](const Working& working) {
        return working.source.find(" = ") == std::string::npos;
    });
    return workings;
}

}  // namespace

std::vector<Working> seenThrough(Veil veil, std::vector<Working> workings) {
    if (veil == Veil::None) return workings;
    workings = indexing(std::move(workings));
    for (auto at = static_cast<std::size_t>(veil); at < workings.size(); ++at) {
        workings[at].filled = workings[at].source + " = ?";
        workings[at].result.assign(1, '?');
    }
    return workings;
}

Veil lifted(Veil veil, const Story* story) {
    if (story == nullptr) return Veil::None;
    const int shown = static_cast<int>(veil) + 1;
    const auto all = indexing(workingsOf(*story, static_cast<int>(story->steps.size()) - 1, true));
    return shown < std::ssize(all) ? static_cast<Veil>(shown) : Veil::None;
}

}  // namespace gridlens
