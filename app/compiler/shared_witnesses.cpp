#include <algorithm>

#include "app/compiler/compilers.h"
#include "app/ptx/debug_info.h"
#include "app/source/source_text.h"

namespace gridlens {
namespace {

int depthChange(const SourceToken& token, std::string_view openers, std::string_view closers) {
    if (token.text.size() != 1) return 0;
    if (openers.find(token.text) != std::string_view::npos) return 1;
    return closers.find(token.text) != std::string_view::npos ? -1 : 0;
}

/// `declaration` ends with its semicolon.
std::string witnessesFor(std::span<const SourceToken> declaration) {
    const auto has = [declaration](const char* word) {
        return std::ranges::count(declaration, word, &SourceToken::text) > 0;
    };
    if (!has("__shared__") || has("extern")) return "";
    std::string witnesses;
    int depth = 0;
    int angles = 0;
    for (std::size_t at = 0; at + 1 < declaration.size(); ++at) {
        const SourceToken& token = declaration[at];
        const std::string& next = declaration[at + 1].text;
        depth += depthChange(token, "([", ")]");
        if (depth == 0) angles += token.text == ">>" ? -2 : depthChange(token, "<", ">");
        if (depth != 0 || angles != 0 || !token.isName()) continue;
        if (next != "[" && next != "," && next != ";") continue;
        witnesses.append(" decltype(" + token.text + ")* ").append(ptx::sharedWitnessPrefix);
        witnesses.append(token.text + ";");
    }
    return witnesses;
}

}  // namespace

std::string withSharedWitnesses(const std::string& source) {
    const SourceTokens tokens = tokenise(source);
    std::string text;
    std::size_t copied = 0;
    std::size_t start = 0;
    int inFunction = 0;  // The depth of braces from the first that follows a parenthesis.
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        const SourceToken& token = tokens[at];
        const int change = depthChange(token, "{", "}");
        if (inFunction > 0 || (change > 0 && tokens[at - 1].text == ")")) inFunction += change;
        if (token.text == ";" && inFunction > 0) {
            text += source.substr(copied, token.offset + 1 - copied);
            text += witnessesFor(std::span(tokens).subspan(start, at + 1 - start));
            copied = token.offset + 1;
        }
        if (token.text == ";" || change != 0) start = at + 1;
    }
    return text + source.substr(copied);
}

}  // namespace gridlens
