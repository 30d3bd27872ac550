#include "app/system/host_memory.h"

#include "app/system/windows/windows_api.h"

namespace gridlens {

std::int64_t installedBytes() {
    MEMORYSTATUSEX status{.dwLength = sizeof status};
    GlobalMemoryStatusEx(&status);
    return static_cast<std::int64_t>(status.ullTotalPhys);
}

std::byte* HostMemory::map(std::int64_t bytes) {
    return static_cast<std::byte*>(
        VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE));
}

void HostMemory::Unmap::operator()(std::byte* pages) const {
    VirtualFree(pages, 0, MEM_RELEASE);
}

}  // namespace gridlens
