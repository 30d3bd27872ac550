#pragma once

#include <unordered_map>

#include "app/sim/observer.h"

namespace gridlens::sim {

/// A block's own copy of a generated matrix. Only the pages that the block writes are stored.
class CopyOnWrite {
public:
    void clear();
    bool isEmpty() const { return journal_.empty() && pages_.empty(); }
    void read(const Buffer& buffer, std::int64_t offset, std::int64_t bytes, std::byte* to);
    void write(const Buffer& buffer, std::int64_t offset, std::int64_t bytes,
               const std::byte* from);
    /// For an atomic, which reads an aligned cell and changes it in place.
    std::byte* cellAt(const Buffer& buffer, std::int64_t offset);

private:
    static constexpr std::int64_t pageBytes = 128;
    using Page = std::array<std::byte, pageBytes>;

    void makeRoom();
    Page& pageAt(const Buffer& buffer, std::int64_t start);
    void applyJournal(const Buffer& buffer);
    void writePages(const Buffer& buffer, std::int64_t offset, std::int64_t bytes,
                    const std::byte* from);

    // Most kernels never read what they store, so stores are only noted until the first read.
    std::vector<std::pair<std::int64_t, std::int64_t>> journal_;
    std::vector<std::byte> journalData_;
    std::unordered_map<std::int64_t, Page> pages_;
};

}  // namespace gridlens::sim
