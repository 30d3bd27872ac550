#include <gtest/gtest.h>

#include "app/model/buffer.h"
#include "app/model/limits.h"
#include "tests/support/refusal.h"
#include "tests/support/test_data.h"

namespace gridlens {
namespace {

std::string refusalOf(const std::string& typed) {
    return refusal([&] { parseDimensions(typed, "Size"); });
}

TEST(Dimensions, AreReadAsPeopleTypeThem) {
    for (const char* typed : {"4x2", "4X2", "4×2", "4*2", "4,2", "(4, 2)", " 4 x 2 ", "（４，２）",
                              "4\u00a0x\u00a02", "4x2x1"}) {
        EXPECT_EQ(parseDimensions(typed, "Block"), (Dim3{4, 2, 1})) << typed;
    }
    EXPECT_EQ(parseCell("0,5", "Cell"), (Cell{0, 5, 0}));
}

TEST(Dimensions, ARefusalNamesTheCause) {
    EXPECT_EQ(refusalOf(" "), "dimensions.empty|Size");
    EXPECT_EQ(refusalOf("8x0"), "dimensions.too-small|Size|0|1");
    EXPECT_EQ(refusalOf("-8"), "dimensions.too-small|Size|-8|1");
    EXPECT_EQ(refusalOf("eight"), "dimensions.not-a-number|Size|eight");
    EXPECT_EQ(refusalOf("8x"), "dimensions.not-a-number|Size|8x");
    EXPECT_EQ(refusalOf("2.5"), "dimensions.not-a-number|Size|2.5");
    EXPECT_EQ(refusalOf("99999999999999999999"),
              "dimensions.too-large|Size|99999999999999999999|4,294,967,295");
    EXPECT_EQ(refusalOf("1x2x3x4"), "dimensions.too-many|Size|1x2x3x4");
    EXPECT_EQ(refusalOf("1,000,000"), "dimensions.ambiguous|Size|1,000,000");
    EXPECT_EQ(refusalOf("16,384x16,384"), "dimensions.ambiguous|Size|16,384x16,384");
}

TEST(Limits, RefuseWhatAGpuRefused) {
    const auto extent = [](const std::string& text) {
        const Cell numbers = parseCell(text, "table");
        return Dim3{numbers.x, numbers.y, numbers.z};
    };
    const auto rows = testTable("launch_limits.tsv");
    ASSERT_EQ(rows.size(), 12);
    for (auto row : rows) {
        const auto broken = brokenLimit(extent(row["grid"]), extent(row["block"]),
                                        std::stoi(row["dynamic_shared_bytes"]));
        EXPECT_EQ(!broken, row["cudaGetLastError"] == "cudaSuccess") << row["grid"] << row["block"];
    }
}

TEST(Fills, FollowTheirFormula) {
    const Buffer buffer{"A", int32, {8, 6}, parseFill("2*row - column + 100*index + 1").value()};
    EXPECT_EQ(int32.text(buffer.initialBits(21)), "2100");
    for (const char* bad : {"", "rows", "2row", "row +", "1 * 2"}) EXPECT_FALSE(parseFill(bad));
}

TEST(Fills, GiveTheSameCellsOneByOneAsInBulk) {
    for (const char* fill : {"random", "row - column"}) {
        const Buffer buffer{"A", float32, {7, 5}, parseFill(fill).value()};
        std::vector<std::uint32_t> bulk(30);
        buffer.generate(3, 30, reinterpret_cast<std::byte*>(bulk.data()));
        for (int i = 0; i < 30; ++i) EXPECT_EQ(bulk[i], buffer.initialBits(3 + i));
    }
}

TEST(Scalars, RefuseWhatTheirTypeCannotHold) {
    EXPECT_EQ(int32.parse("-1"), 0xffffffffU);
    EXPECT_FALSE(int32.parse("2147483648"));
    EXPECT_FALSE(int32.parse("1.5"));
    EXPECT_EQ(float32.parse("0.5f"), float32.bitsOf(0.5));
}

}  // namespace
}  // namespace gridlens
