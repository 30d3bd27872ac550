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

/// Bytes of the source, from `begin` to before `end`.
struct SourceRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool contains(std::size_t offset) const { return offset >= begin && offset < end; }
};

struct Statement {
    /// A Call stands alone, as in `__syncthreads();`. A Jump is a break, a continue, a goto, a
    /// switch or a return with no value. The `while` that ends a `do` is a Condition.
    enum class Kind : std::uint8_t { Assignment, Condition, Loop, Return, Call, Jump };

    Kind kind = Kind::Assignment;
    int line = 0;
    std::size_t offset = 0;
    std::string keyword;      ///< "if", "for", "break" and so on. Empty for a macro's loop.
    SourceTokens target;      ///< What is assigned to, without its type.
    std::string operation;    ///< "=", "+=", "++" and so on.
    SourceTokens expression;  ///< The value, the condition or the call.
    SourceRange body;
    SourceRange otherwise;  ///< What follows an `else`.
    int bodyFirstLine = 0;
    int bodyLastLine = 0;
    int branch = -1;                    ///< Which of its group's branches decides an `if`.
    std::vector<std::string> counters;  ///< The names that may count a loop's rounds, best first.
    bool hasIncrement = false;

    bool assignsToMemory() const;
};

/// The statements that share lines. Compiled code says which line it is on, and no more than that.
struct LineGroup {
    int firstLine = 0;
    int lastLine = 0;
    std::size_t offset = 0;
    int function = -1;  ///< In SourceText::functions.
    std::vector<Statement> statements;
    /// How many branches its text asks for: one for each `if`, `?`, `&&` and `||`.
    int branches = 0;
    /// A thread may jump into its middle from an earlier line: to an `else`, to a `case`, or to
    /// what follows a closing brace.
    bool hasSeveralEntries = false;
};

/// A function that has a body, or a lambda that has a name.
struct FunctionText {
    std::string name;
    int firstLine = 0;
    int lastLine = 0;
    std::vector<std::string> templateParameters;
};

class SourceText {
public:
    explicit SourceText(std::string_view source);

    const std::vector<LineGroup>& groups() const { return groups_; }
    const std::vector<FunctionText>& functions() const { return functions_; }
    /// -1 for a line with no code of its own.
    int groupAt(int line) const {
        return line >= 0 && line < std::ssize(groupOfLine_) ? groupOfLine_[line] : -1;
    }
    /// The innermost function around a line, or -1.
    int functionAt(int line) const;

private:
    std::vector<LineGroup> groups_;
    std::vector<FunctionText> functions_;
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
    int line = 0;

    bool is(std::string_view name) const { return tokens.size() > 1 && tokens[0].text == name; }
    /// The header that an `#include` names, without its quotes or angle brackets.
    std::string header() const;
};

std::vector<Directive> directivesIn(std::string_view source);

}  // namespace gridlens
