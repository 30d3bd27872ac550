#include "app/worker/server.h"

#include "app/worker/device_launch.h"
#include "app/worker/device_query.h"
#include "app/worker/timers.h"

namespace gridlens {

bool Server::answer(std::string_view line) {
    try {
        std::visit([this](const auto& request) { serve(request); }, decodeRequest(line));
        send(Done{});
    } catch (const Failure& failure) {
        send(Refusal{failure.reason(), failure.blame()});
        return failure.blame() != Blame::Kernel || !gpu_;
    } catch (const std::exception& error) {
        send(Refusal{message("job.unexpected", error.what()), Blame::Machine});
    }
    return true;
}

void Server::serve(const DescribeRequest& /*request*/) {
    send(machine());
}

void Server::serve(const RunRequest& request) {
    const Launch launch = resolve(request.scene);
    const MachineLock turn = sharedGpu().takeTurn();
    Gpu& gpu = gpuFor(launch);
    gpu.requireMemory(launch);
    const auto onGpu = [&](const Launch& variant, HostData& data, const Progress& step) {
        output_.takeCaptured();
        DeviceLaunch(gpu, variant).execute(data);
        data.printed = output_.takeCaptured();
        step.report(0.5);
    };
    send(runAndVerify(launch, onGpu, {.onShare = [this](double share) { send(ShareDone{share}); }},
                      request.keep));
}

void Server::serve(const TimeRequest& request) {
    const Launch launch = resolve(request.scene);
    const MachineLock turn = sharedGpu().takeTurn();
    const TimingTask task{launch, request.method, machine().cpuThreads,
                          [&]() -> Gpu& { return gpuFor(launch); }, request.nativeCode};
    double done = 0;
    runTimers(task, request.timers, [&](const Point& point) {
        send(point);
        send(ShareDone{++done / static_cast<double>(request.timers.size())});
    });
}

void Server::send(const Reply& reply) {
    output_.writeLine(encodeReply(reply));
}

const Machine& Server::machine() {
    if (!machine_) machine_ = queryMachine();
    return *machine_;
}

SharedGpu& Server::sharedGpu() {
    if (!sharedGpu_) sharedGpu_.emplace(machine());
    return *sharedGpu_;
}

Gpu& Server::gpuFor(const Launch& launch) {
    const Machine& here = machine();
    if (here.whyNoGpu) throw Failure(*here.whyNoGpu, Blame::Machine);
    const std::int64_t printBytes = Gpu::printBytesFor(launch);
    if (!gpu_ || gpu_->printBytes() < printBytes) {
        gpu_.emplace(static_cast<int>(here.gpu() - here.gpus.data()), *here.gpu(), printBytes);
    }
    return *gpu_;
}

}  // namespace gridlens
