// NVRTC has its own C library, which opens every file with CreateFileW. That entry of its table of
// imports is replaced.
#include <cstring>
#include <map>
#include <mutex>
#include <stdexcept>

#include "app/nvrtc/file_gate.h"
#include "app/system/windows/windows_api.h"
#include "app/toolkit/toolkit.h"

namespace gridlens {
namespace {

std::mutex standInsMutex;
std::map<std::wstring, std::wstring> foldersByStandIn;

std::wstring withRealFolder(std::wstring path) {
    const std::scoped_lock lock(standInsMutex);
    for (const auto& [standIn, folder] : foldersByStandIn) {
        if (path.starts_with(standIn)) return path.replace(0, standIn.size(), folder);
    }
    return path;
}

HANDLE WINAPI gatedCreateFile(LPCWSTR name, DWORD access, DWORD sharing,
                              LPSECURITY_ATTRIBUTES security, DWORD creation, DWORD flags,
                              HANDLE model) {
    const std::wstring path = withRealFolder(name);
    if (!isHidden(path))
        return CreateFileW(path.c_str(), access, sharing, security, creation, flags, model);
    SetLastError(ERROR_FILE_NOT_FOUND);
    return INVALID_HANDLE_VALUE;
}

}  // namespace

// NVRTC reads a path in the system's old code page, which may lack its letters.
std::string nameForNvrtc(const std::filesystem::path& folder) {
    std::string name = folder.string();
    if (asAscii(name) == name) return name;
    name = R"(C:\gridlens-folder-)" + std::to_string(std::hash<std::string>()(name));
    const std::scoped_lock lock(standInsMutex);
    foldersByStandIn[widened(name)] = folder.wstring();
    return name;
}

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
