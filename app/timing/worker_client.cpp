#include "app/timing/worker_client.h"

#include "app/system/child_process.h"
#include "app/system/command_words.h"
#include "app/system/files.h"

namespace gridlens {
namespace {

constexpr std::string_view workerName = "gridlens-worker";

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// The cause comes last. What stands before it is usually a login banner.
std::string lastLines(const std::string& text) {
    auto start = text.size();
    for (int lines = 0; lines < 3; ++lines) {
        start = start == 0 ? std::string::npos : text.rfind('\n', start - 1);
        if (start == std::string::npos) return text;
    }
    return text.substr(start + 1);
}

Message deathOf(ChildProcess::Ending ending, const std::string& prefix, bool hasAnswered) {
    std::erase(ending.errors, '\r');
    ending.errors.erase(ending.errors.find_last_not_of(" \n") + 1);
    if (prefix.empty()) {
        if (!ending.signal.empty()) return message("worker.killed", ending.signal, ending.errors);
        return message("worker.exited", ending.code, ending.errors);
    }
    const std::string said = lastLines(ending.errors);
    if (hasAnswered) return message("remote.lost", prefix, said);
    // The first is how a shell says that it found no such program, the second how srun does.
    if (ending.code == 127 || contains(ending.errors, "execve()")) {
        return message("remote.no-worker", prefix, said);
    }
    return message("remote.no-answer", prefix, said);
}

/// Logins and job prologues print on the worker's output, and may leave their last line open.
std::optional<std::string> withoutChatter(const std::string& line) {
    const auto start = line.find("{\"");
    if (start == std::string::npos || !contains(line, "\"protocol\":")) return std::nullopt;
    return line.substr(start);
}

template <class Answer>
Answer theOnly(std::vector<Answer> answers) {
    if (answers.size() != 1) throw Failure(message("worker.out-of-turn"), Blame::Machine);
    return std::move(answers.front());
}

}  // namespace

std::vector<std::string> workerCommand(std::string_view prefix) {
    auto command = commandWords(prefix);
    if (command.empty()) return {(programFolder() / workerName).string()};
    if (std::filesystem::path(command.front()).filename() == "ssh") {
        // Left to itself, ssh waits for hours on a network that has gone silent.
        for (const std::string option : {"ServerAliveInterval", "ConnectTimeout"}) {
            if (contains(prefix, option)) continue;
            command.insert(command.begin() + 1, "-o" + option + "=20");
        }
    }
    if (!command.back().ends_with(workerName)) command.emplace_back(workerName);
    return command;
}

/// One run of the command.
class WorkerClient::Connection {
public:
    Connection(const std::vector<std::string>& command, std::string prefix)
        : prefix_(std::move(prefix)) {
        try {
            process_.emplace(command);
        } catch (const ProcessNotStarted& failure) {
            if (prefix_.empty()) throw;
            throw Failure(message("remote.not-started", command.front(), failure.cause),
                          Blame::Machine);
        }
    }

    void send(const Request& request) { process_->send(encodeRequest(request)); }

    Reply nextReply(const Progress& progress) {
        while (auto line = process_->readLine(progress.stop)) {
            if (!prefix_.empty()) line = withoutChatter(*line);
            if (!line) continue;
            hasAnswered_ = true;
            return decodeReply(*line);
        }
        throw Failure(deathOf(process_->wait(), prefix_, hasAnswered_), Blame::Machine);
    }

private:
    std::string prefix_;
    std::optional<ChildProcess> process_;
    bool hasAnswered_ = false;
};

WorkerClient::WorkerClient() : WorkerClient(workerCommand("")) {}

WorkerClient::WorkerClient(std::vector<std::string> command) : command_(std::move(command)) {}

WorkerClient::WorkerClient(std::vector<std::string> command, std::string_view prefix)
    : command_(std::move(command)), prefix_(prefix) {}

WorkerClient WorkerClient::via(std::string_view prefix) {
    return {workerCommand(prefix), commandWords(prefix).empty() ? "" : prefix};
}

WorkerClient::~WorkerClient() = default;

template <class Answer>
std::vector<Answer> WorkerClient::ask(const Request& request, const Progress& progress,
                                      const std::function<void(Answer)>& onAnswer) {
    progress.throwIfStopped();
    // Held here meanwhile, so that whatever is thrown ends it.
    auto worker = worker_ ? std::move(worker_) : std::make_unique<Connection>(command_, prefix_);
    worker->send(request);
    std::vector<Answer> answers;
    for (Reply reply; !std::holds_alternative<Done>(reply = worker->nextReply(progress));) {
        if (const auto* done = std::get_if<ShareDone>(&reply)) {
            progress.report(done->share);
        } else if (const auto* refusal = std::get_if<Refusal>(&reply)) {
            throw Failure(refusal->reason, refusal->blame);
        } else if (auto* answer = std::get_if<Answer>(&reply)) {
            if (onAnswer) onAnswer(*answer);
            answers.push_back(std::move(*answer));
        } else {
            throw Failure(message("worker.out-of-turn"), Blame::Machine);
        }
    }
    worker_ = std::move(worker);
    return answers;
}

Machine WorkerClient::describe(const Progress& progress) {
    return theOnly(ask<Machine>(DescribeRequest{}, progress));
}

RunReport WorkerClient::run(const Scene& scene, const Progress& progress,
                            const std::vector<std::string>& keep) {
    return theOnly(ask<RunReport>(RunRequest{scene, keep}, progress));
}

void WorkerClient::time(const TimeRequest& request, const std::function<void(Point)>& onPoint,
                        const Progress& progress) {
    if (ask<Point>(request, progress, onPoint).size() != request.timers.size()) {
        throw Failure(message("worker.out-of-turn"), Blame::Machine);
    }
}

Machine describeMachine(const Progress& progress) {
    return WorkerClient().describe(progress);
}

RunReport runOnGpu(const Scene& scene, const Progress& progress) {
    return WorkerClient().run(scene, progress);
}

}  // namespace gridlens
