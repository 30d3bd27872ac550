#pragma once

#include <filesystem>
#include <functional>

#include "app/timing/results.h"

namespace gridlens {

/// Every results file carries it. Files of every earlier format must stay readable.
constexpr int resultsFormat = 1;

std::string resultsJson(const Results& results);

/// `name` says in a Failure which file was wrong.
Results parseResults(std::string_view text, std::string_view name);
Results loadResults(const std::filesystem::path& path);

/// The CSV's column names, with no line end.
std::string resultsCsvHeader();

/// A row for each point, ending in `moreCells`. `words` words the reason why a point has no time.
std::string resultsCsvRows(const Results& run,
                           const std::function<std::string(const Message&)>& words,
                           std::string_view moreCells = {});

}  // namespace gridlens
