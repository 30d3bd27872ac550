#include "app/system/host_memory.h"

#include "app/message/message.h"

namespace gridlens {

void requireHostMemory(std::int64_t bytes) {
    const std::int64_t spare = installedBytes() / 4 * 3;  // The rest keeps the desktop alive.
    if (bytes > spare) {
        throw Failure(message("memory.host", ByteCount{bytes}, ByteCount{spare}), Blame::Machine);
    }
}

HostMemory::HostMemory(std::int64_t bytes) {
    if (bytes == 0) return;
    pages_ = {map(bytes), Unmap{bytes}};
    if (!pages_) throw Failure(message("memory.refused", ByteCount{bytes}), Blame::Machine);
}

}  // namespace gridlens
