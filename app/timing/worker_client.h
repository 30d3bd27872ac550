#pragma once

#include <functional>
#include <memory>

#include "app/timing/protocol.h"

namespace gridlens {

/// The command that starts the worker behind a prefix: see WorkerClient::via.
std::vector<std::string> workerCommand(std::string_view prefix);

/// A gridlens-worker process. Every call blocks until it is answered, and throws a Failure or
/// Cancelled. Either one ends the process, since a fault poisons its CUDA context and a kernel
/// cannot be interrupted; the next call starts another.
class WorkerClient {
public:
    /// The worker that is installed beside this program.
    WorkerClient();
    explicit WorkerClient(std::vector<std::string> command);
    ~WorkerClient();

    /// The worker behind a prefix as people type it: "ssh lab-gpu", "srun --gres=gpu:1". An empty
    /// one means this machine. The prefix is given gridlens-worker to run, unless it ends in a
    /// path to that. Throws a Failure for a quote left open; nothing starts until the first call.
    static WorkerClient via(std::string_view prefix);

    /// Empty for this machine.
    const std::string& prefix() const { return prefix_; }

    /// Having no GPU is not a failure here: Machine::whyNoGpu says it.
    Machine describe(const Progress& progress = {});

    /// runAndVerify on the GPU. Blame::Machine if there is none, Blame::Kernel on a fault.
    RunReport run(const Scene& scene, const Progress& progress = {},
                  const std::vector<std::string>& keep = {});

    void time(const TimeRequest& request, const std::function<void(Point)>& onPoint,
              const Progress& progress = {});

private:
    class Connection;

    WorkerClient(std::vector<std::string> command, std::string_view prefix);

    template <class Answer>
    std::vector<Answer> ask(const Request& request, const Progress& progress,
                            const std::function<void(Answer)>& onAnswer = {});

    std::vector<std::string> command_;
    std::string prefix_;
    std::unique_ptr<Connection> worker_;
};

/// One request to a worker of its own, which is gone when the call returns.
Machine describeMachine(const Progress& progress = {});
RunReport runOnGpu(const Scene& scene, const Progress& progress = {});

}  // namespace gridlens
