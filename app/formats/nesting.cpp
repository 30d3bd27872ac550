#include "app/formats/nesting.h"

#include <algorithm>
#include <string>

namespace gridlens {
namespace {

/// The position of the last quote of the string that opens at `start`, or the end of the text.
std::size_t endOfString(std::string_view text, std::size_t start) {
    const char quote = text[start];
    const std::string triple(3, quote);
    const std::string delimiter = text.substr(start, 3) == triple ? triple : std::string(1, quote);
    for (std::size_t at = start + delimiter.size(); at < text.size(); ++at) {
        // TOML lets one or two quotes of the string stand just before the closing three.
        if (text.substr(at).starts_with(delimiter))
            return std::min(text.find_first_not_of(quote, at), text.size()) - 1;
        if (quote == '"' && text[at] == '\\') ++at;
    }
    return text.size();
}

}  // namespace

std::optional<int> lineNestedTooDeep(std::string_view text) {
    int brackets = 0;
    int dots = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '[' || letter == '{') ++brackets;
        if (letter == ']' || letter == '}') brackets = std::max(0, brackets - 1);
        if (letter == '.') ++dots;
        if (letter == ',' || letter == '=' || letter == '\n') dots = 0;
        if (letter == '"' || letter == '\'') at = endOfString(text, at);
        if (letter == '#') at = std::min(text.find('\n', at), text.size()) - 1;
        if (std::max(brackets, dots) > deepestNesting)
            return 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
    }
    return std::nullopt;
}

}  // namespace gridlens
