// NVRTC looks for a header with stat and reads it with fopen, so this program defines those
// functions in place of the C library's.
#include <dlfcn.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>

#include "app/nvrtc/file_gate.h"

namespace gridlens {
namespace {

bool isRefused(const char* path) {
    if (!isHidden(path)) return false;
    errno = ENOENT;
    return true;
}

}  // namespace

// The linker has done it.
void hookFilesOf(const SharedLibrary& /*nvrtc*/) {}

std::string nameForNvrtc(const std::filesystem::path& folder) {
    return folder;
}

std::FILE* gatedOpen(const char* path, const char* mode) asm("fopen");
std::FILE* gatedOpen64(const char* path, const char* mode) asm("fopen64");
int gatedStat(int version, const char* path, struct stat* status) asm("__xstat");

std::FILE* gatedOpen(const char* path, const char* mode) {
    auto* const real = reinterpret_cast<decltype(&gatedOpen)>(dlsym(RTLD_NEXT, "fopen"));
    return isRefused(path) ? nullptr : real(path, mode);
}

std::FILE* gatedOpen64(const char* path, const char* mode) {
    return gatedOpen(path, mode);
}

int gatedStat(int /*version*/, const char* path, struct stat* status) {
    return isRefused(path) ? -1 : stat(path, status);
}

}  // namespace gridlens
