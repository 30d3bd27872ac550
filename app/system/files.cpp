#include "app/system/files.h"

#include <algorithm>
#include <cctype>
#include <fstream>
#include <optional>
#include <random>

#include "app/message/message.h"
#include "app/system/file_calls.h"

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
        const fs::file_status old = fs::status(target_, error);
        const bool replaces = fs::exists(old);
        if (replaces && !fs::is_regular_file(old)) {
            throw Failure(message("file.not-a-file", path.string()));
        }
        if (replaces) require(isWritable(target_));
        pending_ = target_.parent_path() / (".gridlens-" + std::to_string(std::random_device()()));
        file_ = createFile(pending_);
        require(file_.isOpen());
        if (replaces) fs::permissions(pending_, old.permissions(), error);  // Some disks have none.
    }
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    ~PendingFile() {
        file_ = Descriptor();
        std::error_code gone;
        fs::remove(pending_, gone);
    }

    void commit(std::string_view bytes) {
        require(file_.writeAll(bytes) && flushToDisk(file_));
        file_ = Descriptor();  // Windows does not rename an open file.
        std::error_code error;
        fs::rename(pending_, target_, error);
        if (error) throw Failure(message("file.not-saved", asGiven_.string(), error.message()));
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

/// What a byte order mark at the start of the bytes names. With none, they are taken as they are.
Encoding markedEncoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return Encoding::Utf16Little;
    return bytes.starts_with("\xFE\xFF") ? Encoding::Utf16Big : Encoding::Utf8;
}

}  // namespace

std::string readFile(const fs::path& path) {
    const Descriptor file = openToRead(path);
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
    const Encoding encoding = markedEncoding(bytes);
    if (encoding == Encoding::Utf8) return bytes;
    const auto text = reencoded(std::move(bytes), encoding, Encoding::Utf8);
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
    PendingFile pending(path);
    std::string oldMark(2, '\0');
    std::ifstream(path, std::ios::binary).read(oldMark.data(), std::ssize(oldMark));
    const Encoding encoding =
        text.starts_with(byteOrderMark) ? markedEncoding(oldMark) : Encoding::Utf8;
    pending.commit(encoding != Encoding::Utf8
                       ? reencoded(text, Encoding::Utf8, encoding).value_or(text)
                       : text);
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

}  // namespace gridlens
