#include "app/system/child_process.h"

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
#include <system_error>
#include <thread>

#include "app/message/progress.h"

namespace gridlens {
namespace {

constexpr std::size_t errorBytesKept = 4096;
constexpr int millisecondsToEnd = 2000;
constexpr int tickMilliseconds = 25;

Descriptor connectTo(Descriptor& ours) {
    auto [near, far] = socketPair();
    ours = std::move(near);
    return std::move(far);
}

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

ChildProcess::ChildProcess(std::vector<std::string> command, ProcessOptions options)
    : options_(std::move(options)) {
    std::array<Descriptor, 3> theirs;
    if (options_.kind != ProcessOptions::Kind::Foreground)
        theirs = {connectTo(input_), connectTo(output_), connectTo(errors_)};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3 && theirs.at(stream).isOpen(); ++stream)
        posix_spawn_file_actions_adddup2(&actions, theirs.at(stream).number(), stream);
    if (!options_.folder.empty())
        posix_spawn_file_actions_addchdir_np(&actions, options_.folder.c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    if (options_.kind == ProcessOptions::Kind::Task)
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    auto environment = environmentWith(options_.environment);
    const int error = posix_spawnp(&id_, command.at(0).c_str(), &actions, &attributes,
                                   pointersTo(command).data(), pointersTo(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (error != 0) throw ProcessNotStarted(command[0], std::generic_category().message(error));
    exited_ = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, id_, 0)));
}

void ChildProcess::end() {
    const int id = std::exchange(id_, -1);
    if (id < 0) return;
    if (options_.kind == ProcessOptions::Kind::Service) {
        // srun must get the chance to cancel its job: if it is killed, the GPU stays allocated.
        kill(id, SIGTERM);
        for (int waited = 0; waited < millisecondsToEnd; ++waited) {
            if (waitpid(id, nullptr, WNOHANG) != 0) return;
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }
    kill(options_.kind == ProcessOptions::Kind::Task ? -id : id, SIGKILL);
    TEMP_FAILURE_RETRY(waitpid(id, nullptr, 0));
}

void ChildProcess::send(std::string_view line) {
    unsent_.append(line).push_back('\n');
    exchangeBytes(0);
}

std::optional<std::string> ChildProcess::readLine(const std::stop_token& stop) {
    for (std::size_t searched = 0; !stop.stop_requested();) {
        if (const auto lineEnd = unread_.find('\n', searched); lineEnd != std::string::npos) {
            std::string line = unread_.substr(0, lineEnd);
            unread_.erase(0, lineEnd + 1);
            return line;
        }
        if (!output_.isOpen() && !errors_.isOpen()) return std::nullopt;
        searched = unread_.size();
        exchangeBytes(tickMilliseconds);
        if (options_.onTick) options_.onTick();
    }
    throw Cancelled();
}

bool ChildProcess::exchangeBytes(int milliseconds) {
    std::array<pollfd, 4> watched{{{unsent_.empty() ? -1 : input_.number(), POLLOUT},
                                   {output_.number(), POLLIN},
                                   {errors_.number(), POLLIN},
                                   {exited_.number(), POLLIN}}};
    if (TEMP_FAILURE_RETRY(poll(watched.data(), watched.size(), milliseconds)) < 0) {
        throw std::system_error(errno, std::generic_category(), "poll");
    }
    if (watched[0].revents != 0) {
        const auto sent =
            ::send(input_.number(), unsent_.data(), unsent_.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent >= 0) unsent_.erase(0, sent);
        if (sent < 0 && errno != EAGAIN) unsent_.clear();  // It has gone: wait() will say how.
    }
    if (watched[1].revents != 0) receive(Stream::Output, output_);
    if (watched[2].revents != 0) receive(Stream::Errors, errors_);
    if (watched[3].revents != 0) exited_ = Descriptor();
    return watched[1].revents != 0 || watched[2].revents != 0;
}

void ChildProcess::receive(Stream stream, Descriptor& from) {
    std::string bytes;
    if (from.readSome(bytes) <= 0) {
        from = Descriptor();
    } else if (options_.onOutput) {
        options_.onOutput(stream, bytes);
    } else {
        (stream == Stream::Output ? unread_ : lastErrors_) += bytes;
        lastErrors_.erase(0, lastErrors_.size() - std::min(lastErrors_.size(), errorBytesKept));
    }
}

ChildProcess::Ending ChildProcess::wait(const std::stop_token& stop) {
    int status = 0;
    while (waitpid(id_, &status, WNOHANG) == 0) {
        if (stop.stop_requested()) {
            end();
            return {.stopped = true};
        }
        const bool moreInput = options_.input != nullptr && options_.input->take(unsent_);
        if (!moreInput && unsent_.empty()) input_ = Descriptor();
        exchangeBytes(tickMilliseconds);
        if (options_.onTick) options_.onTick();
    }
    id_ = -1;
    while (exchangeBytes(0) && !stop.stop_requested()) continue;
    if (!WIFSIGNALED(status)) return {.code = WEXITSTATUS(status), .errors = lastErrors_};
    const int signal = WTERMSIG(status);
    return {.signal = strsignal(signal), .signalNumber = signal, .errors = lastErrors_};
}

}  // namespace gridlens
