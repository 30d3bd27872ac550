// NVRTC has no option or callback that limits what it reads. It looks for a header with stat and
// reads it with fopen, so this program defines those functions in place of the C library's. That is
// the one part that depends on the system: a Windows build would redirect the DLL's imports.
#include "app/nvrtc/file_gate.h"

#include <dlfcn.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <utility>

namespace gridlens {
namespace {

std::optional<IncludeRule> ruleInForce;

bool isHidden(const char* path) {
    thread_local bool isAsking = false;  // The rule looks at files too.
    if (!ruleInForce || std::exchange(isAsking, true)) return false;
    std::error_code missing;
    const bool isVisible =
        std::filesystem::is_directory(path, missing) || ruleInForce->allows(path);
    isAsking = false;
    if (!isVisible) errno = ENOENT;
    return !isVisible;
}

}  // namespace

void restrictFilesTo(std::optional<IncludeRule> rule) {
    ruleInForce = std::move(rule);
}

std::FILE* gatedOpen(const char* path, const char* mode) asm("fopen");
std::FILE* gatedOpen64(const char* path, const char* mode) asm("fopen64");
int gatedStat(int version, const char* path, struct stat* status) asm("__xstat");

std::FILE* gatedOpen(const char* path, const char* mode) {
    auto* const real = reinterpret_cast<decltype(&gatedOpen)>(dlsym(RTLD_NEXT, "fopen"));
    return isHidden(path) ? nullptr : real(path, mode);
}

std::FILE* gatedOpen64(const char* path, const char* mode) {
    return gatedOpen(path, mode);
}

int gatedStat(int /*version*/, const char* path, struct stat* status) {
    return isHidden(path) ? -1 : stat(path, status);
}

}  // namespace gridlens
