#pragma once

#include <string>
#include <vector>

namespace gridlens {

struct Include {
    std::string name;
    std::size_t offset = 0;  ///< Of its opening quote or bracket.
    int line = 0;
};

std::vector<Include> includesIn(const std::string& text);

}  // namespace gridlens
