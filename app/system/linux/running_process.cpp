#include "app/system/running_process.h"

#include <fcntl.h>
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
#include <iterator>
#include <sstream>
#include <system_error>
#include <thread>

namespace gridlens {
namespace {

constexpr int millisecondsToEnd = 2000;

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

ProcessUsage usageOfProcessGroup(int group) {
    ProcessUsage usage;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator("/proc", error)) {
        const int id = std::atoi(entry.path().filename().c_str());
        if (id <= 0 || getpgid(id) != group) continue;
        std::string line;
        Descriptor(open((entry.path() / "stat").c_str(), O_RDONLY | O_CLOEXEC)).readSome(line);
        // proc(5) numbers the fields from 1. The second is a name in brackets, and may hold spaces.
        std::istringstream afterName(line.substr(line.rfind(')') + 1));
        const std::vector<std::string> fields(std::istream_iterator<std::string>(afterName), {});
        if (fields.size() < 22) continue;  // It has just ended.
        const auto field = [&fields](int number) { return std::stoll(fields[number - 3]); };
        const auto ticks = field(14) + field(15) + field(16) + field(17);  // Ended children too.
        usage.processorTime += std::chrono::milliseconds(ticks * 1000 / sysconf(_SC_CLK_TCK));
        usage.memoryBytes += field(24) * sysconf(_SC_PAGESIZE);
    }
    return usage;
}

}  // namespace

std::pair<Descriptor, Descriptor> socketPair() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category(), "socketpair");
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

struct RunningProcess::State {
    ProcessOptions::Kind kind{};
    int id = -1;
    Descriptor input, output, errors;
    Descriptor exited;  ///< Becomes readable when the program ends.
};

RunningProcess::RunningProcess(std::vector<std::string> command, const ProcessOptions& options)
    : state_(std::make_shared<State>()) {
    auto& [kind, id, input, output, errors, exited] = *state_;
    kind = options.kind;
    std::array<Descriptor, 3> theirs;
    if (kind != ProcessOptions::Kind::Foreground)
        theirs = {connectTo(input), connectTo(output), connectTo(errors)};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3 && theirs.at(stream).isOpen(); ++stream)
        posix_spawn_file_actions_adddup2(&actions, theirs.at(stream).number(), stream);
    if (!options.folder.empty())
        posix_spawn_file_actions_addchdir_np(&actions, options.folder.c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    if (kind == ProcessOptions::Kind::Task)
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    auto environment = environmentWith(options.environment);
    const int error = posix_spawnp(&id, command.at(0).c_str(), &actions, &attributes,
                                   pointersTo(command).data(), pointersTo(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (error != 0) throw ProcessNotStarted(command[0], std::generic_category().message(error));
    exited = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, id, 0)));
}

RunningProcess::~RunningProcess() {
    const int id = state_->id;
    if (id < 0) return;
    if (state_->kind == ProcessOptions::Kind::Service) {
        // srun must get the chance to cancel its job: if it is killed, the GPU stays allocated.
        kill(id, SIGTERM);
        for (int waited = 0; waited < millisecondsToEnd; ++waited) {
            if (waitpid(id, nullptr, WNOHANG) != 0) return;
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }
    kill(state_->kind == ProcessOptions::Kind::Task ? -id : id, SIGKILL);
    TEMP_FAILURE_RETRY(waitpid(id, nullptr, 0));
}

bool RunningProcess::exchange(std::string& unsent, int milliseconds, const OnOutput& onOutput) {
    auto& [kind, id, input, output, errors, exited] = *state_;
    const auto receive = [&onOutput](Stream stream, Descriptor& from) {
        if (std::string bytes; from.readSome(bytes) > 0) return onOutput(stream, bytes);
        from = Descriptor();
    };
    std::array<pollfd, 4> watched{{{unsent.empty() ? -1 : input.number(), POLLOUT},
                                   {output.number(), POLLIN},
                                   {errors.number(), POLLIN},
                                   {exited.number(), POLLIN}}};
    if (TEMP_FAILURE_RETRY(poll(watched.data(), watched.size(), milliseconds)) < 0) {
        throw std::system_error(errno, std::generic_category(), "poll");
    }
    if (watched[0].revents != 0) {
        const auto sent =
            ::send(input.number(), unsent.data(), unsent.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent >= 0) unsent.erase(0, sent);
        if (sent < 0 && errno != EAGAIN) unsent.clear();  // It has gone: wait() will say how.
    }
    if (watched[1].revents != 0) receive(Stream::Output, output);
    if (watched[2].revents != 0) receive(Stream::Errors, errors);
    if (watched[3].revents != 0) exited = Descriptor();
    return watched[1].revents != 0 || watched[2].revents != 0;
}

void RunningProcess::closeInput() {
    state_->input = Descriptor();
}

bool RunningProcess::mayPrint() const {
    return state_->output.isOpen() || state_->errors.isOpen();
}

std::optional<ChildProcess::Ending> RunningProcess::ending() {
    int status = 0;
    if (waitpid(state_->id, &status, WNOHANG) == 0) return std::nullopt;
    state_->id = -1;
    if (!WIFSIGNALED(status)) return ChildProcess::Ending{.code = WEXITSTATUS(status)};
    const int signal = WTERMSIG(status);
    return ChildProcess::Ending{.signal = strsignal(signal), .signalNumber = signal};
}

ProcessUsage RunningProcess::usage() const {
    return usageOfProcessGroup(state_->id);
}

}  // namespace gridlens
