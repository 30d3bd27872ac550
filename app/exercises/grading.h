#pragma once

#include "app/exercises/judge.h"

namespace gridlens::exercises {

/// How one file of a folder of submissions did.
struct Grade {
    enum class Result : std::uint8_t { Passed, Failed, NoCompile, Unreadable, Skipped };

    std::string file;  ///< From the folder on, in UTF-8.
    Result result = Result::Passed;
    int casesPassed = 0;
    int cases = 0;
    std::optional<Scene> failedOn;
    std::optional<Fault> fault;
};

/// As scripts see it: "does-not-compile".
std::string_view nameOf(Grade::Result result);

/// Every file in the folder and below it, by name, but for hidden ones and those in `except`.
/// Throws a Failure only if the folder cannot be read or has no files.
std::vector<Grade> gradeFolder(const Judge& judge, const std::filesystem::path& folder,
                               const std::vector<std::filesystem::path>& except = {},
                               const Progress& progress = {});

std::string gradesCsv(const std::vector<Grade>& grades,
                      const std::function<std::string(const Message&)>& words);

}  // namespace gridlens::exercises
