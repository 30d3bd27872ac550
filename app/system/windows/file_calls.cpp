#include "app/system/file_calls.h"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <random>

#include "app/system/files.h"
#include "app/system/windows/windows_api.h"

namespace gridlens {
namespace {

void swapPairs(std::string& bytes) {
    for (std::size_t i = 1; i < bytes.size(); i += 2) std::swap(bytes[i - 1], bytes[i]);
}

}  // namespace

Descriptor openToRead(const std::filesystem::path& file) {
    return Descriptor(_wopen(file.c_str(), O_RDONLY | O_BINARY | O_NOINHERIT));
}

Descriptor createFile(const std::filesystem::path& file) {
    return Descriptor(_wopen(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_BINARY | O_NOINHERIT,
                             S_IREAD | S_IWRITE));
}

bool isWritable(const std::filesystem::path& file) {
    return _waccess(file.c_str(), W_OK) == 0;
}

bool flushToDisk(const Descriptor& file) {
    return _commit(file.number()) == 0;
}

std::optional<std::string> reencoded(std::string bytes, Encoding from, Encoding to) {
    if (from == Encoding::Utf16Big) swapPairs(bytes);
    const auto size = static_cast<int>(bytes.size());
    std::string result(2 * bytes.size(), '\0');
    const int length =
        from == Encoding::Utf8
            ? 2 * MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes.data(), size,
                                      reinterpret_cast<wchar_t*>(result.data()), size)
            : WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS,
                                  reinterpret_cast<wchar_t*>(bytes.data()), size / 2, result.data(),
                                  2 * size, nullptr, nullptr);
    if (length == 0 || (from != Encoding::Utf8 && size % 2 != 0)) return std::nullopt;
    result.resize(length);
    if (to == Encoding::Utf16Big) swapPairs(result);
    return result;
}

std::filesystem::path systemTemporaryFolder() {
    std::wstring name(MAX_PATH + 1, 0);
    name.resize(GetTempPathW(name.size(), name.data()));
    return name;
}

// Each user has a temporary folder of their own.
std::filesystem::path createPrivateFolder(const std::filesystem::path& parent) {
    const auto folder = parent / ("gridlens-" + std::to_string(std::random_device()()));
    return _wmkdir(folder.c_str()) == 0 ? folder : "";
}

int tryToFill(const std::filesystem::path& folder, std::int64_t bytes) {
    std::error_code unknown;  // The space is then the largest number.
    return std::cmp_less(std::filesystem::space(folder, unknown).available, bytes) ? ENOSPC : 0;
}

std::filesystem::path programFolder() {
    std::wstring name(1 << 15, 0);
    name.resize(GetModuleFileNameW(nullptr, name.data(), name.size()));
    return std::filesystem::path(name).parent_path();
}

}  // namespace gridlens
