#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "app/timing/machine.h"
#include "app/timing/timer.h"

namespace gridlens {

/// What the GPU's L2 holds when a sample of the kernel alone begins. The CPU's caches stay warm.
enum class Cache : std::uint8_t { Flushed, Warm };

/// How a point is sampled.
struct Method {
    int warmUps = 2;              ///< Untimed runs, of which the verified one is the first.
    int samples = 100;            ///< The most that are taken.
    int leastSamples = 3;         ///< Taken however long they last.
    double budgetSeconds = 0.25;  ///< Sampling ends once the samples add up to this.
    double cpuLimitSeconds = 10;  ///< A CPU case is skipped if one run would last longer.
    /// Sampling has settled once there are ten samples and Summary::noise is below this.
    double noiseTarget = 0.005;
    Cache cache = Cache::Flushed;
    /// The GPU waits until both events and the launch are queued, so that the host's delay in
    /// submitting them is not timed.
    bool holdsStream = true;

    bool operator==(const Method&) const = default;
};

/// Why sampling ended.
enum class Stop : std::uint8_t {
    Settled,  ///< Method::noiseTarget was met.
    Budget,   ///< Method::budgetSeconds ran out first.
    Count,    ///< Method::samples were taken first.
    Once,     ///< There is one sample by nature: a first launch, or a published figure.
};

/// "flushed", "settled" and so on, as files have them.
std::string_view idOf(Cache cache);
std::string_view idOf(Stop stop);

/// Where the time of the median sample went, in milliseconds. They add up to the median.
struct Phases {
    double allocate = 0;  ///< 0, like `free`, except in GpuWholeCall.
    double copyIn = 0;
    double kernel = 0;
    double copyOut = 0;
    double free = 0;

    bool operator==(const Phases&) const = default;
    double total() const { return allocate + copyIn + kernel + copyOut + free; }
};

/// The roofs of a roofline, measured on the GPU by kernels that do nothing else.
struct Ceilings {
    double gigabytesPerSecond = 0;  ///< Reading its memory.
    double gigaflops = 0;           ///< Of fp32 multiply-adds, which count as two each.

    bool operator==(const Ceilings&) const = default;
};

/// What a CPU timer ran for a kernel from a file. All empty for a built-in CPU version.
struct CpuCode {
    std::string function;          ///< The name of the user's host function.
    bool isKernelInLoops = false;  ///< The kernel's own body, in loops over its threads.

    bool operator==(const CpuCode&) const = default;
};

/// One timer on one launch. It has samples or says why it has none, never both.
struct Point {
    std::string kernel;
    Timer timer = Timer::CpuOneThread;
    Dim3 size;
    std::optional<Dim3> block;  ///< Set if the timer hasBlock.
    std::int64_t bytes = 0;     ///< Of all the matrices together: the least that must move.
    std::vector<double> milliseconds;
    /// Where the result was found to equal the CPU's: `size`, or a smaller one if the CPU would
    /// take too long. None for a kernel with no CPU version.
    std::optional<Dim3> verifiedAt;
    std::optional<Message> whyNoTime;
    std::optional<Blame> blame;  ///< Set if it failed, rather than was skipped.

    std::int64_t flops = 0;            ///< That the result needs. 0 if they are not known.
    std::optional<Stop> stop;          ///< None with no time, and in the first files written.
    std::optional<Phases> phases;      ///< For the three timers that copy.
    std::optional<Ceilings> ceilings;  ///< For GpuKernel: those of its GPU, in the same run.
    std::string library;        ///< For the two library timers: "cublasSgemm, cuBLAS 13.1.0".
    int otherGpuProcesses = 0;  ///< That had the GPU open meanwhile, and may have slowed it.
    CpuCode cpuCode;
    /// For an estimate, whose one time is no sample: between what the real time is likely to be.
    std::optional<std::array<double, 2>> range;

    bool operator==(const Point&) const = default;
    std::size_t sampleCount() const { return range ? 0 : milliseconds.size(); }
    bool hasTime() const { return !milliseconds.empty(); }
};

/// Where times come from. Whatever shows a series says this, and on what machine.
enum class Origin : std::uint8_t {
    Measured,   ///< By the user's own sweep, on Results::machine.
    Recorded,   ///< By GridLens on Results::machine, and shipped with it. Never "measured here".
    Published,  ///< By someone else, whom Results::credit names.
    Estimated,  ///< By app/estimates, with no GPU.
    Imported,   ///< From a table that the user made. Nothing is known of its machine or method.
};

std::string_view idOf(Origin origin);

/// All that one sweep measured.
struct Results {
    std::string version;  ///< Of GridLens.
    std::string date;     ///< When it began: ISO 8601, UTC. Empty for published figures.
    Machine machine;
    Method method;
    std::vector<Point> points;

    /// Eight hexadecimal digits, drawn when the sweep begins: two files with the same are copies of
    /// one run. A file without one gets a digest of its contents.
    std::string runId;
    std::string title;  ///< These two are the user's to edit, and may be empty.
    std::string author;
    Origin origin = Origin::Measured;
    std::string credit;    ///< For Origin::Published: the source and its method.
    std::string via;       ///< What started the worker elsewhere: "ssh lab-gpu". Empty for here.
    bool partial = false;  ///< The sweep was stopped, or is still running, and points are missing.
    bool isCalibrated = false;  ///< For Origin::Estimated: of its GPU's profile.
    /// Estimates of the GPU's times, which a file keeps since it does not hold the kernel. At most
    /// one.
    std::vector<Results> estimates;

    bool operator==(const Results&) const = default;

    /// The highest that any point carries. None if no kernel was timed on a GPU.
    std::optional<Ceilings> ceilings() const;
};

}  // namespace gridlens
