#include "app/source/launches.h"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "app/formats/expression.h"
#include "app/message/message.h"
#include "app/source/source_text.h"

namespace gridlens {
namespace {

/// Works out the numbers that macros and declarations give.
class SourceConstants {
public:
    SourceConstants(std::string_view source, TokenSpan tokens) : tokens_(tokens) {
        for (const Directive& directive : directivesIn(source)) {
            const SourceTokens& words = directive.tokens;
            if (directive.is("define") && words.size() > 2 && words[2].spaceBefore)
                macros_.try_emplace(words[1].text, words.begin() + 2, words.end());
        }
    }

    /// A name means what it was last given before `place`.
    std::optional<std::int64_t> numberOf(TokenSpan expression, const SourceToken* place,
                                         int depth = 0) {
        if (depth > 8 || --lookUpsLeft_ < 0) return std::nullopt;
        std::string text;
        for (const SourceToken& token : expression) {
            if (!token.isName()) {
                text += token.text.substr(0, token.text.find_first_of("uUlL")) + " ";
                continue;
            }
            const auto items = definitionOf(token.text, place);
            const auto value =
                items.size() == 1 ? numberOf(items[0], place, depth + 1) : std::nullopt;
            if (!value) return std::nullopt;
            text += std::to_string(*value) + " ";
        }
        try {
            return evaluate(text, {});
        } catch (const Failure&) {
            return std::nullopt;
        }
    }

    /// Of a number, a `dim3(...)` or the name of one.
    std::vector<std::int64_t> extentOf(TokenSpan expression, const SourceToken* place) {
        std::vector<TokenSpan> items{expression};
        if (expression.size() == 1 && expression[0].isName())
            items = definitionOf(expression[0].text, place);
        if (items.size() == 1 && items[0].size() > 2 && items[0][0].text == "dim3") {
            TokenSpan inside = items[0].subspan(2);
            items = takeItems(inside, {")", "}"});
        }
        std::vector<std::int64_t> extent;
        for (const TokenSpan item : items) {
            const auto number = numberOf(item, place);
            if (!number || *number < 1 || items.size() > 3) return {};
            extent.push_back(*number);
        }
        return extent;
    }

private:
    /// The values that `name` is declared with: one, or those of a dim3.
    std::vector<TokenSpan> definitionOf(const std::string& name, const SourceToken* place) const {
        if (const auto macro = macros_.find(name); macro != macros_.end()) return {macro->second};
        for (auto at = place - tokens_.data() - 2; at > 0; --at) {
            if (tokens_[at].text != name || tokens_[at - 1].isOneOf({".", "->"})) continue;
            TokenSpan rest = tokens_.subspan(at + 2);
            const bool isDeclared =
                tokens_[at - 1].isOneOf({"dim3", "int", "unsigned", "uint", "size_t", "auto",
                                         "int32_t", "uint32_t", "int64_t"});
            const std::string& next = tokens_[at + 1].text;
            if (next == "." && rest.size() > 1 && rest[1].text == "=") return {};  // block.x = 16
            if (next == "=" && (isDeclared || tokens_[at - 1].text == ",")) {
                if (rest.empty() || rest[0].text != "{") return takeItems(rest, {",", ";"});
                rest = rest.subspan(1);
                return takeItems(rest, {"}"});
            }
            if ((next == "(" || next == "{") && (isDeclared || tokens_[at - 1].text == ","))
                return takeItems(rest, {")", "}"});
            if (isDeclared) return {};  // A parameter, or a variable that gets its value later.
        }
        return {};
    }

    TokenSpan tokens_;
    std::map<std::string, SourceTokens> macros_;
    int lookUpsLeft_ = 2000;
};

/// Empty if an argument is neither a number nor a type that needs no declaration.
std::string templateArgumentsOf(const std::vector<TokenSpan>& items, SourceConstants& constants,
                                const SourceToken* place) {
    std::string list;
    for (const TokenSpan item : items) {
        list += list.empty() ? "<" : ", ";
        if (const auto number = constants.numberOf(item, place)) {
            list += std::to_string(*number);
        } else if (item.size() == 1 && item[0].isOneOf({"float", "double", "int", "unsigned",
                                                        "half", "true", "false"})) {
            list += item[0].text;
        } else {
            return {};
        }
    }
    return list.empty() ? list : list + ">";
}

}  // namespace

std::vector<SourceLaunch> launchesIn(std::string_view source, std::string_view name) {
    if (source.find("<<<") == std::string_view::npos) return {};
    const SourceTokens tokens = tokenise(source);
    SourceConstants constants(source, tokens);
    std::vector<SourceLaunch> launches;
    for (const SourceToken& place : tokens) {
        if (place.text != name) continue;
        TokenSpan rest(&place + 1, tokens.data() + tokens.size());
        const auto take = [&rest](std::string_view text) {
            const bool isNext = !rest.empty() && rest[0].text == text;
            rest = rest.subspan(isNext ? 1 : 0);
            return isNext;
        };
        std::vector<TokenSpan> templateArguments;
        if (take("<")) templateArguments = takeItems(rest, {">", ";"});
        take(">");
        if (!take("<<") || !take("<")) continue;

        SourceLaunch& launch = launches.emplace_back();
        const std::string list = templateArgumentsOf(templateArguments, constants, &place);
        if (!list.empty()) launch.instance = std::string(name) + list;
        const auto configuration = takeItems(rest, {">>", ";"});
        if (configuration.size() > 1) launch.block = constants.extentOf(configuration[1], &place);
        if (!take(">>") || !take(">") || !take("(")) continue;
        for (const TokenSpan argument : takeItems(rest, {")", ";"}))
            launch.arguments.push_back(constants.numberOf(argument, &place));
    }
    return launches;
}

}  // namespace gridlens
