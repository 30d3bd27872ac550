#include <gmock/gmock.h>

#include "app/checks/check.h"
#include "app/inspection/evaluated_statements.h"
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
    const auto prepared = debugLaunch(sceneOf("assert(blockIdx.x != 1); out[i] = i;", {32'000}));
    const auto findings = check(prepared->launch(), GridSample(*prepared)).findings;
    ASSERT_EQ(findings.size(), 1);
    EXPECT_EQ(spelledOut(describe(findings[0])), "finding.assertion|(0)|(1)|blockIdx.x != 1");
}

TEST(Limits, AWildPointerCutsALargeCheckShortAndEndsARun) {
    const std::string body = "out[i] = *(int*)(size_t)(i * 4);";
    const auto prepared = debugLaunch(sceneOf(body, {1 << 28}));
    const CheckReport report = check(prepared->launch(), GridSample(*prepared));
    EXPECT_LT(report.blocksChecked, report.blocks / 10);
    ASSERT_EQ(report.findings.size(), 1);
    EXPECT_EQ(report.findings[0].kind, FindingKind::OutOfBounds);
    EXPECT_EQ(refusalToRun(sceneOf(body, {4096})), spelledOut(describe(report.findings[0])));
}

TEST(Limits, AnEndlessBlockIsNamedOnceItIsKnownThoughOthersAreSlow) {
    Launch launch = resolve(sceneOf(
        "for (int k = 0; k < 2000000 || blockIdx.x == 1; ++k) {} out[i] = i;", {32 * 1000}));
    launch.stepBudget = 30'000'000;
    const GridSample gridSample(PreparedLaunch(launch, Form::Debug));
    ASSERT_TRUE(gridSample.endlessLoop());
    EXPECT_LT(gridSample.withoutLongWaits(launch).stepBudget, launch.stepBudget);
    const auto findings = check(launch, gridSample).findings;
    ASSERT_EQ(findings.size(), 1);
    EXPECT_THAT(spelledOut(describe(findings[0])), StartsWith("finding.step-limit|(0)|(1)|"));
}

TEST(Limits, EveryEndlessWalkOfABlockCanBeCancelled) {
    const auto prepared =
        debugLaunch(sceneOf("while (i >= 0) { out[i] = i; __syncthreads(); }", {64}));
    std::stop_source source;
    source.request_stop();
    const Progress stopped{source.get_token()};
    EXPECT_THROW(GridSample(*prepared, stopped), Cancelled);
    EXPECT_THROW(record(*prepared, {}, stopped), Cancelled);
    EXPECT_THROW(follow(prepared, {}, stopped), Cancelled);
}

TEST(Recursion, EachCallOfAStoryHasItsOwnVariables) {
    const auto prepared = debugLaunch(sceneOf("out[i] = factorial(3);", {32},
                                              "__device__ int factorial(int n) {\n"
                                              "if (n < 2)\nreturn 1;\n"
                                              "int below = factorial(n - 1);\n"
                                              "return n * below;\n}\n"));
    const ThreadTrace trace = follow(prepared, {});
    std::vector<std::string> products;
    for (int step = 0; step < std::ssize(trace.steps); ++step) {
        for (const EvaluatedStatement& evaluated : evaluatedStatements(trace, step, false)) {
            if (evaluated.line == 5 && (products.empty() || products.back() != evaluated.filled))
                products.push_back(evaluated.filled);
        }
    }
    EXPECT_THAT(products, testing::ElementsAre("return 2*1 = 2", "return 3*2 = 6"));
}

}  // namespace
}  // namespace gridlens
