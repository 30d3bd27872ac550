#include "app/system/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <random>

#include "app/message/message.h"
#include "app/system/descriptor.h"

namespace gridlens {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t largestTextFile = 256 << 20;

/// A new file beside the target, which is removed unless it takes the target's place.
class Draft {
public:
    explicit Draft(const fs::path& path) : asGiven_(path) {
        std::error_code error;
        target_ = fs::weakly_canonical(path, error);  // Saving through a link keeps the link.
        if (error) throw Failure(message("file.not-saved", path.string(), error.message()));
        struct stat old{};
        const bool replaces = stat(target_.c_str(), &old) == 0;
        if (replaces && !S_ISREG(old.st_mode)) {
            throw Failure(message("file.not-a-file", path.string()));
        }
        if (replaces) require(access(target_.c_str(), W_OK) == 0);
        draft_ = target_.parent_path() / (".gridlens-" + std::to_string(std::random_device()()));
        file_ = Descriptor(open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
        require(file_.isOpen());
        if (replaces) fchmod(file_.number(), old.st_mode);  // Some file systems have no modes.
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { unlink(draft_.c_str()); }

    void commit(std::string_view bytes) const {
        require(file_.writeAll(bytes) && fsync(file_.number()) == 0 &&
                rename(draft_.c_str(), target_.c_str()) == 0);
    }

private:
    void require(bool done) const {
        if (done) return;
        const std::string cause = lastSystemError();
        throw Failure(message("file.not-saved", asGiven_.string(), cause));
    }

    fs::path asGiven_, target_, draft_;
    Descriptor file_;
};

}  // namespace

std::string readFile(const fs::path& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string text;
    long length = file.isOpen() ? 1 : -1;
    while (length > 0 && std::ssize(text) <= largestTextFile) length = file.readSome(text);
    if (length < 0) {
        const std::string cause = lastSystemError();
        throw Failure(message("file.not-read", path.string(), cause));
    }
    if (length > 0) {
        throw Failure(message("file.too-large", path.string(), byteCountText(largestTextFile)));
    }
    return text;
}

std::string readTextFile(const fs::path& path) {
    std::string text = readFile(path);
    if (text.starts_with(byteOrderMark)) text.erase(0, byteOrderMark.size());
    return text;
}

void saveAtomically(const fs::path& path, std::string_view bytes) {
    Draft(path).commit(bytes);
}

void requireSavable(const fs::path& path) {
    const Draft trial(path);
}

std::string extensionOf(const fs::path& path) {
    std::string extension = path.extension().string().erase(0, 1);
    std::ranges::transform(extension, extension.begin(),
                           [](unsigned char letter) { return std::tolower(letter); });
    return extension;
}

fs::path programFolder() {
    return fs::read_symlink("/proc/self/exe").parent_path();
}

}  // namespace gridlens
