#include "app/system/host_memory.h"

#include <sys/mman.h>
#include <unistd.h>

#include "app/message/message.h"

namespace gridlens {

void requireHostMemory(std::int64_t bytes) {
    const std::int64_t installed = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    const std::int64_t spare = installed / 4 * 3;  // The rest keeps the desktop alive.
    if (bytes > spare) {
        throw Failure(message("memory.host", ByteCount{bytes}, ByteCount{spare}), Blame::Machine);
    }
}

HostMemory::HostMemory(std::int64_t bytes) {
    if (bytes == 0) return;
    void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (pages == MAP_FAILED) {
        throw Failure(message("memory.refused", ByteCount{bytes}), Blame::Machine);
    }
    pages_ = {static_cast<std::byte*>(pages), Unmap{bytes}};
}

void HostMemory::Unmap::operator()(std::byte* pages) const {
    munmap(pages, bytes);
}

}  // namespace gridlens
