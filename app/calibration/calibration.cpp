#include "app/calibration/calibration.h"

#include <algorithm>
#include <bit>

#include "app/compiler/kernel_file.h"
#include "app/timing/statistics.h"

namespace gridlens {
namespace {

constexpr std::int64_t usualBlock = 256;
constexpr std::int64_t stepsInRound = 256;
constexpr std::int64_t cellsInDram = std::int64_t{1} << 27;
constexpr double benchmarkCount = 20;

struct Trial {
    std::string kernel;
    std::int64_t blocks = 1;
    std::int64_t cells = 1024;
    std::int64_t rounds = 1;
    std::int64_t threads = usualBlock;
};

class Calibrator {
public:
    Calibrator(WorkerClient& worker, const GpuInfo& gpu, Progress progress)
        : worker_(worker),
          gpu_(gpu),
          progress_(std::move(progress)),
          wholeWaves_(std::int64_t{24} * gpu.multiprocessors),
          cellsInL2_(static_cast<std::int64_t>(
              std::bit_floor(static_cast<std::uint64_t>(gpu.l2Bytes / 16)))) {}

    GpuSpeeds run() {
        speeds_.launchMicroseconds = nanoseconds({"nothing"}) / 1000;
        constexpr std::int64_t manyBlocks = 1 << 20;
        speeds_.blocksPerNanosecond =
            manyBlocks /
            nanoseconds({.kernel = "nothing", .blocks = manyBlocks, .threads = warpSize});
        measureArithmetic();
        measureMemory();
        measureWaits();
        measureCopies();
        return speeds_;
    }

private:
    Point time(const Trial& trial, Timer timer, bool isOutput = false) {
        auto kernel = std::make_shared<Kernel>(*compileSource(
            {.text = std::string(calibrationTexts().front().second), .name = trial.kernel},
            {progress_.stop}));
        kernel->recipe.parameters.front().output = isOutput;
        const Scene scene{kernel,
                          Dim3{trial.cells},
                          Dim3{trial.threads},
                          Dim3{trial.blocks},
                          {{"cells", "0"},
                           {"n", std::to_string(trial.cells)},
                           {"rounds", std::to_string(trial.rounds)}}};
        Point found;
        worker_.time({scene, {timer}}, [&found](Point point) { found = std::move(point); },
                     {progress_.stop});
        if (!found.hasTime()) throw Failure(found.whyNoTime.value(), Blame::Machine);
        progress_.report(++done_ / benchmarkCount);
        return found;
    }

    /// Without the time that any launch takes.
    double nanoseconds(const Trial& trial) {
        const double whole = summarise(time(trial, Timer::GpuKernel).milliseconds).median * 1e6;
        return std::max(whole - speeds_.launchMicroseconds * 1000, whole / 2);
    }

    /// The rounds of all threads together, in a nanosecond.
    double roundsPerNanosecond(const Trial& trial) {
        return static_cast<double>(trial.blocks * trial.threads * trial.rounds) /
               nanoseconds(trial);
    }

    void measureArithmetic() {
        constexpr double cyclesOfMultiplyAdd = 4;  // On every GPU since Volta.
        const double gigahertz =
            cyclesOfMultiplyAdd * stepsInRound *
            roundsPerNanosecond({.kernel = "fp32Chain", .rounds = 2000, .threads = 1});
        speeds_.clockMhz = 1000 * gigahertz;
        const auto lanesOf = [&](const char* kernel) {
            return stepsInRound *
                   roundsPerNanosecond({.kernel = kernel, .blocks = wholeWaves_, .rounds = 32}) /
                   gigahertz / gpu_.multiprocessors;
        };
        speeds_.fp32Lanes = lanesOf("fp32");
        speeds_.fp64Lanes = lanesOf("fp64");
        speeds_.integerLanes = lanesOf("integer");
        speeds_.specialLanes = lanesOf("special");
    }

    void measureMemory() {
        // L1 and shared memory are one store, of which shared memory may take all but about 28 KiB.
        speeds_.l1Kib = gpu_.sharedBytesPerMultiprocessor / 1024.0 + 28;
        speeds_.l2Mib = static_cast<double>(gpu_.l2Bytes) / (1 << 20);
        speeds_.dramGigabytesPerSecond =
            3 * 16 * roundsPerNanosecond({"stream", cellsInDram / 16 / usualBlock, cellsInDram});
        const auto inL2 = [this](const char* kernel, std::int64_t rounds) {
            return roundsPerNanosecond({kernel, wholeWaves_, cellsInL2_, rounds});
        };
        speeds_.l2GigabytesPerSecond = 16 * inL2("readL2", 256);
        speeds_.l2WriteGigabytesPerSecond = 4 * inL2("writeL2", 256);
        speeds_.scatteredL2Loads = inL2("scatteredLoads", 64);
        speeds_.scatteredL2Stores = inL2("scatteredStores", 64);
        speeds_.scatteredAtomics = inL2("scatteredAtomics", 64);
        speeds_.scatteredDramLoads =
            roundsPerNanosecond({"scatteredLoads", wholeWaves_, cellsInDram, 16});
    }

    void measureWaits() {
        speeds_.l2LatencyNanoseconds = 1 / roundsPerNanosecond({"chase", 1, 1 << 13, 20'000, 1});
        speeds_.dramLatencyNanoseconds =
            1 / roundsPerNanosecond({"chase", 1, cellsInDram / 8, 4000, 1});
        speeds_.atomicNanoseconds =
            warpSize / roundsPerNanosecond({"atomicsOnOneCell", 16 * wholeWaves_});
    }

    void measureCopies() {
        constexpr std::int64_t cells = 1 << 24;
        const auto phasesOf = [this](bool isOutput) {
            return time({.kernel = "nothing", .cells = cells}, Timer::GpuWithCopies, isOutput)
                .phases.value();
        };
        speeds_.copyInGigabytesPerSecond = gigabytesPerSecond(4 * cells, phasesOf(false).copyIn);
        speeds_.copyOutGigabytesPerSecond = gigabytesPerSecond(4 * cells, phasesOf(true).copyOut);
        speeds_.copyMicroseconds =
            1000 * time({"nothing"}, Timer::GpuWithCopies).phases.value().copyIn;
    }

    WorkerClient& worker_;
    const GpuInfo& gpu_;
    Progress progress_;
    std::int64_t wholeWaves_;  ///< This many blocks fill every GPU a whole number of times.
    std::int64_t cellsInL2_;
    GpuSpeeds speeds_;
    double done_ = 0;
};

}  // namespace

DeviceProfile profileOf(const GpuInfo& gpu) {
    return {.name = gpu.name,
            .major = gpu.major,
            .minor = gpu.minor,
            .multiprocessors = gpu.multiprocessors,
            .threadsPerSm = gpu.threadsPerMultiprocessor,
            .sharedBytesPerSm = gpu.sharedBytesPerMultiprocessor,
            .registersPerSm = gpu.registersPerMultiprocessor};
}

DeviceProfile calibrate(WorkerClient& worker, const Progress& progress) {
    const Machine machine = worker.describe({progress.stop});
    const GpuInfo* gpu = machine.gpu();
    if (gpu == nullptr) throw Failure(machine.whyNoGpu.value(), Blame::Machine);
    DeviceProfile profile = profileOf(*gpu);
    profile.speeds = Calibrator(worker, *gpu, progress).run();
    profile.isCalibrated = true;
    return profile;
}

}  // namespace gridlens
