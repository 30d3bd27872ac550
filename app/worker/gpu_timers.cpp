#include "app/worker/gpu_timers.h"

#include <algorithm>
#include <cstring>

#include "app/worker/cpu_forecast.h"
#include "app/worker/libraries.h"

namespace gridlens {
namespace {

double untilDone(const std::function<void()>& work) {
    return millisecondsOf([&] {
        work();
        synchronize();
    });
}

}  // namespace

GpuTimers::GpuTimers(const TimingTask& task, Workload& workload)
    : task_(task),
      workload_(workload),
      launch_(workload.launch()),
      gpu_(task.gpu()),
      instruments_(gpu_.instruments()),
      function_(gpu_.function(launch_.kernel())) {
    gpu_.requireMemory(launch_);
    if (const auto version = launch_.kernel().cpu) {
        trial_ =
            forecastCpu(launch_, cpuWorkOf(version), task.cpuThreads, task.method.cpuLimitSeconds)
                .affordable;
    } else if (launch_.kernel().hostFunction) {
        // The simulator runs the host function, so the launch must be small.
        trial_ = resolve({launch_.scene.kernel,
                          {},
                          {},
                          {},
                          launch_.scene.arguments,
                          launch_.scene.sharedBytes,
                          launch_.scene.shapes});
    }
}

void GpuTimers::time(Point& point) {
    const int othersBefore = gpu_.otherProcesses();
    const Samples samples =
        point.timer == Timer::GpuLibrary ? sampleLibrary(point) : sampleKernel(point);
    samples.giveTo(point);
    if (trial_) point.verifiedAt = trial_->size;
    point.otherGpuProcesses = std::max(othersBefore, gpu_.otherProcesses());
}

DeviceLaunch& GpuTimers::device() {
    if (!device_) device_.emplace(function_, launch_).copyIn(pointersTo(workload_.data()), true);
    return *device_;
}

/// Also the first warm-up.
void GpuTimers::verify(const DeviceLaunch::Work& work) {
    if (trial_ && trial_->size == launch_.size) {
        if (!device_) device_.emplace(function_, launch_);
        if (!workload_.verify([&](HostData& data) { device_->execute(data, work); }))
            trial_.reset();
        return;
    }
    if (trial_) {
        Workload smaller(*trial_);
        if (!smaller.verify([&](HostData& data) {
                DeviceLaunch(function_, smaller.launch()).execute(data, work);
            }))
            trial_.reset();
    }
    work(device());
    synchronize();
}

Samples GpuTimers::sampleKernel(Point& point) {
    if (!kernelVerified_) verify(&DeviceLaunch::start);
    kernelVerified_ = true;
    switch (point.timer) {
        case Timer::HostSynchronized: return sampleHostTimer(true);
        case Timer::HostUnsynchronized: return sampleHostTimer(false);
        case Timer::ColdLaunch: return launchCold();
        case Timer::GpuWithCopies:
            return samplePhases(point, [&] { return copyAndLaunch(pointersTo(workload_.data())); });
        case Timer::GpuWithPinnedCopies: return samplePinned(point);
        case Timer::GpuWholeCall: return samplePhases(point, [&] { return wholeCall(); });
        default:
            point.ceilings = instruments_.ceilings();
            return sampleEvents(&DeviceLaunch::start);
    }
}

Samples GpuTimers::sampleLibrary(Point& point) {
    const auto call = gpuLibraryCall(launch_.kernel(), task_.gpu().info());
    point.library = call.name;
    verify(call.work);
    return sampleEvents(call.work);
}

Samples GpuTimers::sampleEvents(const DeviceLaunch::Work& work) {
    DeviceLaunch& on = device();
    return sample(task_.method,
                  [&] { return instruments_.betweenEvents(task_.method, [&] { work(on); }); });
}

Samples GpuTimers::sampleHostTimer(bool synchronized) {
    const auto start = [&on = device()] { on.start(); };
    const auto run = [&] {
        instruments_.prepare(task_.method);
        return synchronized ? untilDone(start) : millisecondsOf(start);
    };
    const Samples samples = sample(task_.method, run, synchronized ? 0 : untilDone(start));
    synchronize();
    return samples;
}

// The driver puts a kernel on the GPU only when it is first asked for, which is what a program's
// first launch pays for. Compiling the PTX is left out, since nvcc has done that for a program.
Samples GpuTimers::launchCold() {
    DeviceLaunch& on = device();
    const DeviceModule fresh = task_.gpu().compile(launch_.kernel());
    instruments_.prepare({.cache = Cache::Flushed});
    return {{untilDone([&] { on.startAs(Gpu::entryOf(fresh, launch_.kernel())); })}, Stop::Once};
}

Samples GpuTimers::samplePinned(Point& point) {
    requireHostMemory(launch_.bufferBytes());
    std::vector<PinnedMemory> pinned;
    HostPointers host;
    for (const HostMemory& pageable : workload_.data().buffers) {
        GRIDLENS_CUDA(cuMemAllocHost, pinned.emplace_back().toFill(), pageable.size());
        host.push_back(std::memcpy(pinned.back().get(), pageable.data(), pageable.size()));
    }
    return samplePhases(point, [&] { return copyAndLaunch(host); });
}

Samples GpuTimers::samplePhases(Point& point, const std::function<Phases()>& run) const {
    std::vector<Phases> runs;
    const Samples samples = sample(task_.method, [&] { return runs.emplace_back(run()).total(); });
    runs.erase(runs.begin(), runs.end() - std::ssize(samples.milliseconds));  // The warm-ups.
    point.phases = medianOf(std::move(runs));
    return samples;
}

Phases GpuTimers::copyAndLaunch(const HostPointers& host) {
    DeviceLaunch& on = device();
    return {.copyIn = untilDone([&] { on.copyIn(host); }),
            .kernel = untilDone([&] { on.start(); }),
            .copyOut = untilDone([&] { on.copyOut(host); })};
}

Phases GpuTimers::wholeCall() {
    device_.reset();
    const double allocate = millisecondsOf([&] { device_.emplace(function_, launch_); });
    Phases phases = copyAndLaunch(pointersTo(workload_.data()));
    phases.allocate = allocate;
    phases.free = millisecondsOf([&] { device_.reset(); });
    return phases;
}

}  // namespace gridlens
