#pragma once

#include <memory>

#include "app/system/child_process.h"

namespace gridlens {

/// The part of a ChildProcess that each system does in its own way. Destroying it ends the program.
class RunningProcess {
public:
    using OnOutput = std::function<void(Stream, std::string_view)>;

    RunningProcess(std::vector<std::string> command, const ProcessOptions& options);
    RunningProcess(const RunningProcess&) = delete;
    RunningProcess& operator=(const RunningProcess&) = delete;
    ~RunningProcess();

    /// Takes from `unsent` what the program's input has room for, and waits that long for it to
    /// print or to end. False if it printed nothing.
    bool exchange(std::string& unsent, int milliseconds, const OnOutput& onOutput);
    void closeInput();
    /// False once all that it printed has been given.
    bool mayPrint() const;
    /// Nothing while it runs.
    std::optional<ChildProcess::Ending> ending();
    ProcessUsage usage() const;

private:
    struct State;
    std::shared_ptr<State> state_;
};

}  // namespace gridlens
