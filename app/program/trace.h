#pragma once

#include "app/model/device_profile.h"
#include "app/program_build/program.h"

namespace gridlens {

struct ProgramEnding {
    enum class Kind : std::uint8_t { Exited, Crashed, Stopped };

    Kind kind = Kind::Exited;
    int exitCode = 0;
    SourcePlace place;                   ///< Of a crash.
    std::optional<Message> description;  ///< None if it exited with 0.
};

/// What one run did, up to its end, its crash or its stop. It never changes.
struct Trace {
    ProgramPtr program;
    DeviceProfile gpu;  ///< That the times are estimated for.
    /// Host and device, in the order that they were first used.
    std::vector<MemoryRegion> regions;
    /// In order. A long run keeps its first 50,000.
    std::vector<TimelineStep> steps;
    std::vector<LaunchRecord> launches;  ///< Those among the steps.
    std::int64_t stepsLeftOut = 0;
    std::int64_t launchesMade = 0;
    bool timedTheGpu = false;  ///< With events, or with the host's clocks.
    bool kernelsPrinted = false;

    /// Of host code and of kernels, over the whole run. Errors come first.
    std::vector<ProgramFinding> findings;
    std::vector<ProgramNote> notes;  ///< The program's, and then the run's.
    ProgramEnding ending;
    bool ranOutOfMemory = false;

    TemporaryFolder spool;  ///< Holds the launches' snapshots.

    /// What a launch or a library's call used. Empty for any other step.
    const std::vector<ReachedRegion>& memoryOf(const TimelineStep& step) const {
        return step.launch >= 0 ? launches.at(step.launch).memory : step.memory;
    }
    bool hasErrors() const;
    /// It ran to its end, and has no finding.
    bool isClean() const { return findings.empty() && !ending.description; }
    /// What was checked in a clean run.
    Message allClear() const;
};

using TracePtr = std::shared_ptr<const Trace>;

}  // namespace gridlens
