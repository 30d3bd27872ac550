#include "app/formats/expression.h"

#include <gmock/gmock.h>

#include "tests/support/refusal.h"

namespace gridlens {
namespace {

const Variables sizes{{"width", 8}, {"blockDim.x", 3}};

TEST(Expression, SpacesAndOrderMakeNoDifference) {
    for (const char* typed : {"3*width", "width*3", "3 * width", " ( width )*3 "})
        EXPECT_EQ(evaluate(typed, sizes), 24) << typed;
}

TEST(Expression, IsWorkedOutAsInC) {
    EXPECT_EQ(evaluate("width - 2 - 1", sizes), 5);
    EXPECT_EQ(evaluate("1 + width / blockDim.x * 2", sizes), 5);
    EXPECT_EQ(evaluate("(width + 1) % 4", sizes), 1);
    EXPECT_EQ(evaluate("width /^ blockDim.x", sizes), 3);
}

TEST(Expression, AHugeProductDoesNotWrapAround) {
    EXPECT_GT(evaluate("4294967296 * 4294967296 * 4294967296", sizes), std::int64_t{1} << 61);
}

TEST(Expression, ARefusalNamesTheCause) {
    const auto refusalOf = [](std::string typed) {
        return refusal([&] { evaluate(typed, sizes); });
    };
    for (const std::string typed : {"", "3width", "3 width", "width *", "(width", "1.5", "-1"})
        EXPECT_EQ(refusalOf(typed), "expression.unreadable|" + typed);
    EXPECT_EQ(refusalOf("2 * wdith"), "expression.unknown-name|2 * wdith|wdith");
    EXPECT_EQ(refusalOf("width / 0"), "lesson.by-zero|width / 0");
    EXPECT_THAT(refusalOf(std::string(100'000, '(')), testing::StartsWith("expression.unreadable"));
}

TEST(Expression, RenamingChangesWholeNamesOnly) {
    EXPECT_EQ(withNames("n*(nx + n)", {{"n", "count"}}), "count*(nx + count)");
}

}  // namespace
}  // namespace gridlens
