#include "app/program_build/includes.h"

#include <algorithm>

namespace gridlens {

std::vector<Include> includesIn(const std::string& text) {
    std::vector<Include> includes;
    int line = 0;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        ++line;
        end = std::min(text.find('\n', start), text.size());
        const auto open = text.find_first_of("\"<", start);
        const auto close = open < end ? text.find_first_of("\">", open + 1) : end;
        if (close >= end) continue;
        std::string directive = text.substr(start, open - start);
        std::erase_if(directive, [](char letter) { return letter == ' ' || letter == '\t'; });
        if (directive == "#include")
            includes.push_back({text.substr(open + 1, close - open - 1), open, line});
    }
    return includes;
}

}  // namespace gridlens
