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
};

using SourceTokens = std::vector<SourceToken>;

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

}  // namespace gridlens
