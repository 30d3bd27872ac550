#include "app/timing/results_file.h"

#include <gmock/gmock.h>

#include "app/system/files.h"
#include "app/timing/series.h"
#include "tests/support/refusal.h"
#include "tests/support/test_data.h"
#include "tests/system/scratch_folder.h"
#include "tests/timing/made_up_results.h"

namespace gridlens {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::SizeIs;
using testing::StartsWith;

Results withAFailure() {
    Results results = madeUpResults();
    results.points.push_back({.kernel = "add-2d",
                              .size = {7, 5},
                              .whyNoTime = message("gpu.memory", "3 GiB", "2 GiB"),
                              .blame = Blame::Machine});
    results.runId = "1234e567";
    results.title = "Adding";
    results.author = "李明";
    results.origin = Origin::Recorded;
    results.via = "ssh lab";
    Point& point = results.points.at(8);
    point.flops = 1'000'000;
    point.stop = Stop::Budget;
    point.phases = {1, 2, 3, 4, 5};
    point.ceilings = {3000, 60000};
    point.library = "cublasSgeam";
    point.otherGpuProcesses = 2;
    return results;
}

std::string refusalOf(const std::string& text) {
    return refusal([&] { parseResults(text, "f"); });
}

std::string damaged(const std::string& from, const std::string& to) {
    std::string text = resultsJson(madeUpResults());
    return text.replace(text.find(from), from.size(), to);
}

TEST(ResultsFile, ReadsBackExactly) {
    EXPECT_EQ(parseResults(resultsJson(withAFailure()), "f"), withAFailure());
    EXPECT_EQ(parseResults(resultsJson({}), "f"), Results{});
}

TEST(ResultsFile, FormatOneStaysReadable) {
    const Results results = loadResults(GRIDLENS_SOURCE_DIR "/tests/timing/results_format_1.json");
    EXPECT_EQ(results.machine.gpu()->name, "NVIDIA H100 80GB HBM3");
    EXPECT_THAT(results.points, SizeIs(40));
    EXPECT_THAT(seriesOf({&results, 1}), SizeIs(4));
    EXPECT_EQ(results.method, (Method{2, 21, 3, 0.5, 10, 0, Cache::Warm, false}));
    EXPECT_EQ(results.origin, Origin::Measured);
    EXPECT_THAT(results.runId, testing::MatchesRegex("[0-9a-f]{8}"));
    EXPECT_EQ(parseResults(resultsJson(results), "f"), results);
}

TEST(ResultsFile, AByteOrderMarkAndCarriageReturnsChangeNothing) {
    std::string text = "\xEF\xBB\xBF";
    for (const auto& line : splitAt(resultsJson(withAFailure()), '\n')) text += line + "\r\n";
    const ScratchFolder folder;
    saveAtomically(folder / "windows.json", text);
    EXPECT_EQ(loadResults(folder / "windows.json"), withAFailure());
}

TEST(ResultsFile, ARefusalNamesTheCause) {
    for (const char* other : {"", "kernel,timer\n", "[1]", R"({"format": 1, "findings": []})"}) {
        EXPECT_EQ(refusalOf(other), "results.other-file|f");
    }
    EXPECT_EQ(refusalOf(damaged(R"("format": 1)", R"("format": 2)")), "results.format|f|2|1");
    EXPECT_THAT(refusalOf(resultsJson(madeUpResults()).substr(0, 500)),
                StartsWith("results.damaged|f|parse error at line"));
    EXPECT_EQ(refusalOf(damaged("gpu-kernel", "sundial")),
              "results.damaged|f|\"sundial\" is not a timer");
    EXPECT_EQ(refusalOf(damaged("\"cpu\"", "\"CPU\"")),
              "results.damaged|f|(/machine) key 'cpu' not found");
    EXPECT_EQ(refusalOf(damaged("\"Test CPU\"", "null")),
              "results.damaged|f|(/machine/cpu) type must be string, but is null");
    EXPECT_EQ(refusalOf(damaged("measured", "guessed")),
              "results.damaged|f|\"guessed\" is not an origin");
    EXPECT_EQ(refusalOf(damaged("[10,", "[0,")), "results.damaged|f|[0,10,1] is not an extent");

    Results results = madeUpResults();
    results.points[1].milliseconds[0] = 0;
    EXPECT_EQ(refusalOf(resultsJson(results)), "results.bad-time|f|2");
    results.points[0].whyNoTime = message("gpu.none");
    EXPECT_EQ(refusalOf(resultsJson(results)), "results.time-or-reason|f|1");
}

std::string csvOf(const std::vector<Results>& runs) {
    std::string csv = resultsCsvHeader() + "\n";
    for (const Results& run : runs)
        csv += resultsCsvRows(run, [](auto& why) { return spelledOut(why); });
    return csv;
}

TEST(ResultsCsv, HasARowAPointAndNoTimeForAFailure) {
    const auto rows = splitAt(csvOf({withAFailure()}), '\n');
    ASSERT_THAT(rows, SizeIs(14));
    for (const auto& row : rows) EXPECT_THAT(splitAt(row, ','), SizeIs(40));
    const std::string machine = "Test CPU,4,Test GPU,2001-02-03T04:05:06Z,0.1.0";
    EXPECT_EQ(rows[9], "add-2d,gpu-kernel,1000x1000,1000000,16x16,0.1,0.05,0.2,120,3,1000x1000,," +
                           machine +
                           ",0.075,0.15,0.402,budget,12000000,1000000,1,2,3,4,5,cublasSgeam,2,"
                           "run 1234e567,recorded,Adding,李明,,ssh lab,13.0,flushed,true,2");
    EXPECT_THAT(
        rows[13],
        StartsWith("add-2d,cpu-one-thread,7x5,35,,,,,,0,,gpu.memory|3 GiB|2 GiB," + machine));
}

TEST(ResultsCsv, SeveralRunsShareOneHeader) {
    const auto rows = splitAt(csvOf({madeUpResults(), withAFailure()}), '\n');
    ASSERT_THAT(rows, SizeIs(26));
    EXPECT_THAT(rows[12], HasSubstr(",measured,"));
    EXPECT_THAT(rows[13], HasSubstr(",recorded,"));
}

TEST(ResultsCsv, TextStaysText) {
    Results results = madeUpResults();
    results.points[0].kernel = "=1+1";
    results.author = "=A1";
    results.machine.cpu = "@a \"b\", c";
    EXPECT_THAT(csvOf({results}), AllOf(HasSubstr("\n'=1+1,"), HasSubstr(",'=A1,"),
                                        HasSubstr(R"(,"'@a ""b"", c",4,)")));
}

TEST(ResultsFile, DeepNestingIsRefused) {
    const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
    EXPECT_EQ(refusal([&] { parseResults(R"({"format": 1, "points": )" + deep + "}", "r.json"); }),
              "results.too-deep|r.json|32");
}

}  // namespace
}  // namespace gridlens
