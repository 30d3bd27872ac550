#pragma once

#include <filesystem>

#include "ui/chart_model/chart.h"
#include "ui/chart_model/run_set.h"
#include "ui/pictures/picture.h"

namespace gridlens {

inline constexpr auto tableFormats = std::to_array<std::string_view>({"json", "csv"});

/// How large a saved chart is. Vector formats take only the proportions and the lettering's size.
struct Page {
    static constexpr int leastPixels = 300, mostPixels = 10'000;
    static constexpr int leastDots = 50, mostDots = 1200;

    QSize pixels;         ///< By default 1800 wide, and as high as the chart needs.
    int dotsPerInch = 0;  ///< By default, what prints the lettering at about 10 points.

    /// Whether each setting is unset or within its limits.
    bool isInRange() const;
};

/// Black on white whatever the theme. Throws a Failure if the chart has nothing on it.
Picture pictureOf(const Chart& chart, const Page& page = {});

/// The path's ending chooses the format. It needs a QApplication. Like saveTable, it saves
/// atomically or throws a Failure.
void saveChart(const Chart& chart, const std::filesystem::path& path, const Page& page = {});

/// A .csv gets every run, and marks duplicates. A .json holds one run: the one that was measured.
void saveTable(const RunSet& runSet, const std::filesystem::path& path);

}  // namespace gridlens
