#include "app/system/files.h"

#include <fcntl.h>
#include <iconv.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <fstream>
#include <optional>
#include <random>

#include "app/message/message.h"
#include "app/system/descriptor.h"

namespace gridlens {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t largestTextFile = 256 << 20;

/// A new file beside the target, which is removed unless it takes the target's place.
class PendingFile {
public:
    explicit PendingFile(const fs::path& path) : asGiven_(path) {
        std::error_code error;
        target_ = fs::weakly_canonical(path, error);  // Saving through a link keeps the link.
        if (error) throw Failure(message("file.not-saved", path.string(), error.message()));
        struct stat old{};
        const bool replaces = stat(target_.c_str(), &old) == 0;
        if (replaces && !S_ISREG(old.st_mode)) {
            throw Failure(message("file.not-a-file", path.string()));
        }
        if (replaces) require(access(target_.c_str(), W_OK) == 0);
        pending_ = target_.parent_path() / (".gridlens-" + std::to_string(std::random_device()()));
        file_ = Descriptor(open(pending_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
        require(file_.isOpen());
        if (replaces) fchmod(file_.number(), old.st_mode);  // Some file systems have no modes.
    }
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    ~PendingFile() { unlink(pending_.c_str()); }

    void commit(std::string_view bytes) const {
        require(file_.writeAll(bytes) && fsync(file_.number()) == 0 &&
                rename(pending_.c_str(), target_.c_str()) == 0);
    }

private:
    void require(bool done) const {
        if (done) return;
        const std::string cause = lastSystemError();
        throw Failure(message("file.not-saved", asGiven_.string(), cause));
    }

    fs::path asGiven_, target_, pending_;
    Descriptor file_;
};

/// The encoding that a UTF-16 byte order mark at the start of the bytes names, or null.
const char* utf16Encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    return bytes.starts_with("\xFE\xFF") ? "UTF-16BE" : nullptr;
}

/// Between UTF-8 and UTF-16. Nothing if the bytes are not valid in the encoding `from`.
std::optional<std::string> reencoded(std::string bytes, const char* from, const char* to) {
    std::string result(2 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = result.data();
    std::size_t inLeft = bytes.size();
    std::size_t outLeft = result.size();
    iconv_t converter = iconv_open(to, from);
    iconv(converter, &in, &inLeft, &out, &outLeft);
    iconv_close(converter);
    result.resize(result.size() - outLeft);
    return inLeft == 0 ? std::optional(result) : std::nullopt;
}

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
        throw Failure(message("file.too-large", path.string(), ByteCount{largestTextFile}));
    }
    return text;
}

std::string readMarkedText(const fs::path& path) {
    std::string bytes = readFile(path);
    const char* encoding = utf16Encoding(bytes);
    if (encoding == nullptr) return bytes;
    const auto text = reencoded(std::move(bytes), encoding, "UTF-8");
    if (!text) throw Failure(message("file.damaged-utf-16", path.string()));
    return *text;
}

std::string readTextFile(const fs::path& path) {
    std::string text = readMarkedText(path);
    if (text.starts_with(byteOrderMark)) text.erase(0, byteOrderMark.size());
    return text;
}

void saveAtomically(const fs::path& path, std::string_view bytes) {
    PendingFile(path).commit(bytes);
}

void saveMarkedText(const fs::path& path, const std::string& text) {
    const PendingFile pending(path);
    std::string oldMark(2, '\0');
    std::ifstream(path, std::ios::binary).read(oldMark.data(), std::ssize(oldMark));
    const char* encoding = text.starts_with(byteOrderMark) ? utf16Encoding(oldMark) : nullptr;
    pending.commit(encoding != nullptr ? reencoded(text, "UTF-8", encoding).value_or(text) : text);
}

void requireSavable(const fs::path& path) {
    const PendingFile trial(path);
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
