#include "app/inspection/block_order.h"

#include <bit>

namespace gridlens {

BlockOrder::BlockOrder(std::int64_t blocks, std::uint64_t seed)
    : blocks_(blocks),
      seed_(seed),
      halfBits_(static_cast<int>(std::bit_width(static_cast<std::uint64_t>(blocks)) + 1) / 2) {
    while (isShuffled() && blocks > 1 && blockAt(0) == 0) ++seed_;
}

// A Feistel network, which any mixing function makes reversible. It permutes a power of four, so
// it is applied again until the result is a block's number.
std::int64_t BlockOrder::permute(std::int64_t number, bool backwards) const {
    if (seed_ == 0) return number;
    constexpr int rounds = 4;
    const std::uint64_t mask = (std::uint64_t{1} << halfBits_) - 1;
    do {
        std::uint64_t halves[] = {number & mask, static_cast<std::uint64_t>(number) >> halfBits_};
        for (int i = 0; i < rounds; ++i) {
            const int round = backwards ? rounds - 1 - i : i;
            std::uint64_t mixed =
                (halves[round % 2] + (seed_ * rounds + round) * 0x632be59bd9b4e019U) *
                0x9e3779b97f4a7c15U;
            mixed = (mixed ^ mixed >> 29) * 0xbf58476d1ce4e5b9U;
            halves[1 - round % 2] ^= mixed >> 32 & mask;
        }
        number = static_cast<std::int64_t>(halves[1] << halfBits_ | halves[0]);
    } while (number >= blocks_);
    return number;
}

}  // namespace gridlens
