#include "app/source/source_text.h"

#include <algorithm>

namespace gridlens {
namespace {

/// The place of the first token outside all brackets that is one of `texts`, or the size.
std::size_t findOutside(TokenSpan tokens, std::initializer_list<std::string_view> texts) {
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (depth <= 0 && tokens[at].isOneOf(texts)) return at;
        depth += tokens[at].nesting();
    }
    return tokens.size();
}

/// Takes the tokens before a separator off the front, and the separator too.
TokenSpan takeUpTo(TokenSpan& tokens, std::string_view separator) {
    const TokenSpan taken = tokens.first(findOutside(tokens, {separator}));
    tokens = tokens.subspan(std::min(taken.size() + 1, tokens.size()));
    return taken;
}

/// "const int idx" gives idx. "C[idx]", "*p" and "v.x" stay whole.
SourceTokens withoutType(TokenSpan target) {
    if (target.empty() || target.front().isOneOf({"*", "("})) return {target.begin(), target.end()};
    std::size_t start = std::max<std::size_t>(findOutside(target, {"[", ".", "->"}), 1) - 1;
    return {target.begin() + static_cast<std::ptrdiff_t>(start), target.end()};
}

class Splitter {
public:
    std::vector<LineGroup> split(TokenSpan rest) {
        while (!rest.empty()) {
            const SourceToken& first = rest.front();
            if (first.isOneOf({"{", "}", ";", "else", "do"})) {
                if (first.text == "else" && !groups_.empty() &&
                    groups_.back().lastLine == first.line)
                    groups_.back().hasElse = hasCondition();
                rest = rest.subspan(1);
            } else if (first.isOneOf({"if", "while", "for", "switch"}) && rest.size() > 1 &&
                       rest[1].text == "(") {
                readControl(rest);
            } else {
                readPlain(rest);
            }
        }
        return std::move(groups_);
    }

private:
    void cover(int firstLine, int lastLine) {
        if (groups_.empty() || groups_.back().lastLine < firstLine) groups_.push_back({firstLine});
        groups_.back().lastLine = std::max(groups_.back().lastLine, lastLine);
    }

    bool hasCondition() const {
        return std::ranges::count(groups_.back().statements, Statement::Kind::Condition,
                                  &Statement::kind) > 0;
    }

    void readControl(TokenSpan& rest) {
        const SourceToken& keyword = rest.front();
        rest = rest.subspan(2);
        TokenSpan header = takeUpTo(rest, ")");
        if (header.empty()) return;
        cover(keyword.line, header.back().line);
        // The while that ends a do has no body of its own.
        if (keyword.text == "switch" || (keyword.text == "while" && bodyAt(rest).empty())) return;

        Statement statement{
            keyword.text == "if" ? Statement::Kind::Condition : Statement::Kind::Loop,
            keyword.line};
        if (keyword.text == "for") addAssignments(takeUpTo(header, ";"));
        const TokenSpan condition = takeUpTo(header, ";");
        statement.expression.assign(condition.begin(), condition.end());
        if (const TokenSpan body = bodyAt(rest); !body.empty()) {
            statement.bodyFirstLine = body.front().line;
            statement.bodyLastLine = body.back().line;
            statement.bodyReturns = body.front().text == "return";
        }
        if (!condition.empty()) groups_.back().statements.push_back(statement);
    }

    static TokenSpan bodyAt(TokenSpan rest) {
        const std::size_t end = findOutside(rest, {";", "{"});
        if (end == rest.size() || rest[end].text == ";") return rest.first(end);
        const std::size_t close = end + 1 + findOutside(rest.subspan(end + 1), {"}"});
        return end == 0 ? rest.subspan(1, close - 1) : rest.first(close);
    }

    void readPlain(TokenSpan& rest) {
        const std::size_t stop = findOutside(rest, {";", "{", "=", "return"});
        if (stop < rest.size() && rest[stop].text == "{") {  // It opens a function or a struct.
            rest = rest.subspan(stop + 1);
            return;
        }
        const TokenSpan tokens = takeUpTo(rest, ";");
        cover(tokens.front().line, tokens.back().line);
        if (tokens.front().text != "return") return addAssignments(tokens);
        if (tokens.size() == 1) return;
        groups_.back().statements.push_back({.kind = Statement::Kind::Return,
                                             .line = tokens.front().line,
                                             .expression = {tokens.begin() + 1, tokens.end()}});
    }

    void addAssignments(TokenSpan tokens) {
        while (!tokens.empty()) {
            const TokenSpan part = takeUpTo(tokens, ",");
            if (part.size() == 2 && findOutside(part, {"++", "--"}) < 2) {
                const std::size_t name = part[0].isName() ? 0 : 1;
                groups_.back().statements.push_back({.line = part[0].line,
                                                     .target = {part[name]},
                                                     .operation = part[1 - name].text,
                                                     .isGuarded = hasCondition()});
            }
            const std::size_t at = findOutside(
                part, {"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="});
            if (at == 0 || at + 1 >= part.size()) continue;
            const TokenSpan value = part.subspan(at + 1);
            groups_.back().statements.push_back({.line = part.front().line,
                                                 .target = withoutType(part.first(at)),
                                                 .operation = part[at].text,
                                                 .expression = {value.begin(), value.end()},
                                                 .isGuarded = hasCondition()});
        }
    }

    std::vector<LineGroup> groups_;
};

}  // namespace

bool Statement::assignsToMemory() const {
    return std::ranges::any_of(
        target, [](const SourceToken& token) { return token.isOneOf({"[", "*", "->"}); });
}

SourceText::SourceText(std::string_view source) : groups_(Splitter().split(tokenise(source))) {
    for (int group = 0; group < std::ssize(groups_); ++group) {
        groupOfLine_.resize(groups_[group].firstLine, -1);
        groupOfLine_.resize(groups_[group].lastLine + 1, group);
    }
}

}  // namespace gridlens
