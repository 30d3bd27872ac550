#include "app/system/child_process.h"

#include <poll.h>
#include <spawn.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>
#include <thread>

#include "app/message/message.h"
#include "app/message/progress.h"

namespace gridlens {
namespace {

constexpr std::size_t errorBytesKept = 4096;
constexpr int millisecondsToEnd = 2000;

Descriptor connectTo(Descriptor& ours) {
    auto [near, far] = socketPair();
    ours = std::move(near);
    return std::move(far);
}

void readOrClose(Descriptor& from, std::string& to) {
    if (from.readSome(to) <= 0) from = Descriptor();
}

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> command) {
    const std::array theirs{connectTo(input_), connectTo(output_), connectTo(errors_)};
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (auto& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; ++stream) {
        posix_spawn_file_actions_adddup2(&actions, theirs.at(stream).number(), stream);
    }
    const int error =
        posix_spawnp(&id_, command.at(0).c_str(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw Failure(
            message("process.not-started", command[0], std::generic_category().message(error)),
            Blame::Machine);
    }
}

ChildProcess::~ChildProcess() {
    if (id_ < 0) return;
    // Asked first, since srun must cancel its job: killed outright, it leaves the GPU allocated.
    kill(id_, SIGTERM);
    for (int waited = 0; waited < millisecondsToEnd; ++waited) {
        if (waitpid(id_, nullptr, WNOHANG) != 0) return;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    kill(id_, SIGKILL);
    TEMP_FAILURE_RETRY(waitpid(id_, nullptr, 0));
}

void ChildProcess::send(std::string_view line) {
    unsent_.append(line).push_back('\n');
}

std::optional<std::string> ChildProcess::readLine(const std::stop_token& stop) {
    const Descriptor wakeUp(eventfd(0, EFD_CLOEXEC));
    const std::stop_callback onStop(stop, [&] { eventfd_write(wakeUp.number(), 1); });
    for (std::size_t searched = 0;;) {
        if (stop.stop_requested()) throw Cancelled();
        if (const auto end = unread_.find('\n', searched); end != std::string::npos) {
            std::string line = unread_.substr(0, end);
            unread_.erase(0, end + 1);
            return line;
        }
        if (!output_.isOpen() && !errors_.isOpen()) return std::nullopt;
        searched = unread_.size();
        exchangeBytes(wakeUp);
    }
}

void ChildProcess::exchangeBytes(const Descriptor& wakeUp) {
    std::array<pollfd, 4> watched{{{unsent_.empty() ? -1 : input_.number(), POLLOUT},
                                   {output_.number(), POLLIN},
                                   {errors_.number(), POLLIN},
                                   {wakeUp.number(), POLLIN}}};
    if (TEMP_FAILURE_RETRY(poll(watched.data(), watched.size(), -1)) < 0) {
        throw std::system_error(errno, std::generic_category(), "poll");
    }
    if (watched[0].revents != 0) {
        const auto sent =
            ::send(input_.number(), unsent_.data(), unsent_.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent >= 0) unsent_.erase(0, sent);
        if (sent < 0 && errno != EAGAIN) unsent_.clear();  // It has gone: wait() will say how.
    }
    if (watched[1].revents != 0) readOrClose(output_, unread_);
    if (watched[2].revents != 0) {
        readOrClose(errors_, lastErrors_);
        lastErrors_.erase(0, lastErrors_.size() - std::min(lastErrors_.size(), errorBytesKept));
    }
}

ChildProcess::Ending ChildProcess::wait() {
    input_ = Descriptor();
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(id_, &status, 0));
    id_ = -1;
    if (WIFSIGNALED(status)) return {.signal = strsignal(WTERMSIG(status)), .errors = lastErrors_};
    return {.code = WEXITSTATUS(status), .errors = lastErrors_};
}

}  // namespace gridlens
