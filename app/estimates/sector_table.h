#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace gridlens {

/// What one block has done to each sector of one matrix. It is looked up for every request, and
/// std::unordered_map would take most of an estimate's time.
class SectorTable {
public:
    struct Entry {
        std::int64_t sector = -1;
        std::uint32_t request = 0;   ///< The last that touched it.
        std::uint32_t lines = 0;     ///< How many lines its last reader had asked for by then.
        std::uint16_t barriers = 0;  ///< That had been passed when it was last read.
        std::int8_t reader = -1;     ///< The last warp to read it.
        bool isWritten = false;
        float atomics = 0;  ///< That had to take turns on it.
    };

    Entry& operator[](std::int64_t sector) {
        if (2 * used_ >= entries_.size()) grow();
        Entry& entry = placeOf(sector);
        if (std::exchange(entry.sector, sector) < 0) ++used_;
        return entry;
    }

    /// With unused ones among them, whose sector is -1.
    const std::vector<Entry>& entries() const { return entries_; }

private:
    Entry& placeOf(std::int64_t sector) {
        const std::size_t last = entries_.size() - 1;
        std::size_t place = static_cast<std::uint64_t>(sector) * 0x9e3779b97f4a7c15U >> 32 & last;
        while (entries_[place].sector >= 0 && entries_[place].sector != sector)
            place = (place + 1) & last;
        return entries_[place];
    }

    void grow() {
        for (const Entry& entry : std::exchange(
                 entries_, std::vector<Entry>(entries_.empty() ? 64 : 4 * entries_.size()))) {
            if (entry.sector >= 0) placeOf(entry.sector) = entry;
        }
    }

    std::vector<Entry> entries_;
    std::size_t used_ = 0;
};

}  // namespace gridlens
