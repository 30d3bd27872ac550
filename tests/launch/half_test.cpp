#include "app/model/half.h"

#include <gmock/gmock.h>

#include <cmath>

#include "app/model/scalar_type.h"

namespace gridlens {
namespace {

TEST(Half, EveryNumberReadsBackFromItsValueAndItsText) {
    for (std::uint64_t bits = 0; bits <= 0xffff; ++bits) {
        if (std::isnan(float16.valueOf(bits))) continue;
        ASSERT_EQ(float16.bitsOf(float16.valueOf(bits)), bits);
        ASSERT_EQ(float16.parse(float16.text(bits)), bits) << float16.text(bits);
    }
}

TEST(Half, IsSpelledAsShortlyAsItCanBe) {
    EXPECT_EQ(float16.name(), "half");
    EXPECT_EQ(float16.text(0x2e66), "0.1");
    EXPECT_EQ(float16.text(0xc500), "-5");
    EXPECT_EQ(float16.text(0x7bff), "65504");
    EXPECT_EQ(float16.text(0x7c00), "inf");
    EXPECT_EQ(float16.text(0x7fff), "nan");
}

TEST(Half, RoundsTiesToEvenAndOverflowsByItsMode) {
    EXPECT_EQ(halfValue(halfBits(2049)), 2048);
    EXPECT_EQ(halfValue(halfBits(2051)), 2052);
    EXPECT_EQ(halfBits(0x1p-25), 0);
    EXPECT_EQ(halfBits(1e-300, Rounding::Up), 1);
    EXPECT_EQ(halfBits(65520), 0x7c00);
    EXPECT_EQ(halfBits(1e9, Rounding::TowardZero), 0x7bff);
    EXPECT_EQ(halfBits(-1e9, Rounding::Down), 0xfc00);
}

}  // namespace
}  // namespace gridlens
