#include "app/compiler/declared_kernels.h"

#include <algorithm>
#include <utility>

#include "app/source/source_text.h"

namespace gridlens {
namespace {

using Tokens = std::span<const SourceToken>;

bool has(Tokens tokens, std::string_view text) {
    return std::ranges::find(tokens, text, &SourceToken::text) != tokens.end();
}

/// `head` is what follows "template <". A number is most often a tile's side or a block's length.
std::string guessArguments(Tokens head, const std::string& type, bool isFlat) {
    std::string arguments;
    for (bool more = true; more;) {
        const auto end = std::ranges::find_if(
            head, [](const SourceToken& token) { return token.text == "," || token.text == ">"; });
        const Tokens parameter(head.begin(), end);
        if (parameter.empty() || has(parameter, "=")) break;
        arguments += arguments.empty() ? "" : ", ";
        arguments += has(parameter, "class") || has(parameter, "typename") ? type
                     : has(parameter, "bool")                              ? "true"
                     : isFlat                                              ? "64"
                                                                           : "16";
        more = end != head.end() && end->text == ",";
        if (more) head = {end + 1, head.end()};
    }
    return "<" + arguments + ">";
}

}  // namespace

std::vector<DeclaredKernel> declaredKernels(std::string_view source) {
    const SourceTokens tokens = tokenise(source);
    const bool isFlat = source.find("threadIdx.y") == std::string_view::npos;
    std::vector<DeclaredKernel> kernels;
    auto start = tokens.begin();
    for (auto at = tokens.begin(); at != tokens.end(); ++at) {
        if (at->text != ";" && at->text != "{" && at->text != "}") continue;
        const Tokens head(std::exchange(start, at + 1), at);
        if (at->text != "{" || !has(head, "__global__")) continue;
        const auto name = std::ranges::adjacent_find(head, [](const auto& word, const auto& next) {
            return next.text == "(" && !word.text.starts_with("__");
        });
        if (name == head.end()) continue;
        DeclaredKernel& kernel = kernels.emplace_back(DeclaredKernel{name->text});
        if (head.size() < 3 || head.front().text != "template") continue;
        for (const char* type : {"float", "int"})
            kernel.guesses.push_back(kernel.name + guessArguments(head.subspan(2), type, isFlat));
        if (kernel.guesses.front() == kernel.guesses.back()) kernel.guesses.pop_back();
    }
    return kernels;
}

}  // namespace gridlens
