#include <csignal>
#include <mutex>

#include "app/compiler/compilers.h"
#include "app/system/child_process.h"
#include "app/system/files.h"
#include "app/toolkit/nvrtc_protocol.h"
#include "app/toolkit/toolkit.h"

namespace gridlens {
namespace {

std::vector<std::string> nvrtcCommand() {
    const auto [library, headers] = findNvrtc();
    return {(programFolder() / "gridlens-nvrtc").string(), library.string(), headers.string()};
}

/// A running gridlens-nvrtc. After anything is thrown, it is of no more use.
class NvrtcProcess {
public:
    /// Starts a small compile, so that the first real one finds everything loaded. Does not wait.
    void warmUp() {
        const std::string text = "__global__ void nothing() {}";
        send({"nothing.cu", text, text});
    }

    NvrtcReply compile(const NvrtcRequest& request, const KernelSource& source,
                       const std::stop_token& stop) {
        send(request);
        watch_.emplace(source.limits, source.path.string());
        NvrtcReply reply;
        for (; repliesDue_ > 0; --repliesDue_) {
            const auto line = process_.readLine(stop);
            if (!line) failEnded(source);
            reply = readNvrtcReply(*line);
            if (reply.status == NvrtcReply::Status::NvrtcFailed)
                throw Failure(message("compiler.failed", "NVRTC", reply.log), Blame::Machine);
        }
        return reply;
    }

    /// False once it holds so much memory that the next compile would have less than its due.
    bool isWorthKeeping() const { return !watch_ || watch_->usage().memoryBytes < 512 << 20; }

private:
    void send(const NvrtcRequest& request) {
        process_.send(lineOf(request));
        ++repliesDue_;
    }

    [[noreturn]] void failEnded(const KernelSource& source) {
        const auto ending = process_.wait();
        // Code that is nested too deeply overflows the compiler's stack.
        if (ending.signalNumber == SIGSEGV)
            throw Failure(message("compiler.crashed", source.path.string()));
        throw Failure(message("compiler.failed", "NVRTC",
                              ending.signal.empty() ? ending.errors : ending.signal),
                      Blame::Machine);
    }

    std::optional<LimitWatch> watch_;
    int repliesDue_ = 0;

    ChildProcess process_{nvrtcCommand(), {.kind = ProcessOptions::Kind::Task, .onTick = [this] {
                                               if (watch_) watch_->check(process_);
                                           }}};
};

/// One process is kept between compiles, since starting it takes longer than a small compile.
std::mutex idleNvrtcMutex;
std::unique_ptr<NvrtcProcess> idleNvrtc;

std::unique_ptr<NvrtcProcess> takeNvrtc() {
    const std::scoped_lock lock(idleNvrtcMutex);
    return idleNvrtc ? std::move(idleNvrtc) : std::make_unique<NvrtcProcess>();
}

}  // namespace

void warmUpCompiler() {
    const std::scoped_lock lock(idleNvrtcMutex);
    if (idleNvrtc) return;
    idleNvrtc = std::make_unique<NvrtcProcess>();
    idleNvrtc->warmUp();
}

NvrtcReply askNvrtc(const NvrtcRequest& request, const KernelSource& source,
                    const Progress& progress) {
    progress.throwIfStopped();
    auto process = takeNvrtc();
    NvrtcReply reply = process->compile(request, source, progress.stop);
    if (const std::scoped_lock lock(idleNvrtcMutex); process->isWorthKeeping())
        idleNvrtc.swap(process);
    return reply;
}

}  // namespace gridlens
