#pragma once

#include "app/program_build/program.h"
#include "app/source/source_text.h"

namespace gridlens {

/// How a program spells its calls, for names and for mistakes that show only in the spelling.
class CallText {
public:
    explicit CallText(const Program& program);

    /// The arguments of the call to `function` on a line. None if a macro hides it.
    const std::vector<SourceTokens>& argumentsAt(SourcePlace place, const std::string& function);

    /// Whether an expression surely counts cells, not bytes: neither it nor its variables have a
    /// sizeof or a factor of `cellBytes`.
    bool countsCells(SourcePlace place, const SourceTokens& expression, int cellBytes,
                     int depth = 0) const;
    /// Whether the last declaration of a name before a line makes it a pointer.
    bool isPointer(SourcePlace place, const std::string& name) const;
    /// The statements of a place's file, from the first one that reaches its line. Each ends with
    /// its `;`, `{` or `}`.
    std::vector<SourceTokens> statementsFrom(SourcePlace place) const;

private:
    /// All that a name is defined as or assigned, in any file, before a line of this one.
    std::vector<SourceTokens> valuesOf(SourcePlace place, const std::string& name) const;

    std::vector<SourceTokens> files_;
    std::vector<std::map<std::string, SourceTokens>> macros_;
    std::map<std::tuple<int, int, std::string, int>, std::vector<SourceTokens>> calls_;
};

/// "m.cells" for `(void**)&m.cells`, and "out" for `out.data() + 4`. Empty if it names nothing.
std::string pointerName(const SourceTokens& argument);

}  // namespace gridlens
