#include "app/checks/simulate.h"
#include "app/compiler/diagnostics.h"
#include "app/inference/host_skeleton.h"
#include "app/verification/verification.h"
#include "tests/inference/inferred.h"
#include "tests/support/from_source.h"
#include "tests/support/replaced.h"

namespace gridlens {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string twice =
    R"(__global__ void twice(const float* in, float* out, int width, int height) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < width && y < height) out[y * width + x] = 2 * in[y * width + x];
}
)";
const std::string twiceOnCpu =
    R"(void twiceOnCpu(const float* in, float* out, int width, int height) {
    for (int i = 0; i < width * height; ++i) out[i] = in[i] + in[i];
}
)";

TEST(OwnFile, HostCodeThatCannotBeCompiledIsLeftOutAndLinesStay) {
    const KernelPtr kernel = inferred(R"(#include <opencv2/opencv.hpp>
#include "course_helpers.h"
#define STEP 2
struct Pair { float a, b; };
cv::Mat load(const std::string& name) { return cv::imread(name); }
__host__ __device__ float sum(Pair pair) { return pair.a + pair.b; }
__global__ void pairs(const float* in, float* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) out[0] = sum({in[STEP * i], in[STEP * i + 1]});
}
int main() { CHECK(load("a.png").data); }
)");
    EXPECT_THAT(kernel->leftOutHeaders, ElementsAre("opencv2/opencv.hpp", "course_helpers.h"));
    EXPECT_EQ(reportOn({kernel}).findings.at(0).line, 9);
}

TEST(OwnFile, AMissingHeaderIsNamedIfTheKernelNeedsIt) {
    try {
        inferred(
            "#include \"course.h\"\n__global__ void fill(int* a) { a[threadIdx.x] = COURSE_VALUE; "
            "}\nint main() {}\n");
        FAIL() << "It compiled.";
    } catch (const CompileFailure& failure) {
        EXPECT_THAT(spelledOut(failure.reason()), HasSubstr("course.h"));
    }
}

TEST(OwnFile, NewerIntrinsicsCompileAndInt64IsNvccs) {
    EXPECT_THAT(
        inferred("__global__ void total(int* a) { a[threadIdx.x] = __reduce_add_sync(~0u, 1); }")
            ->optimisedPtx,
        HasSubstr(".target sm_80"));
    EXPECT_EQ(
        inferred("#include <stdint.h>\n__global__ void wide(int64_t* a) { a[threadIdx.x] = 1; }")
            ->entry,
        "_Z4widePl");
}

TEST(OwnFile, AConstantFilterIsListedAndCanBeGiven) {
    const KernelPtr kernel = inferred(R"(__constant__ float taps[2];
__global__ void weigh(float* out) { out[threadIdx.x] = taps[threadIdx.x % 2]; })");
    const auto firstTwo = [](const Scene& scene) {
        const Launch launch = resolve(scene);
        const auto values = valuesOf(launch, runForm(launch, Form::Optimised), 0);
        return std::vector{values.at(0), values.at(1)};
    };
    EXPECT_THAT(firstTwo({kernel}), ElementsAre(0.5, 0.5));
    EXPECT_THAT(firstTwo({.kernel = kernel, .arguments = {{"taps", "{3, 4}"}}}), ElementsAre(3, 4));
}

TEST(HostFunction, IsTheReference) {
    const CheckReport correct = reportOn({inferred(twice + twiceOnCpu)});
    EXPECT_TRUE(correct.compared);
    EXPECT_THAT(kindsIn(correct), IsEmpty());

    const CheckReport slip = reportOn(
        {inferred(replaced(twice, "2 * in", "(x == 5 && y == 2 ? 3 : 2) * in") + twiceOnCpu)});
    ASSERT_THAT(kindsIn(slip), ElementsAre("wrong-result"));
    EXPECT_EQ(slip.findings[0].cell, ElementIndex{2 * 8 + 5});
}

TEST(HostFunction, AGuessedNumberDoesNotHideThatItIsUnused) {
    const std::string text =
        "__global__ void raise(float* x, float a) { x[threadIdx.x] += 1; }\n"
        "void raise_cpu(float* x, float a) { for (int i = 0; i < 8; ++i) x[i] += a; }";
    EXPECT_THAT(kindsIn(reportOn({inferred(text)})), ElementsAre("wrong-result"));
}

TEST(HostFunction, ItsOwnFaultsAreNotTheKernels) {
    for (const auto& [text, why] :
         {std::pair{replaced(twiceOnCpu, "i < width", "i <= width"), "host-function.overrun"},
          {replaced(twiceOnCpu, "in[i] + in[i]", "system(\"true\")"),
           "host-function.not-simulated"}}) {
        const CheckReport report = reportOn({inferred(twice + text)});
        EXPECT_THAT(kindsIn(report), IsEmpty());
        EXPECT_FALSE(report.compared);
        EXPECT_EQ(report.whyNotCompared.value().id, why);
    }
}

TEST(HostFunction, TheSkeletonCompilesAndLoopsOverTheOutput) {
    const std::string skeleton = hostFunctionFor(*inferred(twice), "Advice.");
    EXPECT_EQ(reportOn({inferred(twice + skeleton)}).whyNotCompared.value().id,
              "host-function.writes-nothing");
    const CheckReport filledIn = reportOn({inferred(
        twice + replaced(replaced(skeleton, "// out", "out"), "...", "2 * in[y * width + x]"))});
    EXPECT_TRUE(filledIn.compared);
    EXPECT_THAT(kindsIn(filledIn), IsEmpty());
}

}  // namespace
}  // namespace gridlens
