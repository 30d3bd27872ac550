#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Just enough of C++'s grammar to find statements. Nothing here evaluates anything.
namespace gridlens {

struct SourceToken {
    std::string text;
    int line = 0;
    bool spaceBefore = false;
    std::size_t offset = 0;  ///< In the source, in bytes.

    bool isName() const;
    bool isOneOf(std::initializer_list<std::string_view> texts) const;
    /// 1 for an opening bracket, -1 for a closing one, and otherwise 0. `<` and `>` are not
    /// counted.
    int nesting() const { return isOneOf({"(", "[", "{"}) ? 1 : isOneOf({")", "]", "}"}) ? -1 : 0; }
};

using SourceTokens = std::vector<SourceToken>;
using TokenSpan = std::span<const SourceToken>;

struct Statement {
    enum class Kind : std::uint8_t { Assignment, Condition, Loop, Return };

    Kind kind = Kind::Assignment;
    int line = 0;
    SourceTokens target;      ///< What is assigned to, without its type.
    std::string operation;    ///< "=", "+=", "++" and so on.
    SourceTokens expression;  ///< The value, or the condition.
    int bodyFirstLine = 0;
    int bodyLastLine = 0;
    bool bodyReturns = false;  ///< The body is a bare return.
    bool isGuarded = false;    ///< It shares its line with a condition, so it may not have run.

    bool assignsToMemory() const;
};

/// The statements that share lines. Compiled code says which line it is on, and no more than that.
struct LineGroup {
    int firstLine = 0;
    int lastLine = 0;
    std::vector<Statement> statements;
    bool hasElse = false;  ///< After a condition on these same lines.
};

class SourceText {
public:
    explicit SourceText(std::string_view source);

    const std::vector<LineGroup>& groups() const { return groups_; }
    /// -1 for a line with no code of its own.
    int groupAt(int line) const {
        return line >= 0 && line < std::ssize(groupOfLine_) ? groupOfLine_[line] : -1;
    }

private:
    std::vector<LineGroup> groups_;
    std::vector<int> groupOfLine_;
};

/// Without comments and preprocessor lines.
SourceTokens tokenise(std::string_view source);

/// The items between commas, up to the first of `ends` that is outside all brackets. `rest` is left
/// at that end.
std::vector<TokenSpan> takeItems(TokenSpan& rest, std::initializer_list<std::string_view> ends);

/// The tokens on one line, spaced as in the source.
std::string lineOf(TokenSpan tokens);

/// A preprocessor line, with the lines that continue it.
struct Directive {
    std::string_view text;  ///< From its `#` on. It points into the source.
    SourceTokens tokens;    ///< After the `#`.

    bool is(std::string_view name) const { return tokens.size() > 1 && tokens[0].text == name; }
    /// The header that an `#include` names, without its quotes or angle brackets.
    std::string header() const;
};

std::vector<Directive> directivesIn(std::string_view source);

}  // namespace gridlens
