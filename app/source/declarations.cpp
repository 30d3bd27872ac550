#include "app/source/declarations.h"

#include <algorithm>
#include <optional>

namespace gridlens {
namespace {

/// The place after the bracket that closes the one at `open`.
std::size_t afterBrackets(TokenSpan tokens, std::size_t open) {
    int depth = 0;
    do {
        depth += tokens[open++].nesting();
    } while (depth > 0 && open < tokens.size());
    return open;
}

/// The place after `template <...>`, or 0 if the tokens start with something else.
std::size_t afterTemplateHead(TokenSpan tokens) {
    if (tokens.size() < 2 || tokens[0].text != "template" || tokens[1].text != "<") return 0;
    std::size_t at = 1;
    for (int angles = 0; at < tokens.size() && (at == 1 || angles > 0);) {
        const std::string& text = tokens[at].text;
        angles += text == "<" ? 1 : text == ">" ? -1 : text == ">>" ? -2 : 0;
        at = afterBrackets(tokens, at);
    }
    return at;
}

bool isAttribute(const SourceToken& token) {
    return token.text.starts_with("__") || token.isOneOf({"alignas", "decltype", "noexcept"});
}

/// The bracket that opens a function's parameters. Nothing for any other declaration.
std::optional<std::size_t> parameterListIn(TokenSpan tokens) {
    for (std::size_t at = afterTemplateHead(tokens); at < tokens.size();
         at = afterBrackets(tokens, at)) {
        if (tokens[at].text == "operator") {
            at += at + 1 < tokens.size() && tokens[at + 1].text == "(" ? 3 : 1;
            while (at < tokens.size() && tokens[at].text != "(") ++at;
            return at < tokens.size() ? std::optional(at) : std::nullopt;
        }
        if (tokens[at].isOneOf({"=", "{", ";", "typedef", "using"})) break;
        if (tokens[at].text == "(" && at > 0 && !isAttribute(tokens[at - 1])) return at;
    }
    return std::nullopt;
}

/// Such as `CHECK_TYPE(float)`, which may have neither a semicolon nor a body.
bool isMacroCall(TokenSpan tokens) {
    return tokens.size() > 1 && tokens[0].isName() && !isAttribute(tokens[0]) &&
           tokens[1].text == "(";
}

std::size_t lengthOfDeclaration(TokenSpan tokens) {
    if (isMacroCall(tokens)) {
        const std::size_t end = afterBrackets(tokens, 1);
        if (end == tokens.size() || !tokens[end].isOneOf({"{", ";"})) return end;
    }
    const auto parameters = parameterListIn(tokens);
    for (std::size_t at = 0; at < tokens.size(); at = afterBrackets(tokens, at)) {
        if (tokens[at].text == ";") return at + 1;
        if (tokens[at].text == "{" && parameters && at > *parameters)
            return afterBrackets(tokens, at);
    }
    return tokens.size();
}

/// The name before each `=`, `;`, `[`, `{`, `:` or comma, and an enumeration's values.
std::vector<std::string> namesOfDefinition(TokenSpan tokens, bool isEnumeration) {
    std::vector<std::string> names;
    bool isInValue = false;
    for (std::size_t at = afterTemplateHead(tokens); at + 1 < tokens.size();) {
        if (tokens[at].isOneOf({"=", ","})) isInValue = tokens[at].text == "=";
        if (!isInValue && tokens[at].isName() &&
            (tokens[at + 1].isOneOf({"=", ";", "[", "{", "}", ":", ",", "<", "("}) ||
             (at > 0 && tokens[at - 1].isOneOf({"struct", "class", "union", "enum"}))))
            names.push_back(tokens[at].text);
        if (tokens[at].text == "(" && at + 2 < tokens.size() && tokens[at + 1].text == "*")
            names.push_back(tokens[at + 2].text);  // A pointer to a function.
        at = isEnumeration ? at + 1 : afterBrackets(tokens, at);
    }
    // The names of templates that it only uses, as in `std::vector<int> all;`.
    std::erase_if(names, [&](const std::string& name) {
        const auto found = std::ranges::find(tokens, name, &SourceToken::text);
        return isAttribute(*found) || (found != tokens.begin() && found[-1].text == "::" &&
                                       tokens.front().text != "using");
    });
    return names;
}

Declaration declarationOf(TokenSpan tokens) {
    using enum Declaration::Kind;
    Declaration declaration{.tokens = tokens};
    const auto open = parameterListIn(tokens);
    const bool isDirective = tokens.size() > 1 && tokens[1].text == "namespace";
    if (isMacroCall(tokens) || isDirective) return {Unnamed, tokens};
    if (!open) {
        declaration.names = namesOfDefinition(tokens, declaration.has("enum"));
        return declaration;
    }

    const Declaration head{.tokens = tokens.first(*open)};
    // A specialisation has its arguments between its name and its parameters.
    std::size_t name = *open - 1;
    if (tokens[name].text == ">" && !head.has("operator")) {
        while (name > 0 && tokens[name + 1].text != "<") --name;
    }
    declaration.names = {head.has("operator") ? "operator" : tokens[name].text};
    if (name >= 2 && tokens[name - 1].text == "::")
        declaration.names.push_back(tokens[name - 2].text);
    declaration.kind = head.has("__global__")                            ? Kernel
                       : head.has("__device__") || head.has("constexpr") ? Definition
                                                                         : HostFunction;
    declaration.hasBody = tokens.back().text == "}";
    TokenSpan rest = tokens.subspan(*open + 1);
    declaration.parameters = takeItems(rest, {")"});
    return declaration;
}

/// The tokens that open a namespace or an `extern "C"` block. 0 if they are something else.
std::size_t lengthOfScopeHead(TokenSpan tokens) {
    if (tokens[0].text == "}" || tokens[0].text == ";") return 1;
    if (tokens.size() > 2 && tokens[0].text == "extern" && tokens[2].text == "{") return 3;
    if (tokens[0].text != "namespace") return 0;
    const auto end = std::ranges::find_if(
        tokens, [](const SourceToken& token) { return token.isOneOf({"{", "=", ";"}); });
    return end != tokens.end() && end->text == "{" ? end - tokens.begin() + 1 : 0;
}

}  // namespace

bool Declaration::has(std::string_view token) const {
    return std::ranges::find(tokens, token, &SourceToken::text) != tokens.end();
}

std::vector<Declaration> declarationsIn(TokenSpan tokens) {
    std::vector<Declaration> declarations;
    while (!tokens.empty()) {
        std::size_t length = lengthOfScopeHead(tokens);
        if (length == 0) {
            length = lengthOfDeclaration(tokens);
            declarations.push_back(declarationOf(tokens.first(length)));
        }
        tokens = tokens.subspan(length);
    }
    return declarations;
}

}  // namespace gridlens
