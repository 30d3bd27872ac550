#include "app/system/native_process.h"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <optional>
#include <system_error>
#include <utility>

#include "app/message/message.h"
#include "app/system/descriptor.h"

namespace gridlens {
namespace {

constexpr int tickMilliseconds = 25;

std::vector<char*> pointersTo(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

std::vector<std::string> environmentWith(const std::map<std::string, std::string>& added) {
    std::vector<std::string> all;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        if (!added.contains({*entry, std::strcspn(*entry, "=")})) all.emplace_back(*entry);
    }
    for (const auto& [name, value] : added) all.push_back(name + "=" + value);
    return all;
}

class Running {
public:
    explicit Running(const NativeProcess& process) : process_(process) {
        std::array<Descriptor, 3> theirs;
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        if (process.onOutput) {
            for (int stream = 0; stream < 3; ++stream) {
                std::tie(streams_.at(stream), theirs.at(stream)) = socketPair();
                posix_spawn_file_actions_adddup2(&actions, theirs.at(stream).number(), stream);
            }
            // A group lets its children be ended too, but would cut it off from a terminal.
            posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
        }
        if (!process.folder.empty())
            posix_spawn_file_actions_addchdir_np(&actions, process.folder.c_str());
        auto command = process.command;
        auto environment = environmentWith(process.environment);
        const int error = posix_spawnp(&id_, command.at(0).c_str(), &actions, &attributes,
                                       pointersTo(command).data(), pointersTo(environment).data());
        posix_spawn_file_actions_destroy(&actions);
        posix_spawnattr_destroy(&attributes);
        if (error != 0) {
            throw Failure(
                message("process.not-started", command[0], std::generic_category().message(error)),
                Blame::Machine);
        }
        ended_ = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, id_, 0)));
    }

    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() {
        if (id_ < 0) return;
        kill(process_.onOutput ? -id_ : id_, SIGKILL);
        TEMP_FAILURE_RETRY(waitpid(id_, nullptr, 0));
    }

    /// False if it printed nothing in that time.
    bool exchangeBytes(int milliseconds) {
        const bool more = process_.input != nullptr && process_.input->take(unsent_);
        if (!more && unsent_.empty()) streams_[0] = Descriptor();
        std::array<pollfd, 4> watched{{{unsent_.empty() ? -1 : streams_[0].number(), POLLOUT},
                                       {streams_[1].number(), POLLIN},
                                       {streams_[2].number(), POLLIN},
                                       {ended_.number(), POLLIN}}};
        if (poll(watched.data(), watched.size(), milliseconds) <= 0) return false;
        if (watched[0].revents != 0) {
            const auto sent = send(streams_[0].number(), unsent_.data(), unsent_.size(),
                                   MSG_NOSIGNAL | MSG_DONTWAIT);
            if (sent >= 0 || errno != EAGAIN) unsent_.erase(0, sent);
        }
        for (const int stream : {1, 2}) {
            if (watched.at(stream).revents == 0) continue;
            std::string bytes;
            if (streams_.at(stream).readSome(bytes) <= 0) streams_.at(stream) = Descriptor();
            if (!bytes.empty())
                process_.onOutput(stream == 1 ? Stream::Output : Stream::Errors, bytes);
        }
        return watched[1].revents != 0 || watched[2].revents != 0;
    }

    std::optional<NativeProcess::Ending> ending() {
        int status = 0;
        if (waitpid(id_, &status, WNOHANG) == 0) return std::nullopt;
        id_ = -1;
        if (WIFSIGNALED(status)) return NativeProcess::Ending{.signal = WTERMSIG(status)};
        return NativeProcess::Ending{.code = WEXITSTATUS(status)};
    }

private:
    const NativeProcess& process_;
    int id_ = -1;
    std::array<Descriptor, 3> streams_;
    Descriptor ended_;
    std::string unsent_;
};

}  // namespace

void TypedInput::send(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    unread_ += text;
}

void TypedInput::close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
}

bool TypedInput::take(std::string& to) {
    const std::scoped_lock lock(mutex_);
    to += std::exchange(unread_, {});
    return !closed_;
}

NativeProcess::Ending NativeProcess::run(const std::stop_token& stop) const {
    Running running(*this);
    while (!stop.stop_requested()) {
        running.exchangeBytes(tickMilliseconds);
        if (const auto ending = running.ending()) {
            while (running.exchangeBytes(0) && !stop.stop_requested()) {
            }
            return *ending;
        }
        if (onTick) onTick();
    }
    return {.stopped = true};
}

std::string signalName(int signal) {
    return strsignal(signal);
}

}  // namespace gridlens
