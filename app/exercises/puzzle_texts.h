#pragma once

#include <string_view>
#include <utility>
#include <vector>

namespace gridlens {

/// The name and the text of each file in resources/puzzles, as the build embedded them.
std::vector<std::pair<std::string_view, std::string_view>> puzzleTexts();

}  // namespace gridlens
