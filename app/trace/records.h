#pragma once

#include "app/checks/finding.h"
#include "app/costs/counters.h"

/// What a program did, as its runtime records it. app/program/trace.h holds one run's records.
namespace gridlens {

struct SourcePlace {
    int file = -1;  ///< In Program::files(). -1 if it is in none of the user's.
    int line = 0;
    int site = -1;  ///< The runtime knows only this. Reading the spool fills in the rest.
};

/// An allocation, a variable, or host memory that a copy used.
struct MemoryRegion {
    enum class Kind : std::uint8_t { Host, Device, Managed, Pinned, Variable, Constant, Texture };

    Kind kind = Kind::Device;
    std::string name;  ///< As the source has it where that is known, and else a number: "#3".
    std::uint64_t address = 0;
    std::int64_t bytes = 0;
    /// False for host memory of an unknown origin: `bytes` is then what the copy covered.
    bool sizeIsKnown = true;
    Dim3 pitched;        ///< The pitch in bytes, the rows and the slices, if it has a pitch.
    std::string symbol;  ///< A variable's name in the PTX.
    SourcePlace place;

    bool isOnHost() const { return kind == Kind::Host || kind == Kind::Pinned; }
    /// A texture object or a surface object is a constant that describes other memory.
    bool isConstant() const { return kind == Kind::Constant || kind == Kind::Texture; }
};

struct RegionOffset {
    int region = -1;  ///< In Trace::regions. -1 for none, or for a pointer to nothing.
    std::int64_t offset = 0;
};

/// In microseconds from the program's start, on the estimated clock.
struct TimeSpan {
    double start = 0;
    double end = 0;
};

struct StepTimes {
    TimeSpan onHost;  ///< The call itself, with any wait.
    /// The stream that got its work: 0 for the default one, then in the order that they were made.
    /// -1 if it gave the GPU no work.
    int stream = -1;
    TimeSpan onGpu;
};

/// A region that a launch could reach, or that a library's call used.
struct ReachedRegion {
    int region = -1;
    bool holdsPointers = false;
    bool isBlank = false;  ///< Nothing had written to it before the launch.
    bool read = false;
    std::int64_t writtenEnd = 0;  ///< One past the last byte that the launch wrote. 0 for none.
    int cellBytes = 1;
    /// How much of its contents before the launch was kept, from its start, and where.
    std::int64_t snapshotBytes = 0;
    std::int64_t snapshotAt = 0;
};

/// One call of the timeline.
struct TimelineStep {
    /// In a Wait the host waits. In a StreamWait a stream waits for an event. The steps of a
    /// graph's nodes follow its Graph step.
    enum class Kind : std::uint8_t {
        Allocate,
        Free,
        Copy,
        Set,
        Launch,
        Library,
        Wait,
        Event,
        StreamWait,
        Graph,
        HostFunction,
    };

    Kind kind = Kind::Allocate;
    std::string call;  ///< "cudaMemcpy". For a launch, the kernel's name.
    SourcePlace place;
    RegionOffset to;    ///< What was allocated, freed, set or copied to.
    RegionOffset from;  ///< For a copy.
    std::int64_t bytes = 0;
    std::string error;  ///< CUDA's name for how it failed. Empty if it did not.
    int launch = -1;    ///< In Trace::launches.
    StepTimes times;
    std::vector<ReachedRegion> memory;  ///< For a call of cuBLAS or cuRAND.
};

/// What a launch did with the features of docs/device.md.
struct DeviceActivity {
    std::int64_t parent = 0;  ///< The number of the launch whose kernel made it. 0 for the host.
    bool isCooperative = false;
    bool reachesHeap = false;  ///< It has pointers to memory that an earlier kernel allocated.
    std::int64_t gridSyncs = 0;
    std::int64_t mallocs = 0;
    std::int64_t frees = 0;
};

/// Thrust's and CUB's blocks wait for each other by flags, which the checks would take for races.
/// So their kernels run without the debug form.
inline bool isLibraryKernel(std::string_view entry) {
    return entry.starts_with("_ZN3cub") || entry.starts_with("_ZN6thrust");
}

struct LaunchRecord {
    std::int64_t number = 0;  ///< From 1.
    int unit = 0;             ///< Which of the compiled files has the kernel.
    std::string entry;
    std::string kernel;  ///< As the source names it.
    Dim3 grid;
    Dim3 block;
    std::int64_t sharedBytes = 0;
    std::int64_t mostSharedBytes = maxSharedBytesPerBlock;
    std::vector<std::vector<std::byte>> arguments;
    std::vector<ReachedRegion> memory;
    DeviceActivity device;
    bool ran = false;  ///< False if it was refused, halted or stopped.
    /// For races and barriers. Every block is checked for bounds and for reads of unwritten memory.
    std::int64_t blocksChecked = 0;
    std::int64_t blocksCounted = 0;
    /// The number of an earlier launch with the same inputs, whose result it took. 0 for none.
    std::int64_t sameAs = 0;
    Counters counters;  ///< For the whole grid: scaled up, if not every block was counted.

    bool isFromLibrary() const { return isLibraryKernel(entry); }
};

/// One mistake, however often the program makes it.
struct ProgramFinding {
    FindingKind kind = FindingKind::Unsupported;
    bool isError = true;
    SourcePlace place;
    std::int64_t count = 1;
    Message description;
    int step = -1;                ///< In Trace::steps: the first that made it, if that is known.
    int unwrittenRegion = -1;     ///< If a kernel read memory that nothing wrote: which.
    bool isHostsPointer = false;  ///< A kernel used a bad pointer that the host gave it.

    /// Findings of one kind, place and wording are counted as one.
    using Identity = std::tuple<int, int, FindingKind, std::string>;
    Identity identity() const { return {place.site, place.line, kind, description.id}; }
};

/// A call that returned an error, which no finding explains and the program did not ask about.
struct UnaskedFailure {
    SourcePlace place;
    int step = -1;
    std::string error;        ///< CUDA's name for it.
    std::string meaning;      ///< CUDA's words for it.
    std::string libraryCall;  ///< Its name, if it is one of cuBLAS or cuRAND.
    Message cause;            ///< For such a call.
};

/// The host read a clock, gave the GPU work, and read a clock again before it had waited. Only the
/// source can tell whether the two readings are meant as that work's time.
struct EarlyReading {
    SourcePlace start;
    SourcePlace stop;
    SourcePlace afterWait;  ///< The next reading, if nothing but a wait came between.
    SourcePlace work;
    int step = -1;  ///< The work's.
};

/// Something to know that is no mistake in the program's logic.
struct ProgramNote {
    SourcePlace place;
    Message description;
    bool lacksMemory = false;  ///< It says that this computer has too little.
};

}  // namespace gridlens
