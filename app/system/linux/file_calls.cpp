#include "app/system/file_calls.h"

#include <fcntl.h>
#include <iconv.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "app/system/files.h"

namespace gridlens {

Descriptor openToRead(const std::filesystem::path& file) {
    return Descriptor(open(file.c_str(), O_RDONLY | O_CLOEXEC));
}

Descriptor createFile(const std::filesystem::path& file) {
    return Descriptor(open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
}

bool isWritable(const std::filesystem::path& file) {
    return access(file.c_str(), W_OK) == 0;
}

bool flushToDisk(const Descriptor& file) {
    return fsync(file.number()) == 0;
}

std::optional<std::string> reencoded(std::string bytes, Encoding from, Encoding to) {
    constexpr std::array names{"UTF-8", "UTF-16LE", "UTF-16BE"};
    std::string result(2 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = result.data();
    std::size_t inLeft = bytes.size();
    std::size_t outLeft = result.size();
    iconv_t converter =
        iconv_open(names.at(static_cast<int>(to)), names.at(static_cast<int>(from)));
    iconv(converter, &in, &inLeft, &out, &outLeft);
    iconv_close(converter);
    result.resize(result.size() - outLeft);
    return inLeft == 0 ? std::optional(result) : std::nullopt;
}

std::filesystem::path systemTemporaryFolder() {
    const char* chosen = std::getenv("TMPDIR");
    return chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
}

std::filesystem::path createPrivateFolder(const std::filesystem::path& parent) {
    std::string name = parent / "gridlens-XXXXXX";
    return mkdtemp(name.data()) != nullptr ? name : "";
}

int tryToFill(const std::filesystem::path& folder, std::int64_t bytes) {
    rlimit largestFile{};
    getrlimit(RLIMIT_FSIZE, &largestFile);
    if (std::cmp_less(largestFile.rlim_cur, bytes)) return EFBIG;
    // Really taking the space also finds a full quota, which the disk's free space does not show.
    std::string name = folder / "room-XXXXXX";
    const Descriptor trial(mkostemp(name.data(), O_CLOEXEC));
    if (!trial.isOpen()) return errno;
    unlink(name.c_str());
    const int error = posix_fallocate(trial.number(), 0, bytes);
    return error == EINTR ? 0 : error;
}

std::filesystem::path programFolder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

}  // namespace gridlens
