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

/// Some of an allocation's bytes. An empty or a full set takes no memory. Any other has a bit for
/// each aligned cell of four bytes, and a bit for each byte, which only ragged ranges touch.
class ByteSet {
public:
    explicit ByteSet(std::int64_t size = 0) : size_(size) {}

    bool isFull() const { return isFull_; }
    void add(ByteRange range);

    /// After this, any thread may call `mark` and `has`.
    void prepare();
    void mark(ByteRange range) {
        if (isFull_) return;
        if (isInWholeCells(range)) return setBits(cellWords(), cellsIn(range));
        markRagged(range);
    }
    bool has(ByteRange range) const {
        if (isFull_ || !words_) return isFull_;
        std::uint64_t missing = 0;
        const ByteRange cells{range.first / cellBytes, (range.end + cellBytes - 1) / cellBytes};
        eachWord(cellWords(), cells, [&missing](Word word, std::uint64_t bits) {
            missing |= bits & ~word.load(std::memory_order_relaxed);
        });
        return missing == 0 || next(false, range) == range.end;
    }
    /// The same, but false where it would take long to find out.
    bool plainlyHas(ByteRange range) const {
        return isFull_ || (range.end - range.first <= mostBytesToScan && has(range));
    }
    /// The memory that `mark` changes.
    std::span<std::byte> bits() const {
        return std::as_writable_bytes(std::span(words_.get(), words_ ? wordCount() : 0));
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
    using Word = std::atomic_ref<std::uint64_t>;
    static constexpr std::int64_t cellBytes = 4;
    static constexpr std::int64_t mostBytesToScan = 4096;

    static bool isInWholeCells(ByteRange range) {
        return (range.first | range.end) % cellBytes == 0;
    }
    static ByteRange cellsIn(ByteRange range) {
        return {(range.first + cellBytes - 1) / cellBytes, range.end / cellBytes};
    }

    /// `places` counts bits from the start of `words`.
    template <class Visit>
    static void eachWord(std::uint64_t* words, ByteRange places, Visit visit) {
        for (std::int64_t at = places.first; at < places.end; at = (at | 63) + 1) {
            const std::int64_t length = std::min(places.end - at, 64 - (at & 63));
            visit(Word(words[at >> 6]), ~std::uint64_t{0} >> (64 - length) << (at & 63));
        }
    }
    static void setBits(std::uint64_t* words, ByteRange places) {
        eachWord(words, places, [](Word word, std::uint64_t bits) {
            if ((word.load(std::memory_order_relaxed) & bits) != bits)
                word.fetch_or(bits, std::memory_order_relaxed);
        });
    }

    std::uint64_t* byteWords() const { return words_.get(); }
    std::uint64_t* cellWords() const { return words_.get() + size_ / 64 + 1; }
    std::int64_t wordCount() const { return size_ / 64 + size_ / 64 / cellBytes + 2; }
    void markRagged(ByteRange range);

    std::int64_t size_;
    bool isFull_ = false;
    Zeroed<std::uint64_t> words_;
};

}  // namespace gridlens::runtime
