#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "tests/cli/program.h"
#include "tests/system/scratch_folder.h"

namespace gridlens {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

std::string textIn(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

TEST(Language, TheSystemsLeavesACommandInEnglish) {
    setenv("LANGUAGE", "zh_CN", 1);
    const Ran ran = runProgram({"run", "add-2d"});
    unsetenv("LANGUAGE");
    EXPECT_THAT(ran.lines, Contains(HasSubstr("The result matches the CPU")));
}

TEST(Language, ChineseChangesMessagesButNoKeyOrKind) {
    const Ran ran = runProgram({"check", "add-2d", "--grid", "1x3", "--language", "zh", "--json"});
    EXPECT_EQ(ran.code, 1);
    EXPECT_THAT(ran.lines, AllOf(Contains(HasSubstr("\"never-written\"")),
                                 Contains(HasSubstr("C 的第 4 至 7 列从未写入"))));
}

TEST(Language, ReachesHelpAndFailures) {
    EXPECT_THAT(runProgram({"--language=zh", "--help"}).lines,
                Contains(HasSubstr("列出内置核函数")));
    EXPECT_THAT(runProgram({"--language", "zh", "run", "nothing"}).errors,
                HasSubstr("没有名为“nothing”的核函数"));
    const Ran refused = runProgram({"list", "--language", "fr"});
    EXPECT_EQ(refused.code, 2);
    EXPECT_THAT(refused.errors, HasSubstr("--language cannot be \"fr\". It can be: en, zh."));
}

TEST(Language, ReachesChartsAndMapsButNotCsv) {
    const ScratchFolder folder;
    const std::string results = GRIDLENS_SOURCE_DIR "/tests/timing/results_format_1.json";
    runProgram({"map", "add-2d", "--language", "zh", "--out", folder / "map.svg"});
    EXPECT_THAT(textIn(folder / "map.svg"), HasSubstr("网格"));
    runProgram({"chart", results, "--language", "zh", "--out", folder / "chart.svg"});
    EXPECT_THAT(textIn(folder / "chart.svg"), HasSubstr("耗时中位数"));
    runProgram({"chart", results, "--language", "zh", "--out", folder / "zh.csv"});
    runProgram({"chart", results, "--out", folder / "en.csv"});
    EXPECT_THAT(textIn(folder / "zh.csv"), AllOf(HasSubstr("kernel"), textIn(folder / "en.csv")));
}

}  // namespace
}  // namespace gridlens
