#include "ui/document/runner.h"

#include "app/checks/simulate.h"

namespace gridlens {

Runner::Runner(const Services& services) : services_(services) {
    connect(&asking_, &LatestJob::failed, this, [this](const Message& reason) {
        machine_ = Machine{.whyNoGpu = reason};
        Q_EMIT machineChanged();
    });
    connect(&running_, &LatestJob::failed, this, [this](const Message& reason) {
        outcome_ = pending_;
        outcome_->failure = reason;
    });
    connect(&running_, &LatestJob::runningChanged, this, &Runner::changed);
    connect(&running_, &LatestJob::progressed, this, &Runner::progressed);
}

void Runner::lookForGpu() {
    asking_.restart([this](const Progress& progress, const LatestJob::Deliver& deliver) {
        deliver([this, found = services_.needGpu().describe(progress)] {
            machine_ = found;
            Q_EMIT machineChanged();
        });
    });
}

void Runner::run(const Launch& launch, bool onGpu) {
    outcome_.reset();
    pending_ = {launch, onGpu && gpu() != nullptr ? std::optional(gpu()->name) : std::nullopt};
    running_.restart(
        [this, launch, onGpu](const Progress& progress, const LatestJob::Deliver& deliver) {
            if (!onGpu) requireSimulable(launch, progress);
            deliver([this, report = onGpu ? services_.needGpu().run(launch.scene, progress)
                                          : runAndVerify(launch, simulate, progress)] {
                outcome_ = pending_;
                outcome_->report = report;
            });
        });
}

void Runner::clear() {
    outcome_.reset();
    running_.cancel();
    Q_EMIT changed();
}

}  // namespace gridlens
