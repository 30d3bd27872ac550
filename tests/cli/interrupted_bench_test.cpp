#include <gmock/gmock.h>

#include "app/timing/results_file.h"
#include "tests/cli/program.h"
#include "tests/system/scratch_folder.h"

namespace gridlens {
namespace {

using testing::HasSubstr;

/// Times two sizes. In place of passing on one request, the worker's shell sends bench a signal and
/// ends, as a terminal's Ctrl-C ends both. Request 1 describes the machine, and 2 is the first
/// size.
Ran benchStoppedAt(int request, const std::string& signal, const std::string& out) {
    const std::string script = out + ".sh";
    saveAtomically(script,
                   "n=0; while read -r line; do n=$((n + 1))\n"
                   "[ $n = " +
                       std::to_string(request) + " ] && kill -" + signal +
                       " $PPID && exit\n"
                       "printf '%s\\n' \"$line\"; done | " +
                       (programFolder() / "gridlens-worker").string());
    return runProgram({"bench", "add-2d", "--sizes", "8x8,16x16", "--recorded", "no", "--via",
                       "sh " + script, "--out", out});
}

TEST(InterruptedBench, SavesWhatWasFinishedAndSaysSoWhereverItIsShown) {
    const ScratchFolder folder;
    const Ran ran = benchStoppedAt(3, "INT", folder / "r.json");
    EXPECT_EQ(ran.code, 130);
    EXPECT_THAT(ran.errors, HasSubstr("r.json, marked as partial"));
    const Results results = loadResults(folder / "r.json");
    EXPECT_TRUE(results.partial);
    EXPECT_THAT(results.points, testing::AllOf(testing::SizeIs(2), testing::Each(testing::Property(
                                                                       &Point::hasTime, true))));
    runProgram({"chart", folder / "r.json", "--out", folder / "c.svg"});
    EXPECT_THAT(readFile(folder / "c.svg"), HasSubstr("Partial:"));

    EXPECT_EQ(benchStoppedAt(3, "TERM", folder / "r.csv").code, 143);
    EXPECT_THAT(readFile(folder / "r.csv"), testing::EndsWith(",true\n"));
}

TEST(InterruptedBench, WithNothingFinishedLeavesTheEarlierFile) {
    const ScratchFolder folder;
    EXPECT_EQ(benchStoppedAt(9, "INT", folder / "r.json").code, 0);
    const Results whole = loadResults(folder / "r.json");
    EXPECT_FALSE(whole.partial);
    for (const int request : {1, 2}) {
        EXPECT_THAT(benchStoppedAt(request, "INT", folder / "r.json").errors,
                    HasSubstr("Nothing was saved"));
        EXPECT_EQ(loadResults(folder / "r.json"), whole);
    }
}

}  // namespace
}  // namespace gridlens
