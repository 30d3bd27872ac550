#pragma once

#include "app/program/toolchain.h"

namespace gridlens {

/// Finished builds, in the user's cache folder. One that cannot be read or written is only slower.
class BuildCache {
public:
    BuildCache(const BuildPlan& plan, const Toolchain& tools);

    /// Copies a build into `product` and gives its headers, unless one of those has changed.
    std::optional<std::vector<std::string>> fetch(const std::filesystem::path& product) const;
    void store(const std::filesystem::path& product, const std::vector<std::string>& headers) const;

private:
    /// It changes with any of the headers.
    std::string stampOf(const std::vector<std::string>& headers) const;

    const BuildPlan& plan_;
    std::filesystem::path entry_;
};

}  // namespace gridlens
