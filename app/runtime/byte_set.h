#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>

namespace gridlens::runtime {

struct ByteRange {
    std::int64_t first = 0;
    std::int64_t end = 0;

    bool isEmpty() const { return end <= first; }
    /// Grows to hold the other too.
    void cover(ByteRange other) {
        if (other.isEmpty()) return;
        *this =
            isEmpty() ? other : ByteRange{std::min(first, other.first), std::max(end, other.end)};
    }
};

struct Free {
    void operator()(void* memory) const { std::free(memory); }
};

/// From calloc, whose large blocks cost nothing until they are touched.
template <class T>
using Zeroed = std::unique_ptr<T, Free>;

/// Some of an allocation's bytes, a bit for each. An empty or a full set takes no memory.
class ByteSet {
public:
    explicit ByteSet(std::int64_t size = 0) : size_(size) {}

    bool isFull() const { return isFull_; }
    void add(ByteRange range);

    /// After this, any thread may call `mark` and `has`.
    void prepare();
    void mark(ByteRange range) {
        if (isFull_) return;
        eachWord(range, [](std::atomic_ref<std::uint64_t> word, std::uint64_t bits) {
            if ((word.load(std::memory_order_relaxed) & bits) != bits)
                word.fetch_or(bits, std::memory_order_relaxed);
        });
    }
    bool has(ByteRange range) const {
        if (isFull_ || !words_) return isFull_;
        std::uint64_t missing = 0;
        eachWord(range, [&missing](std::atomic_ref<std::uint64_t> word, std::uint64_t bits) {
            missing |= bits & ~word.load(std::memory_order_relaxed);
        });
        return missing == 0;
    }
    /// The memory that `mark` changes.
    std::span<std::byte> bits() const {
        return std::as_writable_bytes(std::span(words_.get(), words_ ? size_ / 64 + 1 : 0));
    }
    /// Gives the bits back if every one is set.
    void compact();

    /// The first byte of the range that is in the set, or that is not. Its end if there is none.
    std::int64_t next(bool isIn, ByteRange range) const;
    bool hasAny(ByteRange range) const { return next(true, range) < range.end; }

    /// Calls `visit` with each longest run within `range` that is in the set, or that is not.
    template <class Visit>
    void eachRun(bool isIn, ByteRange range, Visit visit) const {
        while ((range.first = next(isIn, range)) < range.end) {
            const std::int64_t end = next(!isIn, range);
            visit(ByteRange{range.first, end});
            range.first = end;
        }
    }

private:
    template <class Visit>
    void eachWord(ByteRange range, Visit visit) const {
        for (std::int64_t at = range.first; at < range.end; at = (at | 63) + 1) {
            const std::int64_t length = std::min(range.end - at, 64 - (at & 63));
            visit(std::atomic_ref(words_.get()[at >> 6]), ~std::uint64_t{0} >> (64 - length)
                                                                                   << (at & 63));
        }
    }

    std::int64_t size_;
    bool isFull_ = false;
    Zeroed<std::uint64_t> words_;
};

}  // namespace gridlens::runtime
