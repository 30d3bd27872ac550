#include <gmock/gmock.h>

#include "app/analysis/check.h"
#include "app/analysis/workings.h"
#include "tests/support/from_source.h"
#include "tests/support/refusal.h"

namespace gridlens {
namespace {

using testing::StartsWith;

Scene sceneOf(const std::string& body, Dim3 size, const std::string& helpers = "") {
    return {compileSource({helpers + "__global__ void k(int* out) {\n" +
                           "int i = threadIdx.x + blockIdx.x * blockDim.x;\n" + body + "\n}"}),
            size, Dim3{32}};
}

std::string refusalToRun(const Scene& scene) {
    const Launch launch = resolve(scene);
    HostData data = generateData(launch);
    return refusal([&] { simulate(launch, data, {}); });
}

TEST(Limits, ARunawayRecursionSaysHowDeepItGot) {
    EXPECT_THAT(refusalToRun(
                    sceneOf("out[i] = f(i);", {32},
                            "__device__ int f(int n) { return n == 3 ? 0 : f(n + 1) / 2 + n; }\n")),
                StartsWith("finding.runaway-recursion|(4)|(0)|"));
}

TEST(Limits, AFloodOfPrintfEndsARun) {
    EXPECT_EQ(refusalToRun(sceneOf("while (out[i] >= 0) printf(\"%2000000000d\", i);", {32})),
              "finding.printf-flood|(18)|(0)|250,000");
}

TEST(Limits, AFailedAssertionInALargeGridIsNotSampledAway) {
    const auto stage = debugStage(sceneOf("assert(blockIdx.x != 1); out[i] = i;", {32'000}));
    const auto findings = check(stage->launch(), Footprints(*stage)).findings;
    ASSERT_EQ(findings.size(), 1);
    EXPECT_EQ(spelledOut(findings[0].told), "finding.assertion|(0)|(1)|blockIdx.x != 1");
}

TEST(Limits, AWildPointerCutsALargeCheckShortAndEndsARun) {
    const std::string body = "out[i] = *(int*)(size_t)(i * 4);";
    const auto stage = debugStage(sceneOf(body, {1 << 28}));
    const CheckReport report = check(stage->launch(), Footprints(*stage));
    EXPECT_LT(report.blocksChecked, report.blocks / 10);
    ASSERT_EQ(report.findings.size(), 1);
    EXPECT_EQ(report.findings[0].kind, FindingKind::OutOfBounds);
    EXPECT_EQ(refusalToRun(sceneOf(body, {4096})), spelledOut(report.findings[0].told));
}

TEST(Limits, AnEndlessBlockIsNamedOnceItIsKnownThoughOthersAreSlow) {
    Launch launch = resolve(sceneOf(
        "for (int k = 0; k < 2000000 || blockIdx.x == 1; ++k) {} out[i] = i;", {32 * 1000}));
    launch.stepBudget = 30'000'000;
    const Footprints footprints(Stage(launch, Form::Debug));
    ASSERT_TRUE(footprints.endlessLoop());
    EXPECT_LT(footprints.withoutLongWaits(launch).stepBudget, launch.stepBudget);
    const auto findings = check(launch, footprints).findings;
    ASSERT_EQ(findings.size(), 1);
    EXPECT_THAT(spelledOut(findings[0].told), StartsWith("finding.step-limit|(0)|(1)|"));
}

TEST(Limits, EveryEndlessWalkOfABlockCanBeCancelled) {
    const auto stage = debugStage(sceneOf("while (i >= 0) { out[i] = i; __syncthreads(); }", {64}));
    std::stop_source source;
    source.request_stop();
    const Progress stopped{source.get_token()};
    EXPECT_THROW(Footprints(*stage, stopped), Cancelled);
    EXPECT_THROW(record(*stage, {}, stopped), Cancelled);
    EXPECT_THROW(follow(stage, {}, stopped), Cancelled);
}

TEST(Recursion, EachCallOfAStoryHasItsOwnVariables) {
    const auto stage = debugStage(sceneOf("out[i] = factorial(3);", {32},
                                          "__device__ int factorial(int n) {\n"
                                          "if (n < 2)\nreturn 1;\n"
                                          "int below = factorial(n - 1);\n"
                                          "return n * below;\n}\n"));
    const Story story = follow(stage, {});
    std::vector<std::string> products;
    for (int step = 0; step < std::ssize(story.steps); ++step) {
        for (const Working& working : workingsOf(story, step, false)) {
            if (working.line == 5 && (products.empty() || products.back() != working.filled))
                products.push_back(working.filled);
        }
    }
    EXPECT_THAT(products, testing::ElementsAre("return 2*1 = 2", "return 3*2 = 6"));
}

}  // namespace
}  // namespace gridlens
