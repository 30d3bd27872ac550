#pragma once

#include <map>

#include "app/program_build/program.h"

namespace gridlens {

/// All that the compilers will be given. nvcc hands its arguments on through a shell and splits
/// them at commas, so it sees no text of the user's but plain file names: it works in a folder of
/// copies and links, and gets the defines from a header.
struct BuildPlan {
    static constexpr const char* preludeName = "gridlens.prelude.h";

    struct Source {
        ProgramFile file;
        std::string name;  ///< Of its copy.
        bool isCuda = false;
        bool isIncluded = false;  ///< By another source, and so not compiled by itself.
        int folder = 0;           ///< Its own, in `folders`.
    };

    std::vector<Source> sources;
    std::map<std::string, std::string> texts;  ///< By name: the copies, the prelude, the stand-ins.
    std::vector<std::filesystem::path> folders;  ///< To search for headers.
    std::vector<std::string> libraries;
    std::vector<std::filesystem::path> libraryFolders;
    std::vector<ProgramNote> notes;
    std::string target;  ///< For device code: "compute_80".
    /// Each #include of a missing header that gets a stand-in of ours, and that header's name.
    std::vector<std::pair<SourcePlace, std::string>> standIns;

    /// The name of the link to one of `folders`.
    static std::string linkTo(int folder) { return "gridlens.in" + std::to_string(folder); }
    /// The user's own path for a name that the compilers use. Empty for anyone else's file.
    std::filesystem::path pathOf(const std::string& name) const;
};

/// A library or an object file, by its name.
bool isLinkerInput(const std::filesystem::path& file);

/// Reads the sources and mends them. Throws a Failure for a file that is no source.
BuildPlan planBuild(const BuildRequest& request);

}  // namespace gridlens
