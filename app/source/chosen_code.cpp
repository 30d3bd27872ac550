#include "app/source/chosen_code.h"

#include <algorithm>
#include <map>
#include <set>

#include "app/source/declarations.h"

namespace gridlens {
namespace {

using DeclarationKind = Declaration::Kind;

class CodeChooser {
public:
    explicit CodeChooser(std::string_view source)
        : source_(source), tokens_(tokenise(source)), declarations_(declarationsIn(tokens_)) {
        for (Directive& directive : directivesIn(source)) {
            if (directive.is("define"))
                std::ranges::copy(directive.tokens,
                                  std::back_inserter(macros_[directive.tokens[1].text]));
            directives_.push_back(directive.text);
        }
        for (Declaration& declaration : declarations_) {
            // A macro may stand for `__device__`, or for a whole function.
            if (declaration.kind == DeclarationKind::HostFunction &&
                isForDevice(headOf(declaration)))
                declaration.kind = DeclarationKind::Definition;
            for (const std::string& name : declaration.names) byName_.emplace(name, &declaration);
        }
    }

    bool hasHostCode() const {
        return std::ranges::any_of(declarations_, [](const Declaration& declaration) {
            return declaration.kind == DeclarationKind::HostFunction && declaration.hasBody;
        });
    }

    void choose(const std::vector<std::string>& names) {
        for (const Declaration& declaration : declarations_) {
            const bool isNamed =
                std::ranges::find_first_of(declaration.names, names) != declaration.names.end();
            takesHostFunctions_ = takesHostFunctions_ ||
                                  (isNamed && declaration.kind == DeclarationKind::HostFunction);
            if (isNamed || isAlwaysKept(declaration) || (names.empty() && !isHostCode(declaration)))
                keep(declaration);
        }
        while (!unvisited_.empty()) {
            const TokenSpan tokens = unvisited_.back();
            unvisited_.pop_back();
            for (const SourceToken& token : tokens) {
                if (token.isName() && seen_.insert(token.text).second) keepWhatIsCalled(token.text);
            }
        }
    }

    std::string text() const {
        std::string text(source_);
        for (const Declaration& declaration : declarations_) {
            if (kept_.contains(&declaration)) continue;
            const SourceToken& last = declaration.tokens.back();
            std::replace_if(
                &text[declaration.tokens.front().offset], &text[last.offset + last.text.size()],
                [](char letter) { return letter != '\n'; }, ' ');
        }
        for (const std::string_view directive : directives_)
            text.replace(directive.data() - source_.data(), directive.size(), directive);
        return text;
    }

private:
    static TokenSpan headOf(const Declaration& function) {
        return {function.tokens.begin(),
                std::ranges::find(function.tokens, "(", &SourceToken::text)};
    }

    bool isForDevice(TokenSpan tokens, int depth = 0) const {
        return std::ranges::any_of(tokens, [&](const SourceToken& token) {
            const auto macro = macros_.find(token.text);
            return token.isOneOf({"__device__", "__global__", "__constant__"}) ||
                   (macro != macros_.end() && depth < 2 && isForDevice(macro->second, depth + 1));
        });
    }

    /// An operator is used without being named.
    bool isAlwaysKept(const Declaration& declaration) const {
        if (declaration.kind != DeclarationKind::Unnamed)
            return declaration.kind == DeclarationKind::Definition &&
                   declaration.names == std::vector<std::string>{"operator"};
        if (declaration.tokens.front().text != "using")
            return isForDevice(declaration.tokens.first(1));
        const std::string& name =
            declaration.tokens[std::min<std::size_t>(2, declaration.tokens.size() - 1)].text;
        // The namespaces of a library such as OpenCV go with its headers.
        const auto opens = [&name](const SourceToken& a, const SourceToken& b) {
            return a.text == "namespace" && b.text == name && (&b)[1].text == "{";
        };
        return name == "std" || name == "nvcuda" || name == "cooperative_groups" ||
               std::ranges::adjacent_find(TokenSpan(tokens_).first(tokens_.size() - 1), opens) !=
                   TokenSpan(tokens_).first(tokens_.size() - 1).end();
    }

    /// Host variables are constructed, or have types of the standard library.
    bool isHostCode(const Declaration& declaration) const {
        if (declaration.kind != DeclarationKind::Definition)
            return declaration.kind != DeclarationKind::Kernel;
        if (declaration.has("std") && !isForDevice(declaration.tokens) &&
            !declaration.has("constexpr"))
            return true;
        return !isForDevice(declaration.tokens) &&
               std::ranges::none_of(declaration.tokens, [](const SourceToken& token) {
                   return token.isOneOf({"const", "constexpr", "typedef", "using", "struct",
                                         "class", "union", "enum", "namespace", "__shared__"});
               });
    }

    void keep(const Declaration& declaration) {
        if (kept_.insert(&declaration).second) unvisited_.push_back(declaration.tokens);
    }

    void keepWhatIsCalled(const std::string& name) {
        if (const auto macro = macros_.find(name); macro != macros_.end())
            unvisited_.emplace_back(macro->second);
        // A kernel's own variable may have the name of a host function or of a host variable.
        for (auto [at, end] = byName_.equal_range(name); at != end; ++at) {
            if (takesHostFunctions_ || !isHostCode(*at->second)) keep(*at->second);
        }
    }

    std::string_view source_;
    SourceTokens tokens_;
    std::vector<Declaration> declarations_;
    std::vector<std::string_view> directives_;
    std::map<std::string, SourceTokens> macros_;
    std::multimap<std::string, const Declaration*> byName_;

    bool takesHostFunctions_ = false;
    std::set<const Declaration*> kept_;
    std::set<std::string> seen_;
    std::vector<TokenSpan> unvisited_;
};

}  // namespace

bool hasHostCode(std::string_view source) {
    return CodeChooser(source).hasHostCode();
}

std::string chosenCodeOf(std::string_view source, const std::vector<std::string>& names) {
    CodeChooser chooser(source);
    chooser.choose(names);
    return chooser.text();
}

}  // namespace gridlens
