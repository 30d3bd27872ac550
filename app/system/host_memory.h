#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace gridlens {

std::int64_t installedBytes();

/// Throws a Failure with both figures if this machine has not that much memory to spare.
void requireHostMemory(std::int64_t bytes);

/// Zeroed, page-aligned memory. A page costs nothing until it is touched.
class HostMemory {
public:
    HostMemory() = default;
    explicit HostMemory(std::int64_t bytes);

    std::byte* data() const { return pages_.get(); }
    std::int64_t size() const { return pages_.get_deleter().bytes; }

private:
    /// Null if the system refuses.
    static std::byte* map(std::int64_t bytes);

    struct Unmap {
        std::int64_t bytes;
        void operator()(std::byte* pages) const;
    };
    std::unique_ptr<std::byte, Unmap> pages_;
};

}  // namespace gridlens
