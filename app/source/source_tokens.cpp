#include <algorithm>
#include <array>
#include <cctype>

#include "app/source/source_text.h"

namespace gridlens {
namespace {

bool inName(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' ||
           static_cast<unsigned char>(c) > 127;
}

/// Up to the first `closer` that no backslash escapes.
std::size_t lengthUpTo(std::string_view text, char closer) {
    std::size_t at = 1;
    while (at < text.size() && text[at] != closer && text[at] != '\n') {
        at += text.substr(at).starts_with("\\\r\n") ? 3 : text[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, text.size());
}

std::size_t ignoredLength(std::string_view text) {
    if (text.starts_with("//") || text.front() == '#') return lengthUpTo(text, '\n');
    if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
    return std::isspace(static_cast<unsigned char>(text.front())) != 0 ? 1 : 0;
}

std::size_t tokenLength(std::string_view text) {
    if (text.front() == '"' || text.front() == '\'') return lengthUpTo(text, text.front());
    if (inName(text.front())) {
        const bool isNumber = std::isdigit(static_cast<unsigned char>(text.front())) != 0;
        std::size_t length = 1;
        while (length < text.size() &&
               (inName(text[length]) ||
                (isNumber &&
                 (text[length] == '.' || (text[length] == '-' && text[length - 1] == 'e'))))) {
            ++length;
        }
        return length;
    }
    constexpr std::array operators{
        "<<=", ">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++",
        "--",  "+=",  "-=", "*=", "/=", "%=", "&=", "|=", "^=", "->", "::"};
    for (const std::string_view spelling : operators) {
        if (text.starts_with(spelling)) return spelling.size();
    }
    return 1;
}

}  // namespace

bool SourceToken::isName() const {
    return inName(text.front()) && std::isdigit(static_cast<unsigned char>(text.front())) == 0;
}

SourceTokens tokenise(std::string_view source) {
    SourceTokens tokens;
    const std::size_t size = source.size();
    int line = 1;
    bool spaced = false;
    while (!source.empty()) {
        const std::size_t ignored = ignoredLength(source);
        const auto piece = source.substr(0, ignored > 0 ? ignored : tokenLength(source));
        if (ignored == 0)
            tokens.push_back({std::string(piece), line, spaced, size - source.size()});
        spaced = ignored > 0;
        line += static_cast<int>(std::ranges::count(piece, '\n'));
        source.remove_prefix(piece.size());
    }
    return tokens;
}

}  // namespace gridlens
