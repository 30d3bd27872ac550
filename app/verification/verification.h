#pragma once

#include <functional>
#include <optional>

#include <map>
#include "app/message/message.h"
#include "app/model/host_data.h"
#include "app/model/run_list.h"
#include "app/verification/excerpt.h"

namespace gridlens {

/// The most threads whose lines a run keeps.
constexpr std::int64_t maxPrintingThreads = 1 << 20;

struct RunReport {
    std::vector<Excerpt> echoed;  ///< Inputs that the manifest asks to have printed.
    std::string printed;
    std::vector<Excerpt> outputs;
    bool compared = false;                  ///< False for a kernel with no CPU version.
    std::optional<Message> mismatch;        ///< How the result differs from the CPU's.
    std::optional<Message> whyNotCompared;  ///< Though it has a host function.
    double relativeError = 0;               ///< On random inputs, in norm, against the CPU.
    /// A hash of every output bit and printed line, on both sets of inputs. Two executors agree bit
    /// for bit when their digests are equal.
    std::uint64_t digest = 0;
    /// By name, the bytes of the matrices that were asked for, after the run on the launch's own
    /// inputs.
    std::map<std::string, std::string> kept;
};

/// Runs a launch on `data`, leaving the outputs and the printed text there. The simulator is one,
/// and the worker has one for the GPU.
using Executor = std::function<void(const Launch&, HostData& data, const Progress&)>;

struct Verdict {
    std::optional<Message> mismatch;
    double relativeError = 0;
    int buffer = -1;  ///< The one that differs, unless it is the printed lines.
    std::int64_t wrongCount = 0;
    RunList wrongCells;
    std::string got, expected;  ///< In the first wrong cell. `got` is empty if nothing wrote it.
    std::optional<Message> whyNotCompared;  ///< The host function gave no result.
};

/// Compares what a launch left in `data` with the kernel's CPU version on the same inputs.
Verdict compareWithCpu(const Launch& launch, HostData& data, const Progress& progress = {});

/// Runs on the launch's own inputs, for the report, then on random ones. Both are compared with the
/// CPU.
RunReport runAndVerify(const Launch& launch, const Executor& execute, const Progress& progress = {},
                       const std::vector<std::string>& keep = {});

}  // namespace gridlens
