#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <stop_token>
#include <string>
#include <vector>

namespace gridlens {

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

enum class Stream : std::uint8_t { Output, Errors };

/// A process whose output is bytes, and no protocol. No shell is involved.
struct NativeProcess {
    std::vector<std::string> command;
    std::filesystem::path folder;                    ///< Empty for the current one.
    std::map<std::string, std::string> environment;  ///< Beside this process's own.
    /// With none, it shares all three of this process's standard streams.
    std::function<void(Stream, std::string_view)> onOutput;
    TypedInput* input = nullptr;   ///< With none, it reads the end of its input at once.
    std::function<void()> onTick;  ///< Called many times a second while it runs.

    struct Ending {
        int code = 0;
        int signal = 0;
        bool stopped = false;
    };

    /// Returns once it has ended. A stop kills it. Throws a Failure if it cannot be started.
    Ending run(const std::stop_token& stop = {}) const;
};

/// "Segmentation fault".
std::string signalName(int signal);

}  // namespace gridlens
