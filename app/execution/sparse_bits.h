#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace gridlens {

/// One bit a cell, in pages that exist only once a bit in them is set.
class SparseBits {
public:
    explicit SparseBits(std::int64_t size = 0) : size_(size), pages_((size >> pageShift) + 1) {}

    std::int64_t size() const { return size_; }

    /// Sets a run. Any bit that was set already is set in `again`, if that is given.
    void set(std::int64_t first, std::int64_t count, SparseBits* again = nullptr) {
        while (count > 0) {
            const std::int64_t length = std::min(count, 64 - (first & 63));
            const std::uint64_t bits = ~std::uint64_t{0} >> (64 - length) << (first & 63);
            std::uint64_t& held = word(first >> 6);
            if (again != nullptr && (held & bits) != 0) again->word(first >> 6) |= held & bits;
            held |= bits;
            first += length;
            count -= length;
        }
    }

    bool test(std::int64_t index) const {
        const auto& page = pages_[index >> pageShift];
        return !page.empty() && (page[(index >> 6) % pageWords] >> (index & 63) & 1) != 0;
    }

    std::int64_t count() const;
    /// The first index from `from` on whose bit is `value`, or size().
    std::int64_t next(bool value, std::int64_t from = 0) const;
    bool any() const { return next(true) < size_; }

    /// Takes over the other's bits, and its pages where it can.
    void absorb(SparseBits&& other);
    /// Sets the bits that are set in both.
    void addCommon(const SparseBits& a, const SparseBits& b);

private:
    static constexpr int pageShift = 15;
    static constexpr std::int64_t pageWords = 1 << (pageShift - 6);

    std::uint64_t& word(std::int64_t index) {
        auto& page = pages_[index / pageWords];
        if (page.empty()) page.resize(pageWords);
        return page[index % pageWords];
    }

    std::int64_t size_;
    std::vector<std::vector<std::uint64_t>> pages_;
};

}  // namespace gridlens
