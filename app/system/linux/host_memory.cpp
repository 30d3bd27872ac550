#include "app/system/host_memory.h"

#include <sys/mman.h>
#include <unistd.h>

namespace gridlens {

std::int64_t installedBytes() {
    return sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}

std::byte* HostMemory::map(std::int64_t bytes) {
    void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return pages == MAP_FAILED ? nullptr : static_cast<std::byte*>(pages);
}

void HostMemory::Unmap::operator()(std::byte* pages) const {
    munmap(pages, bytes);
}

}  // namespace gridlens
