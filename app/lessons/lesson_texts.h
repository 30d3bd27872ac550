#pragma once

#include <string_view>
#include <utility>
#include <vector>

namespace gridlens {

/// The name and the text of each file in resources/lessons, in the order of their names.
std::vector<std::pair<std::string_view, std::string_view>> lessonTexts();

}  // namespace gridlens
