#include "app/system/running_process.h"

#include <array>
#include <condition_variable>
#include <csignal>
#include <thread>

#include "app/system/windows/windows_api.h"

#include <psapi.h>

namespace gridlens {
namespace {

/// The inverse of how a C program splits its command line.
std::wstring commandLineOf(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& word : command) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char letter : word) {
            if (letter == '"') line.append(backslashes + 1, '\\');
            backslashes = letter == '\\' ? backslashes + 1 : 0;
            line += letter;
        }
        line.append(backslashes, '\\').push_back('"');
    }
    return widened(line);
}

/// The first entry of a name counts.
std::wstring environmentWith(const std::map<std::string, std::string>& added) {
    std::wstring block;
    for (const auto& [name, value] : added) block.append(widened(name + "=" + value)).push_back(0);
    wchar_t* own = GetEnvironmentStringsW();
    for (const wchar_t* entry = own; *entry != 0; entry += std::wcslen(entry) + 1)
        block.append(entry).push_back(0);
    FreeEnvironmentStringsW(own);
    return block;
}

/// Gives the child's end, which it can inherit.
OwnedHandle pipeTo(OwnedHandle& ours, bool weWrite) {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (CreatePipe(&reading, &writing, nullptr, 1 << 16) == 0)
        throw ProcessNotStarted("CreatePipe", lastWindowsError());
    ours.reset(weWrite ? writing : reading);
    OwnedHandle theirs(weWrite ? reading : writing);
    SetHandleInformation(theirs.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return theirs;
}

/// Its processes are killed when it is closed, as it is if this process dies.
OwnedHandle newJob() {
    OwnedHandle job(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

}  // namespace

/// Windows cannot wait on several pipes at once, so each has a thread. They end with their pipes.
struct RunningProcess::State {
    OwnedHandle job = newJob();
    OwnedHandle process;
    std::mutex mutex;
    std::condition_variable changed;
    std::string toWrite;
    bool inputHasEnded = false;
    std::vector<std::pair<Stream, std::string>> printed;
    int openStreams = 0;

    void readFrom(Stream stream, const OwnedHandle& pipe) {
        std::array<char, 1 << 16> chunk{};
        for (bool isOpen = true; isOpen; changed.notify_all()) {
            DWORD length = 0;
            isOpen = ReadFile(pipe.get(), chunk.data(), chunk.size(), &length, nullptr) != 0;
            const std::scoped_lock lock(mutex);
            if (isOpen) printed.emplace_back(stream, std::string(chunk.data(), length));
            if (!isOpen) --openStreams;
        }
    }

    void writeTo(const OwnedHandle& pipe) {
        for (;;) {
            std::unique_lock lock(mutex);
            changed.wait(lock, [this] { return inputHasEnded || !toWrite.empty(); });
            const std::string bytes = std::exchange(toWrite, {});
            lock.unlock();
            DWORD written = 0;
            if (bytes.empty() ||
                WriteFile(pipe.get(), bytes.data(), bytes.size(), &written, nullptr) == 0)
                return;
        }
    }
};

// NOLINTNEXTLINE(performance-unnecessary-value-param): Linux needs its own copy.
RunningProcess::RunningProcess(std::vector<std::string> command, const ProcessOptions& options)
    : state_(std::make_shared<State>()) {
    // Otherwise a process that starts at the same time would inherit these pipes too.
    static std::mutex starting;
    const std::scoped_lock lock(starting);
    const bool hasPipes = options.kind != ProcessOptions::Kind::Foreground;
    std::array<OwnedHandle, 3> ours;
    std::array<OwnedHandle, 3> theirs;
    for (int i = 0; i < 3 && hasPipes; ++i) theirs.at(i) = pipeTo(ours.at(i), i == 0);
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = hasPipes ? DWORD{STARTF_USESTDHANDLES} : 0,
                         .hStdInput = theirs[0].get(),
                         .hStdOutput = theirs[1].get(),
                         .hStdError = theirs[2].get()};
    const bool sharesConsole = options.kind != ProcessOptions::Kind::Task && GetConsoleCP() != 0;
    PROCESS_INFORMATION started{};
    if (CreateProcessW(
            nullptr, commandLineOf(command).data(), nullptr, nullptr, TRUE,
            CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | (sharesConsole ? 0 : CREATE_NO_WINDOW),
            environmentWith(options.environment).data(),
            options.folder.empty() ? nullptr : options.folder.c_str(), &startup, &started) == 0)
        throw ProcessNotStarted(command.at(0), lastWindowsError());
    state_->process.reset(started.hProcess);
    AssignProcessToJobObject(state_->job.get(), started.hProcess);
    ResumeThread(OwnedHandle(started.hThread).get());
    if (!hasPipes) return;
    state_->openStreams = 2;
    std::thread(&State::writeTo, state_, std::move(ours[0])).detach();
    std::thread(&State::readFrom, state_, Stream::Output, std::move(ours[1])).detach();
    std::thread(&State::readFrom, state_, Stream::Errors, std::move(ours[2])).detach();
}

RunningProcess::~RunningProcess() {
    constexpr DWORD millisecondsToEnd = 2000;
    closeInput();
    TerminateJobObject(state_->job.get(), 1);
    WaitForSingleObject(state_->process.get(), millisecondsToEnd);
}

bool RunningProcess::exchange(std::string& unsent, int milliseconds, const OnOutput& onOutput) {
    std::unique_lock lock(state_->mutex);
    state_->toWrite += std::exchange(unsent, {});
    state_->changed.notify_all();
    state_->changed.wait_for(lock, std::chrono::milliseconds(milliseconds), [this] {
        return !state_->printed.empty() || state_->openStreams == 0;
    });
    const auto printed = std::exchange(state_->printed, {});
    const bool isSilent = state_->openStreams == 0;
    lock.unlock();
    for (const auto& [stream, bytes] : printed) onOutput(stream, bytes);
    if (isSilent && printed.empty()) WaitForSingleObject(state_->process.get(), milliseconds);
    return !printed.empty();
}

void RunningProcess::closeInput() {
    const std::scoped_lock lock(state_->mutex);
    state_->inputHasEnded = true;
    state_->changed.notify_all();
}

bool RunningProcess::mayPrint() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->openStreams > 0 || !state_->printed.empty();
}

std::optional<ChildProcess::Ending> RunningProcess::ending() {
    if (WaitForSingleObject(state_->process.get(), 0) == WAIT_TIMEOUT) return std::nullopt;
    // What it started could hold the pipes open, and its last words may still be in them.
    DWORD code = 0;
    GetExitCodeProcess(state_->process.get(), &code);
    TerminateJobObject(state_->job.get(), 1);
    std::unique_lock lock(state_->mutex);
    state_->changed.wait_for(lock, std::chrono::seconds(2),
                             [this] { return state_->openStreams == 0; });
    if (code == EXCEPTION_ACCESS_VIOLATION || code == EXCEPTION_STACK_OVERFLOW)
        return ChildProcess::Ending{.signal = "Access violation", .signalNumber = SIGSEGV};
    return ChildProcess::Ending{.code = static_cast<int>(code)};
}

ProcessUsage RunningProcess::usage() const {
    FILETIME created, ended, system, user;
    GetProcessTimes(state_->process.get(), &created, &ended, &system, &user);
    const auto millisecondsOf = [](FILETIME time) {
        return std::chrono::milliseconds(
            (std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime) / 10'000);
    };
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(state_->process.get(), &memory, sizeof memory);
    return {millisecondsOf(system) + millisecondsOf(user),
            static_cast<std::int64_t>(memory.WorkingSetSize)};
}

}  // namespace gridlens
