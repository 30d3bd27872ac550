#include <algorithm>
#include <array>
#include <cctype>

#include <utility>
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
    if (text.starts_with("//") || text.front() == '#' || text.starts_with("%:"))
        return lengthUpTo(text, '\n');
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

bool SourceToken::isOneOf(std::initializer_list<std::string_view> texts) const {
    return std::ranges::find(texts, text) != texts.end();
}

std::vector<TokenSpan> takeItems(TokenSpan& rest, std::initializer_list<std::string_view> ends) {
    std::vector<TokenSpan> items;
    std::size_t at = 0;
    for (int depth = 0; at < rest.size() && (depth > 0 || !rest[at].isOneOf(ends));) {
        depth += rest[at].nesting();
        if (depth > 0 || rest[at].text != ",") {
            ++at;
            continue;
        }
        items.push_back(rest.first(at));
        rest = rest.subspan(std::exchange(at, 0) + 1);
    }
    if (at > 0) items.push_back(rest.first(at));
    rest = rest.subspan(at);
    return items;
}

std::string lineOf(TokenSpan tokens) {
    std::string line;
    for (const SourceToken& token : tokens)
        line.append(token.spaceBefore && !line.empty() ? " " : "").append(token.text);
    return line;
}

std::string Directive::header() const {
    const std::size_t start = text.find_first_of("<\"") + 1;
    if (!is("include") || start == 0) return {};
    return std::string(text.substr(start, text.find_first_of(">\"", start) - start));
}

std::vector<Directive> directivesIn(std::string_view source) {
    std::vector<Directive> directives;
    for (int line = 1; !source.empty();) {
        const std::size_t ignored = ignoredLength(source);
        const auto piece = source.substr(0, ignored > 0 ? ignored : tokenLength(source));
        if (piece.front() == '#') {
            std::string words(piece);
            std::ranges::replace(words, '#', ' ');
            directives.push_back({piece, tokenise(words), line});
        }
        line += static_cast<int>(std::ranges::count(piece, '\n'));
        source.remove_prefix(piece.size());
    }
    return directives;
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
