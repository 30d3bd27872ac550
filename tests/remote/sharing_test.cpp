#include <gmock/gmock.h>
#include <unistd.h>

#include <atomic>
#include <future>
#include <thread>

#include "app/catalogue/catalogue.h"
#include "app/system/machine_lock.h"
#include "app/timing/worker_client.h"

namespace gridlens {
namespace {

using namespace std::chrono_literals;

WorkerClient workerWith(const std::string& setting) {
    return WorkerClient(
        {"env", "LD_LIBRARY_PATH=" GRIDLENS_FAKE_DRIVER_DIR, setting, workerCommand("").front()});
}

TimeRequest cpuThenGpu() {
    return {{findKernel("add-2d")}, {Timer::CpuOneThread, Timer::GpuKernel}};
}

std::string ownName() {
    return "gridlens-test-" + std::to_string(getpid());
}

TEST(Turns, AreHeldOneAtATimeAndEveryoneGetsTheirs) {
    std::atomic<int> holders = 0, alone = 0;
    const auto takeMany = [&] {
        for (int i = 0; i < 50; ++i) {
            const MachineLock turn(ownName(), 1min);
            alone += static_cast<int>(++holders == 1 && turn.isHeld());
            std::this_thread::yield();
            --holders;
        }
    };
    std::vector<std::jthread> threads(4);
    for (auto& thread : threads) thread = std::jthread(takeMany);
    threads.clear();
    EXPECT_EQ(alone, 200);
}

TEST(Turns, AStuckHolderIsGivenUpOnAndOtherNamesAreFree) {
    const MachineLock stuck(ownName(), 0ms);
    ASSERT_TRUE(stuck.isHeld());
    EXPECT_FALSE(MachineLock(ownName(), 5ms).isHeld());
    EXPECT_TRUE(MachineLock(ownName() + "-other", 0ms).isHeld());
}

TEST(SharedGpu, ASecondWorkerWaitsUntilTheFirstIsGone) {
    WorkerClient first = workerWith("FAKE_GPU=endless");
    WorkerClient second = workerWith("FAKE_GPU=");
    second.describe();
    std::stop_source stop;
    std::future<RunReport> waiting;
    const auto whileTheFirstHasTheGpu = [&](const Point&) {
        waiting =
            std::async(std::launch::async, [&] { return second.run({findKernel("add-2d")}); });
        // A slow machine can only make this pass.
        EXPECT_EQ(waiting.wait_for(300ms), std::future_status::timeout);
        stop.request_stop();
    };
    EXPECT_THROW(first.time(cpuThenGpu(), whileTheFirstHasTheGpu, {stop.get_token()}), Cancelled);
    EXPECT_TRUE(waiting.get().compared);
}

}  // namespace
}  // namespace gridlens
