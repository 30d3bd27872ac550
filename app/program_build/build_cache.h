#pragma once

#include "app/program_build/toolchain.h"

namespace gridlens {

/// Finished builds, in the user's cache folder. If that cannot be used, programs are built anew.
class BuildCache {
public:
    BuildCache(const BuildPlan& plan, const Toolchain& tools);

    /// Copies a build into the empty folder `product`, and returns its headers. Returns nothing,
    /// and leaves the folder empty, if a header has changed or the cached files are damaged.
    std::optional<std::vector<std::string>> fetch(const std::filesystem::path& product) const;
    void store(const std::filesystem::path& product, const std::vector<std::string>& headers) const;

private:
    /// A hash of the headers and of the built files.
    std::string stampOf(const std::filesystem::path& product,
                        const std::vector<std::string>& headers) const;

    const BuildPlan& plan_;
    std::filesystem::path entry_;
};

}  // namespace gridlens
