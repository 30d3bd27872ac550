#include "app/program_build/old_names.h"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "app/compiler/old_warp_functions.h"
#include "app/compiler/source_file.h"
#include "app/program_build/prelude.h"
#include "app/source/source_text.h"
#include "app/system/files.h"

namespace gridlens {
namespace {

namespace fs = std::filesystem;

/// A folder given with -I may hold a whole library.
constexpr std::size_t mostHeadersToSearch = 200;

/// A source, or a header that it includes.
struct UserCode {
    SourceTokens tokens;
    int source = 0;
    int includeLine = 0;  ///< In the source.
    std::string header;   ///< Empty for the source itself.

    ProgramNote noteOn(const SourceToken& token) const {
        if (header.empty()) return {{source, token.line}, message("program.retired", token.text)};
        return {{source, includeLine}, message("program.retired-in-header", token.text, header)};
    }
};

class UserCodeFinder {
public:
    explicit UserCodeFinder(const BuildPlan& plan) : plan_(plan) {
        for (const BuildPlan::Source& source : plan.sources)
            all_.push_back({tokenise(*source.file.text), static_cast<int>(all_.size())});
        for (int file = 0; file < std::ssize(plan.sources); ++file) {
            const BuildPlan::Source& source = plan.sources[file];
            for (const Directive& directive : directivesIn(*source.file.text))
                addHeader(plan.folders[source.folder], directive.header(), file, directive.line);
        }
    }

    const std::vector<UserCode>& all() const { return all_; }

private:
    void addHeader(const fs::path& beside, std::string name, int source, int line) {
        if (name.empty()) return;
        std::ranges::replace(name, '\\', '/');
        std::vector<fs::path> folders{beside};
        folders.insert(folders.end(), plan_.folders.begin(), plan_.folders.end());
        std::error_code error;
        const auto folder = std::ranges::find_if(
            folders, [&](const fs::path& each) { return fs::is_regular_file(each / name, error); });
        if (folder == folders.end() || seen_.size() == mostHeadersToSearch) return;
        const fs::path path = fs::weakly_canonical(*folder / name);
        if (!seen_.insert(path).second || fs::file_size(path, error) > largestSource) return;
        const std::string text = readTextFile(path);
        all_.push_back({tokenise(text), source, line, name});
        for (const Directive& directive : directivesIn(text))
            addHeader(path.parent_path(), directive.header(), source, line);
    }

    const BuildPlan& plan_;
    std::vector<UserCode> all_;
    std::set<fs::path> seen_;
};

std::string switchesFor(const std::vector<UserCode>& all, std::vector<ProgramNote>& notes) {
    std::string lines;
    std::set<std::string_view> macros;
    const bool asksForProperties = std::ranges::any_of(all, [](const UserCode& code) {
        return std::ranges::count(code.tokens, "cudaDeviceProp", &SourceToken::text) > 0;
    });
    for (const UserCode& code : all) {
        std::string before;
        for (const SourceToken& token : code.tokens) {
            const auto retired = std::ranges::find(retiredWords(), token.text, &Retired::word);
            const std::string previous = std::exchange(before, token.text);
            const bool isField = previous == "." || previous == "->";
            if (retired == retiredWords().end() ||
                (retired->macro.ends_with("PROPERTIES") && !isField) ||
                !macros.insert(retired->macro).second)
                continue;
            lines.append("#define ").append(retired->macro).append("\n");
            // Otherwise it is a field of the program's own struct.
            if (asksForProperties || !isField) notes.push_back(code.noteOn(token));
        }
    }
    return lines;
}

/// Makes each warp function with no mask a call of its `_sync` form, if the program calls any and
/// does not define them itself.
std::string oldWarpFunctionsFor(const std::vector<UserCode>& all, std::vector<ProgramNote>& notes) {
    std::optional<ProgramNote> firstCall;
    for (const UserCode& code : all) {
        const auto use =
            std::ranges::find_first_of(code.tokens, oldWarpFunctions, {}, &SourceToken::text);
        if (use == code.tokens.end()) continue;
        if (use != code.tokens.begin() && use[-1].isName() &&
            !use[-1].isOneOf({"return", "else", "do"}))
            return {};
        if (!firstCall) firstCall = code.noteOn(*use);
    }
    if (!firstCall) return {};
    notes.push_back(*firstCall);
    std::string lines;
    for (const std::string_view name : oldWarpFunctions)
        lines += fmt::format("#define {0}(...) {0}_sync(__activemask(), __VA_ARGS__)\n", name);
    return lines;
}

}  // namespace

OldNames findOldNames(BuildPlan& plan) {
    const UserCodeFinder code(plan);
    return {switchesFor(code.all(), plan.notes), oldWarpFunctionsFor(code.all(), plan.notes)};
}

}  // namespace gridlens
