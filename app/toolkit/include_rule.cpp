#include "app/toolkit/include_rule.h"

#include <algorithm>
#include <array>

#include "app/system/files.h"

namespace gridlens {
namespace {

namespace fs = std::filesystem;

/// Judges by the names alone, and follows no link.
bool isBelow(const fs::path& file, const fs::path& folder) {
    const fs::path rest = file.lexically_relative(folder);
    return !folder.empty() && !rest.empty() && std::ranges::count(rest, fs::path("..")) == 0;
}

bool holdsAnAnswer(const fs::path& folder) {
    return std::ranges::any_of(fs::recursive_directory_iterator(folder),
                               [](const auto& entry) { return extensionOf(entry.path()) == "cu"; });
}

/// A class's folder also holds the other answers, and perhaps the puzzle's solution and the grades.
/// So only headers count, and none in a subfolder that has an answer of its own.
bool isOwnHeader(const fs::path& file, const fs::path& folder) {
    constexpr std::array extensions{"cuh", "h", "hh", "hpp", "hxx", "inc", "inl"};
    if (!isBelow(file, folder) || std::ranges::count(extensions, extensionOf(file)) == 0)
        return false;
    // A hard link could be another name for any file.
    if (!fs::is_regular_file(file) || fs::hard_link_count(file) > 1) return false;
    const fs::path top = folder / *file.lexically_relative(folder).begin();
    return top == file || !holdsAnAnswer(top);
}

}  // namespace

bool IncludeRule::allows(const fs::path& file) const {
    try {
        const fs::path real = fs::canonical(file);
        // Toolkits are often put together from links, so the links inside one are trusted.
        const auto holdsIt = [&](const fs::path& folder) {
            std::error_code missing;
            return isBelow(file, folder) || isBelow(real, fs::canonical(folder, missing));
        };
        return std::ranges::any_of(systemFolders, holdsIt) ||
               (!ownFolder.empty() && isOwnHeader(real, fs::canonical(ownFolder)));
    } catch (const fs::filesystem_error&) {
        return false;
    }
}

}  // namespace gridlens
