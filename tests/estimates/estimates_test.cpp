#include <gmock/gmock.h>

#include <set>

#include "app/estimates/tuning.h"
#include "app/system/files.h"
#include "app/timing/imported_table.h"
#include "app/timing/recorded.h"
#include "app/timing/results_file.h"
#include "app/timing/statistics.h"
#include "tests/estimates/comparison.h"
#include "tests/support/refusal.h"
#include "tests/support/replaced.h"
#include "tests/system/scratch_folder.h"

namespace gridlens {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const EstimatedGpu h100{findProfile("h100"), countResources};

Estimate estimateOf(const std::string& name, Dim3 size, Dim3 block,
                    const EstimatedGpu& gpu = h100) {
    const KernelPtr kernel = estimatedKernel(name);
    return estimateTime(measureWork(resolve({kernel, size, block})), gpu.profile,
                        gpu.resourcesOf(*kernel, {}));
}

TEST(Estimates, HoldAgainstTheRecordedTimes) {
    for (const char* gpu : {"h100", "h200"}) {
        // The second GPU runs the same blocks, so the kernels that the model has not seen are
        // enough.
        const Errors errors = errorsOf(compareWithRecorded(gpu, [gpu](const RecordedTime& time) {
            return time.isHeldOut || gpu == std::string("h100");
        }));
        EXPECT_GT(errors.launches, 250U);
        EXPECT_LT(errors.median, 0.09) << gpu;
        EXPECT_GT(errors.withinHalf, 0.9) << gpu;
        EXPECT_GT(errors.inRange, 0.9) << gpu;
        EXPECT_GT(errors.inOrder, 0.97) << gpu;
    }
}

TEST(Estimates, ABlockMayHaveOver48KiBOfSharedMemory) {
    const Launch launch = resolve({findKernel("matmul-tensor"), Dim3{2048, 2048}});
    EXPECT_EQ(occupancyOf(h100.profile, 128, {32}, launch.sharedBytes).value().blocksPerSm, 3);
    EXPECT_EQ(occupancyOf(findProfile("t4"), 128, {32}, launch.sharedBytes).value().blocksPerSm, 0);
    EXPECT_NO_THROW(estimateOf("matmul-tensor", {2048, 2048}, {128}));
}

TEST(Estimates, NameTheBound) {
    const Dim3 square{8192, 8192};
    const Dim3 line{1 << 22};
    EXPECT_EQ(spelledOut(estimateOf("add-2d", square, {16, 16}).bound().reason),
              "need.dram|790 MB|3.22 TB/s");
    for (const auto& [name, size, block, bound] :
         std::vector<std::tuple<std::string, Dim3, Dim3, Bound>>{
             {"add-2d", square, {32}, Bound::BlockStarts},
             {"add-2d", square, {1, 256}, Bound::L2},
             {"add-1d", square, {128}, Bound::Latency},
             {"add-2d", {8, 8}, {4, 4}, Bound::Launch},
             {"matmul", {2048, 2048}, {16, 16}, Bound::L1},
             {"transpose_conflicts.cu", square, {32, 8}, Bound::Shared},
             {"horner_double.cu", line, {256}, Bound::Fp64},
             {"sines.cu", line, {256}, Bound::Special},
             {"sum_by_atomics.cu", line, {256}, Bound::Atomics}})
        EXPECT_EQ(estimateOf(name, size, block).bound().bound, bound)
            << name << " " << toText(block);
}

TEST(Estimates, OfCopiesHoldAgainstTheRecordings) {
    const Sweep sweep{{findKernel("add-2d")}};
    const Results estimates = estimatedFor(sweep, h100, {});
    const Results recorded = recordedFor(sweep).runs.front();
    int compared = 0;
    for (const Point& estimate : estimates.points) {
        for (const Point& point : recorded.points) {
            if (estimate.timer != Timer::GpuWithCopies || point.timer != estimate.timer ||
                point.size != estimate.size)
                continue;
            ++compared;
            EXPECT_NEAR(
                std::log2(estimate.milliseconds.at(0) / summarise(point.milliseconds).median), 0, 1)
                << toText(point.size);
        }
    }
    EXPECT_GT(compared, 5);
}

TEST(Estimates, AreWiderForAProfileThatWasNotCalibrated) {
    const Estimate derived =
        estimateOf("add-2d", {16384, 16384}, {16, 16}, {findProfile("RTX 3090")});
    const Estimate calibrated = estimateOf("add-2d", {16384, 16384}, {16, 16});
    EXPECT_NEAR(derived.milliseconds, 4.395, 0.5);  // Its published time.
    EXPECT_GT(derived.high / derived.low, 1.5 * calibrated.high / calibrated.low);
}

TEST(Estimates, FillOnlyWhatIsNotKnownAndSurviveAFile) {
    const Sweep sweep{{findKernel("add-2d")}, {{100, 100}, {200, 200}}};
    Point known = blankPoint(resolve(sweep.sceneOf(sweep.kernels[0], {100, 100}, {16, 16})),
                             Timer::GpuKernel);
    known.milliseconds = {1};
    Results measured{.points = {known}, .runId = "1"};
    measured.estimates = {estimatedFor(sweep, h100, measured.points)};
    const Results again = parseResults(resultsJson(measured), "a.json").estimates.at(0);
    EXPECT_EQ(again.origin, Origin::Estimated);
    EXPECT_EQ(again.points, measured.estimates[0].points);
    ASSERT_EQ(again.points.size(), 2U);
    EXPECT_EQ(again.points[0].size, (Dim3{200, 200}));
    EXPECT_LT(again.points[0].range.value()[0], again.points[0].milliseconds[0]);
}

TEST(Tuning, TriesOnlyBlocksThatTheKernelIsRightWith) {
    const auto blocksOf = [](const KernelPtr& kernel, Dim3 size) {
        // Sorting a vector here would make the linker give the estimates an unoptimised sort.
        std::multiset<std::int64_t> threads;
        for (const RankedBlock& each : rankBlocks({kernel, size}, h100, nullptr))
            threads.insert(each.block().count());
        return threads;
    };
    EXPECT_THAT(blocksOf(estimatedKernel("product_tiled_32.cu"), {256, 256}), ElementsAre(1024));
    const std::string fixedArray =
        replaced(estimatedKernel("reduce_modulo.cu")->source, "extern __shared__ float part[]",
                 "__shared__ float part[128]");
    EXPECT_THAT(blocksOf(compileAndInfer({fixedArray}), {1 << 20}), ElementsAre(32, 64, 128));
}

TEST(Profiles, AreReadBackOrRefusedWithTheLine) {
    const std::string sample = GRIDLENS_SOURCE_DIR "/tests/estimates/profile_format_1.toml";
    const DeviceProfile profile = findProfile(sample);
    EXPECT_TRUE(profile.isCalibrated);
    EXPECT_EQ(profile.speeds.value().dramGigabytesPerSecond, 3241);
    const ScratchFolder folder;
    saveAtomically(folder / "gpu.toml", textOf(profile));
    EXPECT_EQ(findProfile(folder / "gpu.toml"), profile);
    saveAtomically(folder / "gpu.toml", replaced(readFile(sample), "= 3241", "= 0"));
    EXPECT_THAT(refusal([&] { findProfile(folder / "gpu.toml"); }),
                HasSubstr("|24|profile.bad-figure|dram_gb_per_s"));
    EXPECT_THAT(refusal([] { findProfile("gtx1080"); }),
                HasSubstr("profile.unknown|gtx1080|t4, v100"));
}

TEST(ImportedTimes, AreReadAsSpreadsheetsSaveThem) {
    for (const char* text : {"size,CPU (ms),GPU (ms),Speed-up\n64x64,2.5,0.5,5\n",
                             "My lab\r\nN;CPU (s);kernel_us\r\n64x64;0,0025;500\r\n",
                             "CPU,GPU,size\n0.0025 s,500us,64x64\n",
                             "尺寸\tCPU（毫秒）\tGPU（毫秒）\n64×64\t2.5\t0.5"}) {
        const Results results = importTable(text, "lab.csv");
        ASSERT_EQ(results.points.size(), 2U) << text;
        EXPECT_EQ(results.points[0].size, (Dim3{64, 64}));
        EXPECT_DOUBLE_EQ(results.points[0].milliseconds.at(0), 2.5);
        EXPECT_EQ(results.points[1].timer, Timer::GpuKernel);
        EXPECT_DOUBLE_EQ(results.points[1].milliseconds.at(0), 0.5);
    }
    EXPECT_EQ(importTable("n,cpu\n256.0,1\n", "a.csv").points.at(0).size, Dim3{256});
    EXPECT_EQ(refusal([] { importTable("1,2\n", "a.csv"); }), "results.no-headings|a.csv");
    EXPECT_EQ(refusal([] { importTable("n,cpu\n8,fast\n", "a.csv"); }),
              "data.not-a-number|a.csv|2|fast");
    EXPECT_EQ(refusal([] { importTable("n,GPU naive,GPU tiled\n8,1,2\n", "a.csv"); }),
              "results.same-columns|a.csv|GPU tiled");
}

}  // namespace
}  // namespace gridlens
