#include "app/costs/diagnosis.h"

#include <gmock/gmock.h>

#include "app/estimates/estimate.h"
#include "tests/costs/pattern_scene.h"
#include "tests/support/refusal.h"

// The times in the comments were measured on an H100: see docs/costs.md.
namespace gridlens {
namespace {

using enum Cause::Kind;
using Kinds = std::vector<Cause::Kind>;

const std::string large = "16384x16384";

/// Counts the first block alone, which stands for the others.
Diagnosis diagnosisOf(const Scene& scene, const std::string& gpu = "H100", bool counted = true) {
    const Launch launch = resolve(scene);
    CostCounter counter;
    if (counted) PreparedLaunch(launch, Form::Optimised).replay({}, {&counter});
    const CounterTable counters = counter.table();
    const PreparedLaunch prepared(launch, Form::Debug);
    Diagnosis diagnosis = diagnose(prepared, GridSample(prepared),
                                   *std::ranges::find(deviceProfiles(), gpu, &DeviceProfile::name),
                                   launch.kernel().resources, counted ? &counters : nullptr)
                              .value();
    if (diagnosis.causes.size() > 1)
        orderCauses(diagnosis,
                    estimateTime(measureWork(launch), diagnosis.device, launch.kernel().resources));
    return diagnosis;
}

Kinds kindsOf(const Scene& scene, const std::string& gpu = "H100", bool counted = true) {
    Kinds kinds;
    for (const Cause& cause : diagnosisOf(scene, gpu, counted).causes) kinds.push_back(cause.kind);
    return kinds;
}

Kinds kindsOf(const std::string& id, const std::string& size, const std::string& block) {
    return kindsOf(catalogueScene(id, size, block));
}

Scene withRegisters(Scene scene, int registers) {
    auto kernel = std::make_shared<Kernel>(*scene.kernel);
    kernel->resources = {{90, {registers}}};
    scene.kernel = kernel;
    return scene;
}

TEST(Diagnosis, BlamesTooFewThreadsForAdd1dBeforeAnythingIsCounted) {
    for (const char* block : {"32", "128"}) {  // 7.3 ms with either.
        const Diagnosis diagnosis =
            diagnosisOf(catalogueScene("add-1d", large, block), "H100", false);
        ASSERT_EQ(diagnosis.causes.size(), 1U);
        EXPECT_EQ(spelledOut(diagnosis.causes[0].headline),
                  "cause.few-threads|H100|16,384|270,336");
    }
}

TEST(Diagnosis, BlamesSmallBlocksForAddMix) {
    const Diagnosis diagnosis = diagnosisOf(catalogueScene("add-mix", large, "32"), "H100", false);
    ASSERT_EQ(diagnosis.causes.size(), 1U);  // 5.1 ms
    EXPECT_EQ(spelledOut(diagnosis.causes[0].headline), "cause.small-blocks|H100|50%|8,388,608");
    EXPECT_EQ(spelledOut(diagnosis.causes[0].advice), "cause.small-blocks.advice|32|32|1024|2048");
    EXPECT_NEAR(diagnosis.waves(), 8'388'608.0 / (32 * 132), 1e-9);
}

TEST(Diagnosis, BlamesStartingBlocksEvenAtFullOccupancy) {
    const Diagnosis diagnosis = diagnosisOf(catalogueScene("add-2d", large, "8x8"));  // 2.5 ms
    EXPECT_EQ(diagnosis.occupancy.share(), 1);
    EXPECT_EQ(spelledOut(diagnosis.causes.at(0).headline), "cause.many-blocks|H100|4,194,304");
    EXPECT_EQ(kindsOf("add-mix", large, "96"), Kinds{SmallBlocks});  // 1.7 ms
}

TEST(Diagnosis, BlamesOnlyTheSlotsWhenSmallBlocksRunLong) {
    const Diagnosis diagnosis = diagnosisOf(catalogueScene("matmul", "2048x2048", "32x1"));
    EXPECT_EQ(spelledOut(diagnosis.causes.at(0).headline), "cause.block-slots|H100|50%");
}

TEST(Diagnosis, LeavesFastLaunchesAlone) {
    for (const char* block : {"32x32", "32x16", "16x16", "32x8", "8x32"})  // 1.2 to 1.4 ms
        EXPECT_EQ(kindsOf("add-2d", large, block), Kinds{Nothing}) << block;
    EXPECT_EQ(kindsOf("add-2d", "16383x16383", "32x8"), Kinds{Nothing});
    for (const char* block : {"128", "256"})
        EXPECT_EQ(kindsOf("add-mix", large, block), Kinds{Nothing}) << block;
    for (const char* block : {"64x1", "256x1"})
        EXPECT_EQ(kindsOf("add-float4", large, block), Kinds{Nothing}) << block;
    // Two thirds occupancy, and no slower there than 16x16.
    EXPECT_EQ(kindsOf(catalogueScene("add-2d", large, "32x32"), "RTX 3090"), Kinds{Nothing});
    EXPECT_EQ(kindsOf(catalogueScene("add-2d", large, "16x16"), "H100", false), Kinds{Uncounted});
}

TEST(Diagnosis, DoesNotCallABroadcastOrASecondLookWaste) {
    EXPECT_EQ(kindsOf("matmul", "1024x1024", "16x16"), Kinds{Nothing});
    EXPECT_EQ(kindsOf("matmul", "1024x1024", "32x32"), Kinds{Nothing});
    EXPECT_EQ(kindsOf("pool-2x2", large, "16x16"), Kinds{Nothing});  // 3105 GB/s
}

TEST(Diagnosis, BlamesScatteredRequests) {
    const Diagnosis diagnosis =
        diagnosisOf(patternScene("patterns", "add_x_down_rows", large, "512x512", "32x32"));
    ASSERT_EQ(diagnosis.causes.size(), 1U);  // 5.0 ms
    EXPECT_EQ(spelledOut(diagnosis.causes[0].headline), "cause.scattered|13%");
    EXPECT_EQ(spelledOut(diagnosis.causes[0].advice), "cause.scattered.advice|26|32|128");
    EXPECT_EQ(kindsOf("add-2d", large, "4x64"), Kinds{Scattered});           // 2.2 ms
    EXPECT_EQ(kindsOf("add-transposed", large, "16x16"), Kinds{Scattered});  // 1.5 ms
    EXPECT_EQ(kindsOf("add-transposed", large, "8x32"), Kinds{Nothing});     // 1.4 ms
    EXPECT_EQ(kindsOf("matmul", "1024x1024", "4x64"), Kinds{Scattered});
}

TEST(Diagnosis, BlamesBankConflictsUntilTheTileIsPadded) {
    const auto tiled = [](const char* name) {
        return patternScene("patterns", name, large, "512x512", "32x32");
    };
    EXPECT_EQ(spelledOut(diagnosisOf(tiled("add_transposed_tile")).causes.at(0).advice),
              "cause.bank-conflicts.advice|32|1");
    EXPECT_EQ(kindsOf(tiled("add_transposed_padded_tile")), Kinds{Nothing});
}

TEST(Diagnosis, TellsTheClassicReductionsApart) {
    const auto reduction = [](const char* name) {
        return patternScene("awkward", name, "4096x4096", "65536", "256");
    };
    EXPECT_EQ(diagnosisOf(reduction("reduce_modulo")).causes.at(0).advice.id,
              "cause.idle-lanes.branch");
    EXPECT_EQ(kindsOf(reduction("reduce_strided")), Kinds{BankConflicts});
    EXPECT_EQ(kindsOf(reduction("reduce_halving")), Kinds{Nothing});
}

TEST(Diagnosis, BlamesWhatLimitsOccupancy) {
    Scene scene = catalogueScene("add-mix", large, "256");
    EXPECT_EQ(spelledOut(diagnosisOf(withRegisters(scene, 128)).causes.at(0).advice),
              "cause.registers.advice|128|65,536|16|64");
    EXPECT_EQ(diagnosisOf(withRegisters(scene, 128), "V100").causes.at(0).headline.id,
              "cause.registers-estimated");
    EXPECT_EQ(kindsOf(withRegisters(catalogueScene("add-2d", "8x6", "32x32"), 128)),
              Kinds{DoesNotFit});
    scene.sharedBytes = 49'000;  // 1.7 ms
    EXPECT_EQ(kindsOf(scene), Kinds{SharedMemory});
    scene.sharedBytes = 30'000;  // 1.2 ms
    EXPECT_EQ(kindsOf(scene), Kinds{Nothing});
}

TEST(Diagnosis, BlamesANearlyEmptyLastWave) {
    const auto strided = [](const char* grid) {
        return kindsOf(patternScene("awkward", "grid_stride", large, grid, "256"));
    };
    EXPECT_EQ(strided("1056"), Kinds{Nothing});   // 1.2 ms
    EXPECT_EQ(strided("1100"), Kinds{LastWave});  // 1.5 ms
    EXPECT_EQ(strided("1600"), Kinds{Nothing});   // 1.2 ms
}

TEST(Diagnosis, PutsTheHeaviestCauseFirst) {
    EXPECT_EQ(kindsOf("add-mix", large, "16"), (Kinds{SmallBlocks, IdleLanes}));
    EXPECT_EQ(kindsOf("add-2d", large, "1x96"), (Kinds{Scattered, SmallBlocks}));
}

TEST(Diagnosis, CallsAToyAToyAndStillTeachesItsPattern) {
    const Diagnosis diagnosis = diagnosisOf(catalogueScene("add-2d", "8x6", "4x2"));
    ASSERT_EQ(diagnosis.causes.size(), 3U);
    EXPECT_EQ(spelledOut(diagnosis.causes[0].headline), "cause.toy|H100|48|270,336");
    EXPECT_EQ(spelledOut(diagnosis.causes[1].advice), "cause.idle-lanes.block|8");
    EXPECT_EQ(spelledOut(diagnosis.causes[2].headline), "cause.scattered|50%");
    EXPECT_EQ(kindsOf("add-2d", "256x256", "16x16"), Kinds{Toy});          // 0.006 ms
    EXPECT_EQ(kindsOf("add-1d", "256x256", "128"), Kinds{TooFewThreads});  // 0.049 ms
    EXPECT_EQ(kindsOf({findKernel("hello")}), Kinds{Toy});
}

TEST(Diagnosis, RoundsNoShareToAllOrNothing) {
    EXPECT_EQ(percentText(0), "0%");
    EXPECT_EQ(percentText(0.001), "<1%");
    EXPECT_EQ(percentText(0.999), "99%");
    EXPECT_EQ(percentText(1), "100%");
}

}  // namespace
}  // namespace gridlens
