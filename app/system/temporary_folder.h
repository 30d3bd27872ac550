#pragma once

#include <filesystem>

namespace gridlens {

/// A new, private folder that is removed with this object.
class TemporaryFolder {
public:
    /// Under TMPDIR. Throws a Failure with Blame::Machine if that cannot be used.
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }

    /// Throws a Failure with Blame::Machine if its disk is full, or nearly so.
    void requireRoom() const;

private:
    std::filesystem::path path_;
};

}  // namespace gridlens
