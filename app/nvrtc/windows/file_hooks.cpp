// NVRTC has its own C library, which opens every file with CreateFileW. That entry of its table of
// imports is replaced.
#include <cstring>
#include <stdexcept>

#include "app/nvrtc/file_gate.h"
#include "app/system/windows/windows_api.h"

namespace gridlens {
namespace {

HANDLE WINAPI gatedCreateFile(LPCWSTR path, DWORD access, DWORD sharing,
                              LPSECURITY_ATTRIBUTES security, DWORD creation, DWORD flags,
                              HANDLE model) {
    if (!isHidden(path))
        return CreateFileW(path, access, sharing, security, creation, flags, model);
    SetLastError(ERROR_FILE_NOT_FOUND);
    return INVALID_HANDLE_VALUE;
}

}  // namespace

void hookFilesOf(const SharedLibrary& nvrtc) {
    auto* const base = static_cast<char*>(nvrtc.handle());
    const auto* headers = reinterpret_cast<IMAGE_NT_HEADERS*>(
        base + static_cast<IMAGE_DOS_HEADER*>(nvrtc.handle())->e_lfanew);
    const auto* library = reinterpret_cast<IMAGE_IMPORT_DESCRIPTOR*>(
        base + headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress);
    for (; library->Name != 0; ++library) {
        const auto* name = reinterpret_cast<ULONGLONG*>(base + library->OriginalFirstThunk);
        auto* entry = reinterpret_cast<void**>(base + library->FirstThunk);
        for (; *name != 0; ++name, ++entry) {
            if (IMAGE_SNAP_BY_ORDINAL(*name) ||
                std::strcmp(base + *name + sizeof(WORD), "CreateFileW") != 0)
                continue;
            DWORD protection = 0;
            VirtualProtect(static_cast<void*>(entry), sizeof *entry, PAGE_READWRITE, &protection);
            *entry = reinterpret_cast<void*>(&gatedCreateFile);
            VirtualProtect(static_cast<void*>(entry), sizeof *entry, protection, &protection);
            return;
        }
    }
    throw std::runtime_error("CreateFileW");
}

}  // namespace gridlens
