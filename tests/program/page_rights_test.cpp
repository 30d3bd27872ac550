#include "app/runtime/page_rights.h"

#include <gtest/gtest.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <bit>
#include <random>

namespace gridlens::runtime {
namespace {

using addressSpace::Allowed;
using addressSpace::pageBytes;

/// A system call fails where an access would fault.
Allowed realRightsOf(std::byte* page) {
    std::array<int, 2> ends{};
    EXPECT_EQ(pipe(ends.data()), 0);
    const Allowed allowed = write(ends[1], page, 1) != 1  ? Allowed::Nothing
                            : read(ends[0], page, 1) != 1 ? Allowed::Reading
                                                          : Allowed::Everything;
    for (const int end : ends) close(end);
    return allowed;
}

TEST(PageRights, AgreeWithTheRealPagesAfterAnyChanges) {
    constexpr int pages = 12;
    auto* const memory = static_cast<std::byte*>(mmap(
        nullptr, pages * pageBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    const auto addressOf = [memory](int page) {
        return std::bit_cast<std::int64_t>(memory + page * pageBytes);
    };
    std::mt19937 random(7);
    std::array<Allowed, pages> expected{};
    expected.fill(Allowed::Everything);
    const auto nextChange = [&] {
        const auto first = static_cast<int>(random() % pages);
        const auto end = first + static_cast<int>(random() % (pages - first + 1));
        const auto allowed = static_cast<Allowed>(random() % 3);
        std::fill(expected.begin() + first, expected.begin() + end, allowed);
        return std::pair(ByteRange{addressOf(first), addressOf(end)}, allowed);
    };
    PageRights actual;
    for (int round = 0; round < 400; ++round) {
        if (round % 3 == 0) {
            expected.fill(Allowed::Everything);
            PageRights next;
            for (int change = 0; change < round % 5; ++change) {
                const auto [range, allowed] = nextChange();
                next.set(range, allowed);
            }
            actual.apply(next);
        } else {
            const auto [range, allowed] = nextChange();
            actual.apply(range, allowed);
        }
        for (int page = 0; page < pages; ++page) {
            ASSERT_EQ(actual.at(addressOf(page) + 5), expected.at(page)) << round;
            ASSERT_EQ(realRightsOf(memory + page * pageBytes), expected.at(page)) << round;
        }
    }
    munmap(memory, pages * pageBytes);
}

}  // namespace
}  // namespace gridlens::runtime
