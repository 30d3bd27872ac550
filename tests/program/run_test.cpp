#include <gmock/gmock.h>

#include "app/checks/simulate.h"
#include "app/program/launch_scene.h"
#include "app/timing/worker_client.h"
#include "app/verification/verification.h"
#include "tests/program/running.h"

namespace gridlens {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

ProgramPtr program() {
    return built("scenarios/running.cu");
}

std::string textAt(const Trace& trace, SourcePlace place) {
    return splitAt(*trace.program->files.at(place.file).text, '\n').at(place.line - 1);
}

TEST(Run, PeerAccessIsRefusedAsOnAComputerWithOneGpu) {
    EXPECT_EQ(runWith(program(), {{"asksForPeers"}}).output, "217 705\n101 101\n");
}

TEST(Run, ARaceIsFoundInOneOfManySmallAllocations) {
    const TracePtr trace = runWith(program(), {{"manySmallRows"}}).trace;
    EXPECT_THAT(findingsOf(*trace), testing::ElementsAre(HasSubstr("error: write-conflict")));
}

TEST(Run, NoAtomicAddIsLostBetweenCores) {
    const auto [trace, output] = runWith(program(), {{"talliesOnEveryCore"}});
    EXPECT_EQ(output, std::to_string(80 * 200 * 32) + "\n");
    EXPECT_THAT(findingsOf(*trace), testing::IsEmpty());
}

TEST(Run, TheTimelineHasEachCallWithItsLineAndItsBlocks) {
    const TracePtr trace = runWith(program(), {{"timeline"}}).trace;
    std::vector<std::string> steps;
    for (const TimelineStep& step : trace->steps) {
        EXPECT_THAT(textAt(*trace, step.place), HasSubstr(step.launch < 0 ? step.call : "<<<"));
        steps.push_back(step.call);
        for (const RegionOffset end : {step.to, step.from}) {
            if (end.region >= 0) steps.back() += " " + trace->regions[end.region].name;
        }
    }
    EXPECT_THAT(steps, ElementsAre("cudaMalloc d_in", "cudaMalloc d_out", "cudaMemcpy d_in input",
                                   "cudaMemset d_out", "twice<float>", "cudaMemcpy output d_out",
                                   "cudaFree d_in"));
    EXPECT_EQ(trace->launches.at(0).counters.stores.sectors, 125);
    EXPECT_EQ(trace->program->files.at(kernelFileOf(*trace, 0)).path.filename(), "scenario.h");
}

TEST(Run, ACallInATemplateHasItsOwnLine) {
    const TracePtr trace = runWith(program(), {{"shapes"}}).trace;
    EXPECT_THAT(textAt(*trace, trace->steps.at(0).place), HasSubstr("cudaMalloc(&memory"));
}

TEST(Run, CallsThatAKernelsFaultFailsAreListed) {
    const TracePtr trace = runWith(program(), {{"goesOnAfterAFault"}}).trace;
    std::vector<std::string> steps;
    for (const TimelineStep& step : trace->steps) steps.push_back(step.call + " " + step.error);
    EXPECT_THAT(
        steps,
        ElementsAre("cudaMalloc ", "twice<int> ", "cudaDeviceSynchronize cudaErrorIllegalAddress",
                    "cudaMemcpy cudaErrorIllegalAddress", "cudaFree cudaErrorIllegalAddress"));
}

TEST(Run, APromptShowsBeforeItsAnswerIsTyped) {
    TypedInput input;
    std::string output;
    const auto answer = [&](Stream /*stream*/, std::string_view text) {
        if ((output += text) == "How many? ") input.send("21\n");
    };
    runProgram(program(), {.arguments = {"asks"}, .onOutput = answer, .input = &input});
    EXPECT_EQ(output, "How many? 42\n");
}

TEST(Run, AStopKeepsTheLaunchesBeforeIt) {
    std::stop_source stop;
    TypedInput input;
    const TracePtr trace =
        runProgram(program(),
                   {.arguments = {"neverEnds"},
                    .onOutput = [&stop](Stream, std::string_view) { stop.request_stop(); },
                    .input = &input},
                   stop.get_token());
    EXPECT_EQ(trace->ending.kind, ProgramEnding::Kind::Stopped);
    EXPECT_TRUE(trace->launches.at(0).ran);
}

TEST(Run, AStopPastTheEndOfTheTimelineStillCountsTheLaunches) {
    std::stop_source stop;
    const auto stopLate = [&stop](const RunProgress& now) {
        if (now.launch > 50'500) stop.request_stop();
    };
    const TracePtr trace = runProgram(
        program(), {.arguments = {"launchesForEver"}, .onProgress = stopLate}, stop.get_token());
    EXPECT_GT(trace->launchesMade, 50'500);
}

TEST(Run, ACrashHasItsLineItsOutputAndTheFindingsBeforeIt) {
    const auto [trace, output] = runWith(program(), {{"failsItsAssertion"}});
    EXPECT_EQ(output, "fetched\n");
    EXPECT_EQ(trace->ending.kind, ProgramEnding::Kind::Crashed);
    EXPECT_THAT(textAt(*trace, trace->ending.place), HasSubstr("assert("));
    EXPECT_EQ(trace->findings.at(0).kind, FindingKind::NeverWritten);
    EXPECT_EQ(trace->findings.at(0).count, 232);
}

TEST(Run, SaysWhatRanOutOrWasLost) {
    EXPECT_EQ(descriptionIn(*runWith(program(), {{"hugeLocalArray"}}).trace),
              "program.stack-overflow");
    const TracePtr greedy = runWith(program(), {{"asksForTooMuch"}}).trace;
    EXPECT_THAT(descriptionIn(*greedy), HasSubstr("program.memory-short|4.0 TiB"));
    EXPECT_TRUE(greedy->ranOutOfMemory);
    EXPECT_EQ(descriptionIn(*runWith(program(), {{"endsWithoutWaiting"}}).trace),
              "program.printing-lost\n");
}

TEST(Run, ALongLoopKeepsABoundedTrace) {
    constexpr int room = 1 << 20;
    const auto [trace, output] =
        runWith(program(), {.arguments = {"longLoop"}, .snapshotBytes = room});
    EXPECT_EQ(output, "51000.0 cudaSuccess\n");
    EXPECT_EQ(trace->launchesMade, 51'000);
    EXPECT_EQ(trace->steps.size(), 50'000);
    EXPECT_EQ(trace->stepsLeftOut, 1003);
    EXPECT_LE(std::filesystem::file_size(trace->spool.path() / "snapshots"), room);
    EXPECT_TRUE(hasAllItsData(*trace, 100));
    EXPECT_EQ(resolve(launchScene(*trace, 100)).buffers.at(0).initialBits(0), 100);
    EXPECT_FALSE(hasAllItsData(*trace, 1000));
}

TEST(Run, ARaceThatWasNotCheckedGivesTheResultOfBlocksInOrder) {
    const auto [trace, output] = runWith(program(), {{"racesUnchecked"}});
    ASSERT_EQ(trace->launches.back().blocksChecked, 0);
    EXPECT_EQ(output, "8192\n");  // Each of 4096 blocks adds 2 to what the one before it has.
}

TEST(Run, TheAllClearNamesAKernelThatWasNeverCheckedForRaces) {
    Trace trace;
    trace.launches = {{.kernel = "add"}, {.kernel = "add"}, {.kernel = "sum"}};
    for (LaunchRecord& launch : trace.launches) launch.grid = launch.block = Dim3{2};
    trace.launches[0].ran = trace.launches[1].ran = true;
    trace.launches[0].blocksChecked = 1;
    EXPECT_EQ(spelledOut(trace.allClear()), "program.checked");
    trace.launches[2].ran = true;
    EXPECT_EQ(spelledOut(trace.allClear()), "program.checked-but-races|sum");
}

TEST(Run, HostThreadsMayShareARegisteredPage) {
    const auto [trace, output] = runWith(program(), {{"threadsShareARegisteredPage"}});
    EXPECT_EQ(output, "done\n");
    EXPECT_EQ(descriptionIn(*trace), "");
    EXPECT_EQ(runWith(program(), {{"writesReadOnlyRegisteredMemory"}}).trace->ending.kind,
              ProgramEnding::Kind::Crashed);
}

TEST(Run, TheHostMayWorkOnTheRestOfManagedMemory) {
    EXPECT_TRUE(runWith(program(), {{"hostDoesTheRest"}}).trace->hasErrors());
    EXPECT_FALSE(runWith(program(), {{"hostDoesTheRest", "mended"}}).trace->hasErrors());
}

TEST(Run, AShortWarmUpIsNoError) {
    const TracePtr trace = runWith(program(), {{"shortWarmUp"}}).trace;
    EXPECT_EQ(trace->launches.size(), 2);
    EXPECT_FALSE(trace->hasErrors());
}

TEST(Run, ALongLaunchIsCountedOnASampleAndCheckedInEveryBlock) {
    const auto [trace, output] = runWith(program(), {{"longLaunch"}});
    EXPECT_EQ(output, "1\n");
    const LaunchRecord& launch = trace->launches.at(0);
    EXPECT_LT(launch.blocksChecked, 8192);
    EXPECT_LT(launch.blocksCounted, 8192);
    EXPECT_EQ(launch.counters.stores.requests, 8192 * 8);
    std::map<FindingKind, std::int64_t> counts;
    for (const ProgramFinding& finding : trace->findings) {
        if (finding.isError) counts[finding.kind] += finding.count;
    }
    EXPECT_THAT(counts, ElementsAre(testing::Pair(FindingKind::OutOfBounds, 1),
                                    testing::Pair(FindingKind::UninitializedRead, 1)));
}

TEST(Run, TheLimitOnPrintingIsForAllCoresTogether) {
    const TracePtr trace = runProgram(
        program(), {.arguments = {"floodsUnchecked"}, .onOutput = [](Stream, std::string_view) {}});
    EXPECT_THAT(descriptionIn(*trace), HasSubstr("finding.printf-flood-in-grid|2,000,000"));
}

const Trace& shapes() {
    static const TracePtr trace = runWith(program(), {{"shapes"}}).trace;
    return *trace;
}

std::vector<std::string> matricesOf(const Scene& scene) {
    std::vector<std::string> all;
    for (const Buffer& buffer : resolve(scene).buffers)
        all.push_back(buffer.name + " " + toText(buffer.shape));
    return all;
}

TEST(LaunchScene, ShapesComeFromTheArgumentsAndTheAccesses) {
    EXPECT_THAT(matricesOf(launchScene(shapes(), 0)), ElementsAre("a 30x12", "b 20x30", "c 20x12"));
    EXPECT_THAT(matricesOf(launchScene(shapes(), 1)), ElementsAre("cells 40x25"));
    EXPECT_THAT(matricesOf(launchScene(shapes(), 2)), ElementsAre("cells 10x6x4"));
}

TEST(LaunchScene, AShapeCanBeCorrectedButNotResized) {
    Scene scene = launchScene(shapes(), 1);
    scene.shapes["cells"] = Dim3{25, 40};
    EXPECT_THAT(matricesOf(scene), ElementsAre("cells 25x40"));
    scene.shapes["cells"] = Dim3{25, 41};
    EXPECT_EQ(refusal([&] { resolve(scene); }), "scene.recorded-shape|cells|1000|25x41|1025");
    scene.size = Dim3{64};
    EXPECT_EQ(refusal([&] { resolve(scene); }), "scene.recorded-size|running.cu:flat|40x25");
}

TEST(LaunchScene, AnotherBlockCoversTheSameCells) {
    Scene scene = launchScene(shapes(), 0);
    EXPECT_EQ(resolve(scene).grid, (Dim3{3, 2}));
    const auto digest = runAndVerify(resolve(scene), simulate).digest;
    scene.block = Dim3{32, 2};
    EXPECT_EQ(resolve(scene).grid, (Dim3{1, 8}));
    EXPECT_EQ(runAndVerify(resolve(scene), simulate).digest, digest);
}

TEST(LaunchScene, HasItsStructsVariablesAndStoredPointers) {
    const Launch launch = resolve(launchScene(shapes(), 3));
    HostData data = generateData(launch);
    simulate(launch, data, {});
    const auto out = std::ranges::find(launch.buffers, "extra[1]", &Buffer::name);
    ASSERT_NE(out, launch.buffers.end());
    EXPECT_EQ(out->shape, (Dim3{16, 4}));
    EXPECT_EQ(bitsAt(*out, data.buffers[out - launch.buffers.begin()], 0), 32 * 3 + 7);
}

TEST(LaunchScene, AGpuGivesTheSameBitsAndATime) {
    WorkerClient worker;
    if (worker.describe().gpus.empty()) GTEST_SKIP() << "There is no GPU.";
    for (int launch = 0; launch < std::ssize(shapes().launches); ++launch) {
        const Scene scene = launchScene(shapes(), launch);
        EXPECT_EQ(worker.run(scene).digest, runAndVerify(resolve(scene), simulate).digest)
            << launch;
        std::vector<Point> points;
        worker.time({scene, {Timer::GpuKernel, Timer::ColdLaunch, Timer::GpuWholeCall}},
                    [&points](const Point& point) { points.push_back(point); });
        ASSERT_EQ(points.size(), 3);
        for (const Point& point : points) EXPECT_FALSE(point.milliseconds.empty());
    }
}

}  // namespace
}  // namespace gridlens
