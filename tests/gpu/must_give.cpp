#include "tests/gpu/must_give.h"

#include <gmock/gmock.h>

#include <array>

#include "app/catalogue/catalogue.h"
#include "tests/support/refusal.h"
#include "tests/support/test_data.h"

namespace gridlens {

RunReport MustGive::run(const Scene& scene) {
    RunReport report = GetParam()(scene);
    EXPECT_TRUE(report.compared);
    EXPECT_EQ(report.mismatch ? spelledOut(*report.mismatch) : "", "") << scene.kernel->id;
    return report;
}

namespace {

using testing::Each;
using testing::ElementsAre;
using testing::SizeIs;
using testing::UnorderedElementsAreArray;

std::vector<std::string> rowsOf(const Excerpt& matrix) {
    std::vector<std::string> rows(matrix.rows.size());
    for (std::size_t i = 0; i < matrix.values.size(); ++i) {
        std::string& row = rows.at(i / matrix.columns.size());
        row.append(row.empty() ? "" : " ").append(matrix.values[i]);
    }
    return rows;
}

std::vector<std::string> countingTo(std::int64_t end) {
    std::vector<std::string> numbers;
    for (std::int64_t i = 0; i < end; ++i) numbers.push_back(std::to_string(i));
    return numbers;
}

std::vector<std::string> linesOf(const RunReport& report) {
    return splitAt(report.printed, '\n');
}

TEST_P(MustGive, HelloPrintsOneLineAThread) {
    const auto hello = findKernel("hello");
    EXPECT_EQ(run({hello}).printed, "Hello from thread (0,0,0) of block (0,0,0)\n");
    EXPECT_THAT(linesOf(run({hello, {}, Dim3{5, 3, 3}, Dim3{2, 2}})), SizeIs(180));
}

TEST_P(MustGive, ThreadIndexPrintsTheTextbooksLines) {
    const RunReport report = run({findKernel("thread-index")});
    EXPECT_EQ(report.echoed.at(0).shape, (Dim3{8, 6}));
    EXPECT_EQ(report.echoed.at(0).values, countingTo(48));
    // A relative path, so that the program also runs from a copy of the tree on another machine.
    const auto expected = splitAt(readText("tests/data/print_thread_index_8x6.txt"), '\n');
    const auto lines = linesOf(report);
    ASSERT_THAT(lines, SizeIs(48));
    EXPECT_THAT(lines, UnorderedElementsAreArray(expected));
    const auto blockOf = [](const std::string& line) {
        return line.substr(line.find("block"), 14);
    };
    for (std::size_t i = 0; i < lines.size(); ++i) {
        EXPECT_EQ(blockOf(lines[i]), blockOf(lines[i / 8 * 8])) << "line " << i;
    }
}

TEST_P(MustGive, GlobalIdNumbersEveryThreadOnceInAllNinePairings) {
    for (const Dim3 grid : {Dim3{5}, Dim3{3, 2}, Dim3{2, 2, 2}}) {
        for (const Dim3 block : {Dim3{7}, Dim3{5, 3}, Dim3{4, 4, 2}}) {
            EXPECT_EQ(run({findKernel("global-id"), {}, block, grid}).outputs.at(0).values,
                      countingTo(grid.count() * block.count()));
        }
    }
}

TEST_P(MustGive, VectorAddGivesThreeEverywhere) {
    const Excerpt sum = run({findKernel("vector-add"), Dim3{1'000'000}, Dim3{256}}).outputs.at(0);
    EXPECT_EQ(sum.least, "3");
    EXPECT_EQ(sum.greatest, "3");
}

TEST_P(MustGive, TheThreeAddsGiveRowsOfZeroTwoAndFour) {
    for (const auto& [id, block] : {std::pair{"add-2d", Dim3{16, 16}},
                                    {"add-1d", Dim3{16, 16}},
                                    {"add-1d", Dim3{32}},
                                    {"add-mix", Dim3{16, 16}},
                                    {"add-mix", Dim3{32}}}) {
        EXPECT_THAT(rowsOf(run({findKernel(id), Dim3{3, 3}, block}).outputs.at(0)),
                    ElementsAre("0 0 0", "2 2 2", "4 4 4"));
    }
}

TEST_P(MustGive, AddFloat4GivesEvenRowsAndRefusesAnOddWidth) {
    const auto kernel = findKernel("add-float4");
    const Excerpt sum = run({kernel, Dim3{8, 8}, Dim3{16, 16}}).outputs.at(0);
    ASSERT_THAT(sum.values, SizeIs(64));
    for (std::size_t i = 0; i < 64; ++i) EXPECT_EQ(sum.values[i], std::to_string(i / 8 * 2));
    EXPECT_EQ(refusal([&] { run({kernel, Dim3{6, 8}}); }), "scene.vector-width|add-float4|4|6|8");
}

TEST_P(MustGive, AddTransposedGivesItsFourCorners) {
    const Excerpt sum =
        run({findKernel("add-transposed"), Dim3{1024, 1024}, Dim3{16, 16}}).outputs.at(0);
    const std::size_t width = sum.columns.size();
    EXPECT_EQ(sum.values.front(), "0");
    EXPECT_EQ(sum.values.at(width - 1), "2046");
    EXPECT_EQ(sum.values.at(sum.values.size() - width), "0");
    EXPECT_EQ(sum.values.back(), "2046");
}

TEST_P(MustGive, PoolGivesItsFourSums) {
    EXPECT_THAT(rowsOf(run({findKernel("pool-2x2")}).outputs.at(0)),
                ElementsAre("66 138", "546 746"));
}

TEST_P(MustGive, MatmulGives2048AndIsCloseToFloat64) {
    const RunReport report =
        run({findKernel("matmul"), Dim3{1024, 1024}, Dim3{16, 16}, {}, {{"A", "1"}, {"B", "2"}}});
    EXPECT_THAT((std::array{report.outputs.at(0).least, report.outputs.at(0).greatest}),
                Each("2048"));
    EXPECT_GT(report.relativeError, 0);
    EXPECT_LT(report.relativeError, 1e-5);
}

TEST_P(MustGive, TheProductsOpenWithSmallWholeNumbersThatDiffer) {
    for (const char* id : {"matmul", "matmul-tiled", "matmul-tuned", "matmul-tensor"}) {
        // (1 2; 3 1) times (2 1; 3 4).
        EXPECT_THAT(rowsOf(run({findKernel(id), Dim3{2, 2}}).outputs.at(0)),
                    ElementsAre("8 9", "9 7"));
    }
}

TEST_P(MustGive, ThePatternsGiveWhatCanBeWorkedOutByHand) {
    const auto rows = [this](const char* id, Dim3 size, const char* input, const char* fill) {
        return rowsOf(run({.kernel = findKernel(id), .size = size, .arguments = {{input, fill}}})
                          .outputs.at(0));
    };
    EXPECT_THAT(rows("grey", {3}, "rgb", "{200, 0, 0, 0, 200, 0, 0, 0, 200}"),
                ElementsAre("60 118 22"));
    EXPECT_THAT(rows("blur", {3, 3}, "in", "{0, 0, 0, 0, 36, 0, 0, 0, 0}"),
                ElementsAre("9 6 9", "6 4 6", "9 6 9"));
    EXPECT_THAT(rows("convolve", {5, 3}, "A", "1"),
                ElementsAre("9 12 12 12 9", "12 16 16 16 12", "9 12 12 12 9"));
    EXPECT_THAT(rows("histogram", {40}, "A", "{0, 31, 32, 255}"),
                ElementsAre("20 10 0 0 0 0 0 10"));
    EXPECT_THAT(rows("reduce-tree", {18}, "A", "index"), ElementsAre("120 33"));
    EXPECT_THAT(rows("scan", {5}, "A", "index + 1"), ElementsAre("1 3 6 10 15"));
    // exp(1000) is no float, and exp(-1000) is 0.
    EXPECT_THAT(rows("softmax", {5, 2}, "A",
                     "{1000, 0, 1000, 1000, 1000, -1000, -1000, -2000, -2000, -2000}"),
                ElementsAre("0.25 0 0.25 0.25 0.25", "0.5 0.5 0 0 0"));
}

TEST_P(MustGive, ConvolveTakesAnotherFilter) {
    const Scene scene{.kernel = findKernel("convolve"),
                      .size = Dim3{3, 2},
                      .arguments = {{"A", "index + 1"}, {"filter", "{0, 0, 0, 0, 0, 1, 0, 0, 0}"}}};
    EXPECT_THAT(rowsOf(run(scene).outputs.at(0)), ElementsAre("2 3 0", "5 6 0"));
}

TEST_P(MustGive, TheTunedAddsAreRightAtAnySize) {
    for (const char* id : {"add-tuned", "add-transposed-tuned"}) {
        for (const Dim3 size : {Dim3{1, 1}, {3, 2}, {1, 131}, {67, 1}, {128, 64}, {129, 67}}) {
            SCOPED_TRACE(toText(size));
            run({findKernel(id), size});
        }
    }
}

TEST_P(MustGive, TheTunedProductsAreRightInsideAndAtEveryEdge) {
    // The wide loads need aligned rows in both A and B. The last three depths reuse every tile.
    // 580 columns are more than a band of matmul-tuned, and 12680 rows are so many that
    // matmul-tensor takes 128 of them to a block.
    for (const auto& [size, depth] : {std::pair{Dim3{1, 1}, "1"},
                                      {Dim3{3, 130}, "17"},
                                      {Dim3{130, 128}, "16"},
                                      {Dim3{128, 128}, "20"},
                                      {Dim3{256, 128}, "48"},
                                      {Dim3{132, 259}, "32"},
                                      {Dim3{580, 70}, "5"},
                                      {Dim3{8, 12680}, "8"},
                                      {Dim3{72, 9}, "168"},
                                      {Dim3{72, 9}, "166"},
                                      {Dim3{72, 9}, "165"}}) {
        for (const std::string id : {"matmul-tuned", "matmul-tensor"}) {
            SCOPED_TRACE(id + " " + toText(size) + " " + depth);
            run({.kernel = findKernel(id), .size = size, .arguments = {{"nk", depth}}});
        }
    }
}

}  // namespace
}  // namespace gridlens
