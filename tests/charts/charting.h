#pragma once

#include <functional>

#include "tests/timing/made_up_results.h"
#include "ui/chart_model/chart_kinds.h"

namespace gridlens {

inline Overlay overlayOf(const std::vector<Results>& runs) {
    Overlay overlay;
    for (const Results& run : runs) overlay.add(run);
    return overlay;
}

inline Chart chartOf(const Results& results, const ChartRequest& request = {}) {
    return makeChart(overlayOf({results}), request);
}

template <class Items, class Text = std::identity>
std::vector<std::string> textsOf(const Items& items, Text text = {}) {
    std::vector<std::string> texts;
    for (const auto& item : items) texts.push_back(std::invoke(text, item).toStdString());
    return texts;
}

}  // namespace gridlens
