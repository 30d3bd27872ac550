#pragma once

#include <functional>

#include "tests/timing/made_up_results.h"
#include "ui/chart_model/chart_kinds.h"

namespace gridlens {

inline RunSet runSetOf(const std::vector<Results>& runs) {
    RunSet runSet;
    for (const Results& run : runs) runSet.add(run);
    return runSet;
}

inline Chart chartOf(const Results& results, const ChartRequest& request = {}) {
    return makeChart(runSetOf({results}), request);
}

template <class Items, class Text = std::identity>
std::vector<std::string> textsOf(const Items& items, Text text = {}) {
    std::vector<std::string> texts;
    for (const auto& item : items) texts.push_back(std::invoke(text, item).toStdString());
    return texts;
}

}  // namespace gridlens
