#include "app/verification/verification.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <thread>
#include "app/verification/host_function.h"

namespace gridlens {
namespace {

/// Blocks print in any order on a GPU, so lines are compared as a set.
std::vector<std::string_view> sortedLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const auto length = std::min(text.find('\n'), text.size());
        lines.push_back(text.substr(0, length));
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    std::ranges::sort(lines);
    return lines;
}

std::optional<Message> compareLines(std::string_view printed, std::string_view expected) {
    const auto got = sortedLines(printed);
    const auto wanted = sortedLines(expected);
    if (got == wanted) return std::nullopt;
    const auto [extra, missing] = std::ranges::mismatch(got, wanted);
    if (missing != wanted.end() && (extra == got.end() || *missing < *extra)) {
        return message("verify.missing-line", got.size(), wanted.size(), *missing);
    }
    return message("verify.extra-line", got.size(), wanted.size(), *extra);
}

Verdict compareCells(const Buffer& buffer, const HostMemory& got, const HostMemory& wanted,
                     double tolerance) {
    if (std::memcmp(got.data(), wanted.data(), got.size()) == 0) return {};
    const ScalarType type = buffer.type;
    double error = 0;
    double norm = 0;
    std::int64_t wrong = 0;
    RunList cells;
    for (std::int64_t i = 0; i < buffer.cells(); ++i) {
        const double expected = type.valueOf(bitsAt(buffer, wanted, i));
        if (!std::isfinite(expected) &&
            type.text(bitsAt(buffer, got, i)) == type.text(bitsAt(buffer, wanted, i)))
            continue;
        const double difference = type.valueOf(bitsAt(buffer, got, i)) - expected;
        error += difference * difference;
        norm += expected * expected;
        const bool close = std::abs(difference) <= tolerance * std::abs(expected);
        if (close) continue;
        ++wrong;
        cells.add({i});
    }
    const double relative = error == 0 ? 0 : std::sqrt(error / norm);
    if (wrong == 0 || relative <= tolerance) return {.relativeError = relative};

    const std::int64_t first = cells.front().first;
    const auto cell = toText(buffer.shape.at<Cell>(first), buffer.shape.axes());
    const auto bits = bitsAt(buffer, got, first);
    const auto expected = type.text(bitsAt(buffer, wanted, first));
    const bool untouched =
        buffer.fill.kind == Fill::Kind::Poison && bits == buffer.initialBits(first);
    return {.mismatch = untouched
                            ? message("verify.unwritten", buffer.name, wrong, buffer.cells(), cell)
                            : message("verify.wrong-cells", buffer.name, wrong, buffer.cells(),
                                      cell, type.text(bits), expected),
            .relativeError = relative,
            .wrongCount = wrong,
            .wrongCells = std::move(cells),
            .got = untouched ? "" : type.text(bits),
            .expected = expected};
}

std::uint64_t digestOf(const Launch& launch, const HostData& data, std::uint64_t digest) {
    const auto add = [&digest](std::string_view bytes) {
        digest = digest * 0x100000001b3U + std::hash<std::string_view>()(bytes);
    };
    for (std::size_t i = 0; i < launch.buffers.size(); ++i) {
        if (!launch.buffers[i].output) continue;
        const HostMemory& memory = data.buffers[i];
        add({reinterpret_cast<const char*>(memory.data()),
             static_cast<std::size_t>(memory.size())});
    }
    for (const auto line : sortedLines(data.printed)) add(line);
    return digest;
}

void requireRunnable(const Launch& launch) {
    if (launch.kernel().prints && launch.threads() > maxPrintingThreads) {
        throw Failure(message("run.too-much-printing", launch.threads(), maxPrintingThreads));
    }
    std::int64_t bytes = launch.bufferBytes();
    for (const auto& buffer : launch.buffers) bytes += buffer.output ? buffer.bytes() : 0;
    requireHostMemory(bytes);
}

void keepResults(const Launch& launch, const HostData& data, const std::vector<std::string>& keep,
                 RunReport& report) {
    report.printed = data.printed;
    for (std::size_t i = 0; i < launch.arguments.size(); ++i) {
        if (!launch.arguments[i].isPointer()) continue;
        const Buffer& buffer = launch.buffers[launch.arguments[i].buffer];
        const HostMemory& memory = data.buffers[launch.arguments[i].buffer];
        if (launch.kernel().recipe.parameters[i].echo)
            report.echoed.push_back(excerptOf(buffer, memory));
        if (buffer.output) report.outputs.push_back(excerptOf(buffer, memory));
        if (std::ranges::count(keep, buffer.name) > 0)
            report.kept[buffer.name].assign(reinterpret_cast<const char*>(memory.data()),
                                            buffer.bytes());
    }
}

/// A host function may add to an output that the kernel only writes, so its outputs start at zero.
/// A cell that is still zero, and that the kernel has not written, was written by neither.
Verdict compareWithHostFunction(const Launch& launch, HostData& data, const Progress& progress) {
    Launch zeroed = launch;
    for (Buffer& buffer : zeroed.buffers) {
        if (buffer.fill.kind == Fill::Kind::Poison) buffer.fill = {};
    }
    HostData expected = generateData(zeroed, progress);
    if (auto why = runHostFunction(zeroed, expected, progress)) return {.whyNotCompared = why};

    Verdict verdict;
    bool wroteAny = false;
    for (std::size_t i = 0; i < launch.buffers.size(); ++i) {
        const Buffer& buffer = launch.buffers[i];
        if (!buffer.output) continue;
        HostMemory& wanted = expected.buffers[i];
        wroteAny = wroteAny || std::memcmp(wanted.data(), generateBuffer(zeroed.buffers[i]).data(),
                                           wanted.size()) != 0;
        const int bytes = buffer.type.bytes;
        const std::uint64_t poison = buffer.initialBits(0);
        for (std::int64_t cell = 0; buffer.fill.kind == Fill::Kind::Poison && cell < buffer.cells();
             ++cell) {
            if (bitsAt(buffer, data.buffers[i], cell) == poison &&
                bitsAt(buffer, wanted, cell) == 0)
                std::memcpy(wanted.data() + cell * bytes, &poison, bytes);
        }
        if (verdict.mismatch) continue;
        const double tolerance = !buffer.type.isFloat() ? 0
                                 : bytes == 2           ? 1e-2
                                                        : launch.kernel().tolerance;
        verdict = compareCells(buffer, data.buffers[i], wanted, tolerance);
        if (verdict.mismatch) verdict.buffer = static_cast<int>(i);
    }
    if (wroteAny || !verdict.mismatch) return verdict;
    return {.whyNotCompared =
                message("host-function.writes-nothing", launch.kernel().hostFunction.value().name)};
}

}  // namespace

Verdict compareWithCpu(const Launch& launch, HostData& data, const Progress& progress) {
    if (launch.kernel().hostFunction) return compareWithHostFunction(launch, data, progress);
    HostData expected;
    kernels::CpuCall call = cpuCall(launch, data);
    expected.buffers.resize(launch.buffers.size());
    for (std::size_t i = 0; i < launch.buffers.size(); ++i) {
        if (!launch.buffers[i].output) continue;
        expected.buffers[i] = generateBuffer(launch.buffers[i], progress);
        call.buffers[i].cells = expected.buffers[i].data();
    }
    call.printed = &expected.printed;
    call.precise = true;
    call.threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    launch.kernel().cpu(call);

    // Lines that an edit adds, to see what is going on, do not make the result wrong.
    Verdict verdict{expected.printed.empty() ? std::nullopt
                                             : compareLines(data.printed, expected.printed)};
    for (std::size_t i = 0; i < launch.buffers.size() && !verdict.mismatch; ++i) {
        if (!launch.buffers[i].output) continue;
        verdict = compareCells(launch.buffers[i], data.buffers[i], expected.buffers[i],
                               launch.kernel().tolerance);
        if (verdict.mismatch) verdict.buffer = static_cast<int>(i);
    }
    return verdict;
}

RunReport runAndVerify(const Launch& launch, const Executor& execute, const Progress& progress,
                       const std::vector<std::string>& keep) {
    requireRunnable(launch);
    RunReport report{.compared = launch.isComparable()};
    const auto runOnce = [&](const Launch& variant, const Progress& step) {
        HostData data = generateData(variant, step);
        execute(variant, data, step);
        report.digest = digestOf(variant, data, report.digest);
        if (report.compared && !report.mismatch) {
            const Verdict verdict = compareWithCpu(variant, data, step);
            report.mismatch = verdict.mismatch;
            report.relativeError = verdict.relativeError;
            report.whyNotCompared = verdict.whyNotCompared;
            report.compared = !verdict.whyNotCompared;
        }
        return data;
    };
    keepResults(launch, runOnce(launch, progress.part(0, report.compared ? 0.5 : 1)), keep, report);
    if (report.compared) runOnce(launch.withRandomInputs(), progress.part(0.5, 1));
    return report;
}

}  // namespace gridlens
