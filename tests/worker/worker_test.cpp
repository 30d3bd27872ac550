#include <gmock/gmock.h>

#include "app/catalogue/catalogue.h"
#include "app/system/child_process.h"
#include "app/system/files.h"
#include "app/timing/sweep.h"
#include "tests/support/refusal.h"

namespace gridlens {
namespace {

using testing::AllOf;
using testing::AnyOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;
using testing::StartsWith;

std::vector<std::string> workerWith(const std::string& trouble) {
    return {"env", "LD_LIBRARY_PATH=" GRIDLENS_FAKE_DRIVER_DIR, "FAKE_GPU=" + trouble,
            (programFolder() / "gridlens-worker").string()};
}

/// On the real driver, if there is one.
WorkerClient workerWithNoGpu() {
    return WorkerClient(
        {"env", "CUDA_VISIBLE_DEVICES=", (programFolder() / "gridlens-worker").string()});
}

std::string absenceWith(const std::string& trouble) {
    return spelledOut(WorkerClient(workerWith(trouble)).describe().whyNoGpu.value());
}

Sweep addAt(std::vector<Dim3> sizes) {
    return {{findKernel("add-2d")}, std::move(sizes)};
}

std::vector<std::string> outcomesOf(const Results& results) {
    std::vector<std::string> outcomes;
    for (const Point& point : results.points) {
        EXPECT_NE(point.hasTime(), point.whyNoTime.has_value());
        outcomes.push_back(point.whyNoTime ? spelledOut(*point.whyNoTime) : "timed");
    }
    return outcomes;
}

std::vector<std::string> outcomesWith(const std::string& trouble, const Sweep& sweep) {
    WorkerClient worker(workerWith(trouble));
    return outcomesOf(measure(sweep, worker));
}

TEST(Worker, SaysWhyThereIsNoGpu) {
    EXPECT_THAT(workerWithNoGpu().describe().whyNoGpu.value().id,
                AnyOf("gpu.no-driver", "gpu.none", "gpu.old-driver"));
    EXPECT_EQ(absenceWith("none"), "gpu.none");
    EXPECT_EQ(absenceWith("old-card"), "gpu.old-card|Fake GPU 0|5.2");
    EXPECT_THAT(absenceWith("old-driver"), StartsWith("gpu.old-driver|11.4|"));
    EXPECT_EQ(absenceWith("cuInit"), "gpu.call-failed|cuInit|FAKE_ERROR (as asked)");
}

TEST(Worker, GivesAnOlderDriverAndCardPtxThatTheyAccept) {
    Sweep sweep = addAt({{8, 8}});
    sweep.timers = {Timer::GpuKernel, Timer::GpuLibrary, Timer::GpuWithCopies};
    EXPECT_THAT(outcomesWith("gtx-10", sweep),
                ElementsAre("timed", StartsWith("library.old-"), "timed"));

    Kernel newer = *findKernel("add-2d");
    newer.optimisedPtx += "// redux.sync needs compute capability 8.0.\n";
    sweep.kernels = {std::make_shared<Kernel>(newer)};
    EXPECT_THAT(outcomesWith("gtx-10", sweep).at(0), StartsWith("gpu.needs-newer|add-2d|12.2|"));
}

TEST(Worker, PassesOverAnOldCard) {
    const Machine machine = WorkerClient(workerWith("old-and-new")).describe();
    ASSERT_THAT(machine.gpus, SizeIs(2));
    EXPECT_EQ(machine.gpu(), &machine.gpus[1]);
}

TEST(Worker, WithNoGpuRefusesARunAndStillTimesTheCpu) {
    WorkerClient worker = workerWithNoGpu();
    EXPECT_THAT(refusal([&] { worker.run({findKernel("add-2d")}); }), StartsWith("gpu."));
    for (const auto& kernel : catalogue()) {
        if (whyNotTimed(*kernel)) continue;
        const Results results = measure({{kernel}, {Dim3{52, 37}}}, worker);
        EXPECT_THAT(outcomesOf(results), ElementsAre("timed", "timed")) << kernel->id;
        EXPECT_EQ(results.points.at(1).timer, Timer::CpuAllThreads);
        EXPECT_EQ(results.points.at(1).verifiedAt, (Dim3{52, 37}));
    }
}

TEST(Worker, RunsAndVerifies) {
    const RunReport report = WorkerClient(workerWith("")).run({findKernel("add-2d"), Dim3{1, 3}});
    EXPECT_TRUE(report.compared);
    EXPECT_FALSE(report.mismatch);
    EXPECT_THAT(report.outputs.at(0).values, ElementsAre("0", "2", "4"));
}

TEST(Worker, ReportsCellsThatStayedPoisoned) {
    const RunReport report = WorkerClient(workerWith("idle")).run({findKernel("add-2d")});
    EXPECT_EQ(spelledOut(report.mismatch.value()), "verify.unwritten|C|48|48|(0,0)");
}

TEST(Worker, WhatAKernelPrintsCannotPassForAReply) {
    EXPECT_EQ(WorkerClient(workerWith("chatty")).run({findKernel("add-2d")}).printed,
              "{\"protocol\":1,\"type\":\"done\"}\nno line end");
}

TEST(Worker, TimesAKernelWithNoCpuVersionAndSaysSo) {
    Kernel kernel = *findKernel("add-2d");
    kernel.id = "mine";
    kernel.cpu = nullptr;
    WorkerClient worker(workerWith(""));
    const Results results = measure({{std::make_shared<Kernel>(kernel)}, {Dim3{8, 8}}}, worker);
    EXPECT_THAT(outcomesOf(results), ElementsAre("timing.no-cpu-version|mine",
                                                 "timing.no-cpu-version|mine", "timed", "timed"));
    EXPECT_FALSE(results.points.at(2).verifiedAt);
}

TEST(Worker, TimesTheCpuOnceASizeAndTheGpuForEachBlock) {
    Sweep sweep = addAt({{8, 8}, {16, 16}});
    sweep.blocks = {{4, 4}, {8, 2}};
    WorkerClient worker(workerWith(""));
    std::vector<std::size_t> growth;
    std::vector<double> shares;
    const Results results =
        measure(sweep, worker, [&](const Results& soFar) { growth.push_back(soFar.points.size()); },
                {.onShare = [&](double share) { shares.push_back(share); }});
    EXPECT_THAT(outcomesOf(results), AllOf(SizeIs(12), Each("timed")));
    EXPECT_EQ(results.points.at(4).block, (Dim3{8, 2}));
    EXPECT_THAT(results.points.at(4).milliseconds, AllOf(SizeIs(10), Each(1.5)));
    EXPECT_EQ(results.points.at(4).stop, Stop::Settled);
    EXPECT_THAT(growth, SizeIs(13));
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_DOUBLE_EQ(shares.back(), 1);
}

TEST(Worker, AFailedLaunchGetsNoTimeAndTheSweepGoesOn) {
    for (const auto& [trouble, start] : {std::pair{"fault", "gpu.fault|FAKE_ERROR"},
                                         {"watchdog", "gpu.watchdog"},
                                         {"idle", "verify.unwritten|C"},
                                         {"crash", "worker.killed|Aborted"}}) {
        const auto failed = StartsWith(start);
        EXPECT_THAT(
            outcomesWith(trouble, addAt({{8, 8}, {16, 16}})),
            ElementsAre("timed", "timed", failed, failed, "timed", "timed", failed, failed));
    }
}

TEST(Worker, ChecksEveryDriverCall) {
    for (const std::string call :
         {"cuDevicePrimaryCtxRetain", "cuCtxSetCurrent", "cuCtxSetLimit", "cuMemGetInfo",
          "cuModuleLoadDataEx", "cuModuleGetFunction", "cuMemAlloc", "cuEventCreate",
          "cuMemcpyHtoD", "cuLaunchKernel", "cuStreamSynchronize", "cuMemcpyDtoH", "cuEventRecord",
          "cuEventElapsedTime", "cuMemAllocHost", "cuDeviceGetPCIBusId"}) {
        EXPECT_EQ(outcomesWith(call, addAt({{8, 8}})).at(2),
                  "gpu.call-failed|" + call + "|FAKE_ERROR (as asked)");
    }
    for (const std::string call : {"cuDeviceGetCount", "cuDeviceGet", "cuDeviceGetName",
                                   "cuDeviceTotalMem", "cuDeviceGetAttribute"}) {
        EXPECT_THAT(absenceWith(call), StartsWith("gpu.call-failed|" + call + "|"));
    }
}

TEST(Worker, ReleasesEveryHandleEvenAfterAFailure) {
    for (const char* trouble : {"", "cuEventCreate", "cuLaunchKernel", "cuMemcpyDtoH"}) {
        ChildProcess worker(workerWith(trouble));
        worker.send(encodeRequest(RunRequest{{findKernel("add-2d")}}));
        worker.send(encodeRequest(
            TimeRequest{{findKernel("add-2d")},
                        {Timer::ColdLaunch, Timer::GpuWithPinnedCopies, Timer::GpuWholeCall}}));
        for (int ended = 0; ended < 2;) {
            const Reply reply = decodeReply(worker.readLine().value());
            if (std::holds_alternative<Done>(reply) || std::holds_alternative<Refusal>(reply))
                ++ended;
        }
        const auto ending = worker.wait();  // The fake driver aborts on a leak.
        EXPECT_EQ(ending.signal, "");
        EXPECT_EQ(ending.code, 0);
    }
}

TEST(Worker, ASizeBeyondTheGpusMemoryGetsBothFigures) {
    const std::string refused = "gpu.memory|3.0 MiB|1.0 MiB";
    EXPECT_THAT(outcomesWith("", addAt({{512, 512}})),
                ElementsAre("timed", "timed", refused, refused));
    WorkerClient worker(workerWith(""));
    EXPECT_EQ(refusal([&] { worker.run({findKernel("add-2d"), Dim3{512, 512}}); }), refused);
}

TEST(Worker, ASizeBeyondTheHostsMemoryGetsAMessage) {
    Kernel kernel = *findKernel("add-2d");
    kernel.recipe.parameters.resize(4096,
                                    kernel.recipe.parameters.front());  // 16 TiB at this size.
    EXPECT_THAT(outcomesWith("none", {{std::make_shared<Kernel>(kernel)}, {Dim3{32768, 32768}}}),
                AllOf(SizeIs(2), Each(StartsWith("memory.host|16.0 TiB|"))));
}

TEST(Worker, SkipsACpuCaseThatWouldTakeTooLong) {
    // One run is 1.1e12 operations, which no single core does in half a second.
    WorkerClient worker = workerWithNoGpu();
    std::vector<Point> points;
    worker.time(
        {{findKernel("matmul"), Dim3{8192, 8192}}, {Timer::CpuOneThread}, {.cpuLimitSeconds = 0.5}},
        [&](const Point& point) { points.push_back(point); });
    EXPECT_THAT(spelledOut(points.at(0).whyNoTime.value()),
                AllOf(StartsWith("timing.too-slow|"), testing::EndsWith("|500 ms")));
    EXPECT_FALSE(points.at(0).hasTime());
    EXPECT_FALSE(points.at(0).blame);
}

TEST(Worker, CancelEndsALaunchThatNeverWouldAndTheNextRequestWorks) {
    WorkerClient worker(workerWith("endless"));
    std::stop_source stop;
    const auto cancelAfterTheCpu = [&](const Results& soFar) {
        if (soFar.points.size() == 2) stop.request_stop();
    };
    EXPECT_THROW(measure(addAt({{8, 8}}), worker, cancelAfterTheCpu, {stop.get_token()}),
                 Cancelled);
    EXPECT_THAT(worker.describe().gpus, SizeIs(1));
}

TEST(Worker, EndsInMidLaunchWhenItsReaderHasGone) {
    // The reader takes the first point and its progress. The shell then waits for the worker.
    auto pipeline = workerWith("endless");
    pipeline.insert(pipeline.begin(),
                    {"sh", "-c", R"({ timeout 60 "$@"; echo "exit $?" >&2; } | head -n 2)", "sh"});
    ChildProcess shell(pipeline);
    shell.send(encodeRequest(
        TimeRequest{{findKernel("add-2d")}, {Timer::CpuOneThread, Timer::GpuKernel}}));
    while (shell.readLine()) continue;
    EXPECT_EQ(shell.wait().errors, "exit 1\n");
}

TEST(Worker, RefusesALineItCannotReadAndCarriesOn) {
    ChildProcess worker(workerWith("none"));
    const auto refusalOf = [&](std::string_view line) {
        worker.send(line);
        return spelledOut(std::get<Refusal>(decodeReply(worker.readLine().value())).reason);
    };
    EXPECT_THAT(refusalOf("hello"), StartsWith("protocol.unreadable|hello|"));
    EXPECT_EQ(refusalOf(R"({"protocol":99,"type":"describe"})"), "protocol.version|99|3");
    worker.send(R"({"protocol":1,"type":"describe"})");
    EXPECT_THAT(worker.readLine().value(), HasSubstr(R"("type":"machine")"));
}

TEST(WorkerClient, NamesAWorkerThatIsMissingOrMisbehaves) {
    const auto refusalOf = [](std::vector<std::string> command) {
        return refusal([&] { WorkerClient(command).describe(); });
    };
    EXPECT_EQ(refusalOf({"./no-such-worker"}),
              "process.not-started|./no-such-worker|No such file or directory");
    EXPECT_EQ(refusalOf({"sh", "-c", "echo no libgomp >&2; exit 127"}),
              "worker.exited|127|no libgomp");
    EXPECT_EQ(refusalOf({"echo", R"({"protocol":4})"}), "protocol.version|4|3");
    EXPECT_EQ(refusalOf({"echo", encodeReply(Done{})}), "worker.out-of-turn");
}

TEST(Sweep, IsRefusedBeforeAnythingIsMeasured) {
    Sweep sweep = addAt({{8, 8}});
    sweep.blocks = {{16, 16}, {64, 64}};
    EXPECT_EQ(refusal([&] { requireLaunchable(sweep); }), "launch.block-threads|64x64|4096|1024");
    EXPECT_EQ(refusal([] { requireLaunchable({{findKernel("hello")}, {Dim3{4}}}); }),
              "timing.prints|hello");
}

}  // namespace
}  // namespace gridlens
