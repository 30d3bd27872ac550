#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <numeric>

#include "tests/cli/program.h"
#include "tests/system/scratch_folder.h"

namespace gridlens {
namespace {

using testing::Contains;
using testing::HasSubstr;

nlohmann::json printedJson(const std::vector<std::string>& arguments) {
    const Ran ran = runProgram(arguments);
    EXPECT_EQ(ran.code, 0) << ran.errors;
    return nlohmann::json::parse(
        std::accumulate(ran.lines.begin(), ran.lines.end(), std::string()));
}

TEST(Estimate, PrintsItsJson) {
    const auto printed =
        printedJson({"estimate", "add-2d", "--size", "16384x16384", "--block", "16x16", "--json"});
    EXPECT_EQ(printed["format"], 1);
    EXPECT_EQ(printed["gpu"], "h100");
    EXPECT_EQ(printed["calibrated"], true);
    EXPECT_EQ(printed["bound"], "dram");
    EXPECT_NEAR(printed["milliseconds"].get<double>(), 1.237, 0.1);
    EXPECT_LT(printed["low"], printed["milliseconds"]);
    EXPECT_GT(printed["high"], printed["milliseconds"]);
    EXPECT_EQ(printedJson({"estimate", "add-2d", "--gpu", "t4", "--json"})["calibrated"], false);
}

TEST(Estimate, TuneRanksWithNoGpuAndCalibrateNeedsOne) {
    const auto printed = printedJson({"tune", "add-transposed", "--size", "4096x4096", "--json"});
    EXPECT_EQ(printed["measured"], false);
    EXPECT_GE(printed["best"][1], 8);
    EXPECT_GT(printed["blocks"].back()["milliseconds"],
              2 * printed["blocks"][0]["milliseconds"].get<double>());
    const ScratchFolder folder;
    EXPECT_EQ(runProgram({"calibrate", "--out", folder / "gpu.toml"}).code, 3);
    EXPECT_EQ(folder.fileCount(), 0);
}

TEST(Estimate, FillsAReportForAKernelFromAFile) {
    const ScratchFolder folder;
    const std::string source = GRIDLENS_SOURCE_DIR "/tests/estimates/kernels/axpy.cu";
    const Ran ran = runProgram({"bench", source, "--sizes", "1000,2000", "--out",
                                folder / "times.json", "--summary", folder / "table.md"});
    EXPECT_THAT(ran.lines,
                Contains(testing::AllOf(HasSubstr("GPU kernel"), HasSubstr("H100, estimated"))));
    const std::string table = readFile(folder / "table.md");
    EXPECT_EQ(std::ranges::count(table, '\n'), 4);
    EXPECT_THAT(table, HasSubstr("| measured here | H100, estimated |"));

    ASSERT_EQ(runProgram({"chart", folder / "times.json", "--out", folder / "chart.svg",
                          "--summary", folder / "table.tex"})
                  .code,
              0);
    EXPECT_THAT(readFile(folder / "chart.svg"), HasSubstr("H100, estimated"));
    EXPECT_THAT(readFile(folder / "chart.svg"), testing::Not(HasSubstr("not recorded")));
    EXPECT_THAT(readFile(folder / "table.tex"),
                HasSubstr("& H100, estimated \\\\\n\\end{tabular}"));
}

TEST(Estimate, BarsOfBlocksAreMarkedAsEstimates) {
    const ScratchFolder folder;
    const std::string source = GRIDLENS_SOURCE_DIR "/tests/estimates/kernels/axpy.cu";
    runProgram(
        {"bench", source, "--sizes", "1000", "--blocks", "64,256", "--out", folder / "times.json"});
    runProgram({"chart", folder / "times.json", "--kind", "blocks", "--out", folder / "c.svg"});
    EXPECT_THAT(readFile(folder / "c.svg"),
                HasSubstr("An estimate is drawn with its likely range."));
}

TEST(Report, ChartKeepsToTheSizesThatWereChosen) {
    const ScratchFolder folder;
    runProgram({"bench", "add-2d", "--sizes", "64x64,256x256", "--out", folder / "times.json"});
    const auto tableWith = [&folder](const std::string& recorded) {
        runProgram({"chart", folder / "times.json", "--recorded", recorded, "--out",
                    folder / "times.csv"});
        return readFile(folder / "times.csv");
    };
    EXPECT_THAT(tableWith("auto"), testing::AllOf(HasSubstr("add-2d,gpu-kernel,256x256,"),
                                                  testing::Not(HasSubstr(",4096x4096,"))));
    EXPECT_THAT(tableWith("yes"), HasSubstr("add-2d,gpu-kernel,4096x4096,"));
}

TEST(Estimate, ChartDrawsAUsersOwnTable) {
    const ScratchFolder folder;
    saveAtomically(folder / "lab.csv",
                   "\xEF\xBB\xBFsize,CPU (ms),GPU (ms)\r\n1000,2,4\r\n100000,200,5\r\n");
    ASSERT_EQ(runProgram({"chart", folder / "lab.csv", "--out", folder / "lab.svg", "--summary",
                          folder / "table.csv"})
                  .code,
              0);
    EXPECT_THAT(readFile(folder / "lab.svg"), HasSubstr("Imported from lab.csv"));
    EXPECT_THAT(readFile(folder / "table.csv"),
                HasSubstr("\n100000,200,5,,40,imported,imported\n"));
}

}  // namespace
}  // namespace gridlens
