#include "app/compiler/tool_runner.h"

#include <algorithm>
#include <fstream>

#include "app/compiler/diagnostics.h"
#include "app/system/child_process.h"

namespace gridlens {
namespace {

constexpr std::int64_t largestLog = 16 << 20;

/// The log's first line with one of the phrases that tools print when the machine fails them.
std::optional<std::string> machineFaultIn(const std::string& log) {
    const std::vector<Diagnostic> errors = errorsIn(log);
    for (const Diagnostic& error : errors) {
        // GCC puts a failure to write its output on a line of the source.
        if (error.said.ends_with(": No space left on device") ||
            error.said.ends_with(": Disk quota exceeded"))
            return error.said;
    }
    if (!errors.empty()) return std::nullopt;  // The source's own words may be in the log.
    for (const char* phrase : {"died due to signal 9", "Killed", "Cannot allocate memory",
                               "out of memory", "Out of memory", "No space left on device"}) {
        const std::size_t at = log.find(phrase);
        if (at == std::string::npos) continue;
        const std::size_t start = log.rfind('\n', at) + 1;
        return log.substr(start, log.find('\n', at) - start);
    }
    return std::nullopt;
}

}  // namespace

ToolRunner::ToolRunner(std::string file, CompileLimits limits, std::stop_token stop)
    : file_(std::move(file)),
      limits_(limits),
      stop_(std::move(stop)),
      folder_(temporary_.path() / folderName) {
    temporary_.requireRoom();
    std::filesystem::create_directory(folder_);
}

void ToolRunner::write(const std::string& name, std::string_view bytes) const {
    if (std::ofstream(folder_ / name, std::ios::binary) << bytes << std::flush) return;
    const std::string cause = lastSystemError();
    throw Failure(message("temporary.unusable", temporary_.path().parent_path().string(), cause),
                  Blame::Machine);
}

ToolResult ToolRunner::run(const std::vector<std::string>& command) const {
    ToolResult result;
    const auto keep = [&](Stream /*stream*/, std::string_view text) {
        if (std::ssize(result.log.append(text)) > largestLog)
            throw Failure(message("compiler.too-many-messages", file_));
    };
    LimitWatch watch(limits_, file_);
    ChildProcess tool(command, {.kind = ProcessOptions::Kind::Task,
                                .folder = folder_,
                                .environment = {{"TMPDIR", "."}, {"LC_ALL", "C"}},
                                .onOutput = keep,
                                .onTick = [&] { watch.check(tool); }});
    const auto ending = tool.wait(stop_);
    if (stop_.stop_requested()) throw Cancelled();
    // On a full disk, a tool may blame the source, or cut its output short and say nothing.
    temporary_.requireRoom();
    result.succeeded = ending.code == 0 && ending.signal.empty();
    if (result.succeeded) return result;
    if (const auto fault = ending.signal.empty() ? machineFaultIn(result.log) : ending.signal)
        throw Failure(message("compiler.failed", command.front(), *fault), Blame::Machine);
    return result;
}

ToolResult ToolRunner::runNvcc(std::vector<std::string> command) const {
    ToolResult result = run(command);
    if (!result.succeeded && result.log.find("invalid multibyte character") != std::string::npos) {
        // cleanSource reaches neither headers nor raw strings. This takes their bytes as they are.
        command.emplace_back("-Xcudafe=--unicode_source_kind=none");
        result = run(command);
    }
    // The user's files have relative names here. An error elsewhere may come from the installation.
    const auto isUsers = [](const Diagnostic& error) { return !error.file.starts_with('/'); };
    if (!result.succeeded && std::ranges::none_of(errorsIn(result.log), isUsers))
        testNvcc(command.front());
    return result;
}

std::string ToolRunner::testNvcc(const std::string& nvcc) const {
    const auto [succeeded, log] = run({nvcc, "-ptx", "-arch=compute_75", "-Xcompiler=-v", "-x",
                                       "cu", "/dev/null", "-o", "gridlens.empty.ptx"});
    if (succeeded) return log;
    if (log.find("Failed to preprocess host compiler properties") != std::string::npos)
        throw Failure(message("program.no-host-compiler"), Blame::Machine);
    const auto errors = errorsIn(log);
    const std::string lines = log.substr(0, log.find_last_not_of('\n') + 1);
    throw Failure(
        message("compiler.failed", nvcc,
                errors.empty() ? lines.substr(lines.rfind('\n') + 1) : errors.front().said),
        Blame::Machine);
}

}  // namespace gridlens
