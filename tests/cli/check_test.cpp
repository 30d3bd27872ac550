#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/cli/program.h"
#include "tests/system/scratch_folder.h"

namespace gridlens {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

std::string caseFile(const std::string& name) {
    return GRIDLENS_SOURCE_DIR "/tests/cases/" + name + ".cu";
}

json checked(std::vector<std::string> arguments, int code) {
    arguments.insert(arguments.begin(), {"check", "--json"});
    const Ran ran = runProgram(arguments);
    EXPECT_EQ(ran.code, code) << ran.errors;
    std::string text;
    for (const auto& line : ran.lines) text += line;
    return json::parse(text);
}

TEST(Check, ACorrectLaunchGivesItsCountersAndNoFinding) {
    const json report = checked({"add-2d"}, 0);
    EXPECT_EQ(report.at("format"), 1);
    EXPECT_EQ(report.at("blocks"), 6);
    EXPECT_EQ(report.at("blocks_checked"), 6);
    EXPECT_EQ(report.at("compared"), true);
    EXPECT_EQ(report.at("findings"), json::array());
    for (const auto& [key, count] : {std::pair{"global_load_requests", 12},
                                     {"global_load_sectors", 24},
                                     {"global_store_requests", 6},
                                     {"global_store_sectors", 12},
                                     {"shared_wavefronts", 0},
                                     {"shared_wavefronts_ideal", 0}}) {
        EXPECT_EQ(report.at("counters").at(key), count) << key;
        EXPECT_EQ(report.at("lines").at(0).at(key), count) << key;
    }
    EXPECT_THAT(runProgram({"check", "add-2d"}).lines,
                AllOf(Contains("add-2d: grid 2x3, block 4x2. Checked all 6 blocks."),
                      Contains("No findings. The result matches the CPU.")));
}

TEST(Check, AMistakeGetsItsLineItsNumbersAndItsCure) {
    const json report =
        checked({"add-2d", "--size", "100x32", "--block", "16x16", "--grid", "6x2"}, 1);
    EXPECT_EQ(
        report.at("findings"),
        json::parse(R"([{"kind": "never-written", "severity": "error", "line": 11, "count": 128,
        "message": "Columns 96 to 99 of C are never written: 6 blocks of 16 cover 96 of 100 columns. Round up: (nx + 15) / 16."}])"));
}

TEST(Check, AWarningAloneIsNoFailure) {
    EXPECT_EQ(checked({caseFile("stencil_border")}, 0).at("findings").at(0).at("severity"),
              "warning");
}

TEST(Check, ARefusedLaunchAndAMissingInstructionAreFindings) {
    const json refused = checked({"matmul", "--block", "64x64"}, 1);
    EXPECT_EQ(refused.at("blocks_checked"), 0);
    EXPECT_EQ(refused.at("findings").at(0).at("kind"), "invalid-launch");
    EXPECT_THAT(refused["findings"][0].at("message").get<std::string>(), HasSubstr("4096 threads"));
    const json missing = checked({caseFile("missing_instruction")}, 1).at("findings").at(0);
    EXPECT_EQ(missing.at("kind"), "unsupported");
    EXPECT_EQ(missing.at("line"), 4);
}

TEST(Check, AFileGetsSharedMemoryAndShowsItsBindings) {
    const Ran ran =
        runProgram({"check", caseFile("dynamic_shared") + ":reverse", "--shared", "32"});
    EXPECT_EQ(ran.code, 0);
    EXPECT_THAT(ran.errors, HasSubstr("A: width = 8 int, output, filled with index"));
    EXPECT_EQ(runProgram({"check", caseFile("dynamic_shared"), "--shared", "28"}).code, 1);
    EXPECT_THAT(runProgram({"run", caseFile("dynamic_shared"), "--shared", "32"}).lines,
                Contains("7 6 5 4 3 2 1 0"));
}

TEST(Check, BadInputIsNamedAndPrintsNoReport) {
    const ScratchFolder scratch;
    saveAtomically(scratch / "bad.cu", "__global__ void k() {\n    oops;\n}\n");
    for (const auto& [arguments, words] :
         std::vector<std::pair<std::vector<std::string>, std::string>>{
             {{"check", scratch / "bad.cu", "--json"}, "bad.cu(2): error"},
             {{"check", caseFile("in_place"), "--arg", "by=much"}, "much"},
             {{"check", "add-2d", "--shared", "-1"}, "--shared"},
             {{"check", "matmul", "--size", "16384x16384", "--block", "16x16", "--all"},
              "the simulator runs at most"}}) {
        const Ran ran = runProgram(arguments);
        EXPECT_EQ(ran.code, 2) << words;
        EXPECT_THAT(ran.errors, HasSubstr(words));
        EXPECT_THAT(ran.lines, IsEmpty());
    }
}

TEST(Check, AFileCanBeLikeACatalogueKernelAndHaveShapesOfItsOwn) {
    const ScratchFolder scratch;
    const std::string file = scratch / "minus.cu";
    saveAtomically(file,
                   "__global__ void k(float* A, float* B, float* C, int nx, int ny) {\n"
                   "    int i = threadIdx.x + blockIdx.x * blockDim.x;\n"
                   "    int j = threadIdx.y + blockIdx.y * blockDim.y;\n"
                   "    if (i < nx && j < ny) C[j * nx + i] = A[j * nx + i] - B[j * nx + i];\n}\n");
    EXPECT_EQ(runProgram({"check", file}).code, 0);
    EXPECT_THAT(runProgram({"check", file, "--like", "add-2d"}).lines,
                testing::Contains(HasSubstr("wrong-result")));
    EXPECT_THAT(runProgram({"check", file, "--shape", "B=8x5"}).lines,
                testing::Contains(HasSubstr("B[40]")));
    EXPECT_THAT(runProgram({"check", file, "--like", "matmul"}).errors,
                HasSubstr("same parameters"));
    EXPECT_THAT(runProgram({"check", file, "--shape", "D=8"}).errors,
                HasSubstr("no matrix called \"D\""));
}

TEST(Bench, TakesAKernelFromAFileWithItsArguments) {
    EXPECT_THAT(
        runProgram({"bench", caseFile("in_place"), "--sizes", "64", "--arg", "by=much"}).errors,
        HasSubstr("much"));
    const Ran ran = runProgram({"bench", caseFile("in_place"), "--sizes", "64", "--arg", "by=2"});
    EXPECT_EQ(ran.code, 0) << ran.errors;
    EXPECT_THAT(ran.lines, testing::Contains(HasSubstr("in_place.cu")));
}

TEST(Check, WithNoToolkitSaysWhatToInstall) {
    const ScratchFolder empty;
    ChildProcess process({"env", "CUDAToolkit_ROOT=" + empty / "", programFolder() / "gridlens",
                          "check", caseFile("gather")});
    EXPECT_FALSE(process.readLine());
    const auto ending = process.wait();
    EXPECT_EQ(ending.code, 3);
    EXPECT_THAT(ending.errors, AllOf(HasSubstr("NVRTC"), HasSubstr("Install the toolkit")));
}

}  // namespace
}  // namespace gridlens
