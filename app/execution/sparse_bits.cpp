#include "app/execution/sparse_bits.h"

#include <bit>

namespace gridlens {

std::int64_t SparseBits::count() const {
    std::int64_t total = 0;
    for (const auto& page : pages_) {
        for (const auto bits : page) total += std::popcount(bits);
    }
    return total;
}

std::int64_t SparseBits::next(bool value, std::int64_t from) const {
    while (from < size_) {
        const auto& page = pages_[from >> pageShift];
        if (page.empty()) {
            if (!value) return from;
            from = ((from >> pageShift) + 1) << pageShift;
            continue;
        }
        const std::uint64_t held = page[(from >> 6) % pageWords];
        const std::uint64_t wanted = (value ? held : ~held) >> (from & 63);
        if (wanted != 0) return std::min(size_, from + std::countr_zero(wanted));
        from = (from | 63) + 1;
    }
    return size_;
}

void SparseBits::absorb(SparseBits&& other) {
    auto theirs = std::move(other).pages_;
    for (std::size_t page = 0; page < pages_.size(); ++page) {
        if (pages_[page].empty()) {
            pages_[page] = std::move(theirs[page]);
        } else if (!theirs[page].empty()) {
            for (int i = 0; i < pageWords; ++i) pages_[page][i] |= theirs[page][i];
        }
    }
}

void SparseBits::addCommon(const SparseBits& a, const SparseBits& b) {
    for (std::int64_t page = 0; page < std::ssize(pages_); ++page) {
        if (a.pages_[page].empty() || b.pages_[page].empty()) continue;
        for (int i = 0; i < pageWords; ++i) {
            const std::uint64_t common = a.pages_[page][i] & b.pages_[page][i];
            if (common != 0) word(page * pageWords + i) |= common;
        }
    }
}

}  // namespace gridlens
