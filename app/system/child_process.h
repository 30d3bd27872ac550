#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "app/message/message.h"
#include "app/system/descriptor.h"
#include "app/system/process_usage.h"

namespace gridlens {

struct ProcessNotStarted : Failure {
    ProcessNotStarted(std::string_view program, std::string_view why)
        : Failure(message("process.not-started", program, why), Blame::Machine), cause(why) {}

    std::string cause;
};

/// What is typed for a process, from any thread.
class TypedInput {
public:
    void send(std::string_view text);
    /// The process reads what was sent, and then the end of its input.
    void close();

    /// Appends what has been sent since the last call. False once there will be no more.
    bool take(std::string& to);

private:
    std::mutex mutex_;
    std::string unread_;
    bool closed_ = false;
};

/// SIGHUP and SIGKILL, which Windows does not define.
constexpr int hangUpSignal = 1;
constexpr int killSignal = 9;

enum class Stream : std::uint8_t { Output, Errors };

struct ProcessOptions {
    enum class Kind : std::uint8_t {
        /// Can still ask for a password on the terminal. It is asked to end before it is killed.
        Service,
        /// Is cut off from the terminal, and is killed together with all that it started.
        Task,
        /// Uses this process's own three standard streams.
        Foreground
    };

    Kind kind = Kind::Service;
    std::filesystem::path folder;                    ///< To run in. Empty for the current one.
    std::map<std::string, std::string> environment;  ///< Added to this process's own.
    /// Gets all that it prints, in place of readLine.
    std::function<void(Stream, std::string_view)> onOutput;
    TypedInput* input = nullptr;
    std::function<void()> onTick;  ///< Called many times a second while readLine or wait blocks.
};

class RunningProcess;

/// A running program. No shell is involved, so arguments stay as they are. Destroying this object
/// ends the program.
class ChildProcess {
public:
    /// Throws a Failure if the program cannot be started.
    explicit ChildProcess(std::vector<std::string> command, ProcessOptions options = {});
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Never blocks: what does not fit now is delivered during readLine or wait.
    void send(std::string_view line);

    /// The next line of its standard output, or nothing once that has ended. Throws Cancelled.
    std::optional<std::string> readLine(const std::stop_token& stop = {});

    /// For a Task: what it and the processes that it started are using. It takes a few
    /// milliseconds.
    ProcessUsage usage() const;

    struct Ending {
        int code = 0;        ///< Its exit code, if no signal ended it.
        std::string signal;  ///< "Killed", "Segmentation fault", or empty.
        int signalNumber = 0;
        std::string errors;    ///< The last of its standard error.
        bool stopped = false;  ///< We ended it, because a stop was requested.
    };

    /// Closes its input once all is sent, and waits until it has ended. Call it once.
    Ending wait(const std::stop_token& stop = {});

private:
    /// False if the program printed nothing in that time.
    bool exchangeBytes(int milliseconds);

    ProcessOptions options_;
    std::unique_ptr<RunningProcess> running_;
    std::string unsent_, unread_, lastErrors_;
};

}  // namespace gridlens
