#pragma once

#include <filesystem>
#include <vector>

namespace gridlens {

/// What a text from someone else may include: an answer, a scene, a lesson or a puzzle.
struct IncludeRule {
    std::vector<std::filesystem::path> systemFolders;  ///< The toolkit's and the standard headers.
    std::filesystem::path ownFolder;                   ///< Empty if the text has none.

    /// `file` is a path that a compiler opens. It is judged by where it really leads.
    bool allows(const std::filesystem::path& file) const;
};

}  // namespace gridlens
