#include "app/runtime/byte_set.h"

#include <bit>
#include <new>

namespace gridlens::runtime {

void ByteSet::add(ByteRange range) {
    if (range.first == 0 && range.end == size_) {
        isFull_ = true;
        words_.reset();
    } else if (!range.isEmpty()) {
        prepare();
        mark(range);
        if (range.end == size_) compact();
    }
}

void ByteSet::prepare() {
    if (isFull_ || words_) return;
    words_.reset(static_cast<std::uint64_t*>(std::calloc(size_ / 64 + 1, sizeof(std::uint64_t))));
    if (!words_) throw std::bad_alloc();
}

void ByteSet::compact() {
    if (next(false, {0, size_}) == size_) add({0, size_});
}

std::int64_t ByteSet::next(bool isIn, ByteRange range) const {
    if (!words_) return isIn == isFull_ ? std::min(range.first, range.end) : range.end;
    for (std::int64_t at = range.first; at < range.end; at = (at | 63) + 1) {
        const std::uint64_t word =
            std::atomic_ref(words_.get()[at >> 6]).load(std::memory_order_relaxed);
        const std::uint64_t wanted = (isIn ? word : ~word) >> (at & 63);
        if (wanted != 0) return std::min(range.end, at + std::countr_zero(wanted));
    }
    return range.end;
}

}  // namespace gridlens::runtime
