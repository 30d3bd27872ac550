#include "app/model/run_list.h"

#include <algorithm>
#include <utility>

namespace gridlens {
namespace {

bool extendLast(std::vector<CellRun>& runs, CellRun run) {
    if (runs.empty() || run.first < runs.back().first || run.first > runs.back().end())
        return false;
    runs.back().count = std::max(runs.back().count, run.end() - runs.back().first);
    return true;
}

}  // namespace

void RunList::add(CellRun run) {
    if (full_ || extendLast(runs_, run)) return;
    runs_.push_back(run);
    if (runs_.size() < mostRuns) return;
    tidy();  // A loop names the same cells over and over.
    full_ = runs_.size() > mostRuns * 3 / 4;
}

void RunList::add(const RunList& other) {
    for (const CellRun run : other) add(run);
}

void RunList::tidy() {
    std::ranges::sort(runs_, {}, &CellRun::first);
    for (const CellRun run : std::exchange(runs_, {})) {
        if (!extendLast(runs_, run)) runs_.push_back(run);
    }
}

std::span<const CellRun> RunList::within(CellRun range) const {
    const auto from = std::ranges::upper_bound(runs_, range.first, {}, &CellRun::end);
    return {from, std::ranges::lower_bound(from, runs_.end(), range.end(), {}, &CellRun::first)};
}

}  // namespace gridlens
