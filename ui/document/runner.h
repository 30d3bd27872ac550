#pragma once

#include "app/verification/verification.h"
#include "ui/document/latest_job.h"
#include "ui/document/services.h"

namespace gridlens {

/// The Run button: runs the whole launch, on the simulator or the GPU, and verifies the result.
class Runner : public QObject {
    Q_OBJECT

public:
    struct Outcome {
        Launch launch;
        std::optional<std::string> gpu;  ///< Its name, or nothing for the simulator.
        RunReport report;
        std::optional<Message> failure;
    };

    explicit Runner(const Services& services);

    void lookForGpu();
    /// Nothing until the worker has answered.
    const std::optional<Machine>& machine() const { return machine_; }
    const GpuInfo* gpu() const { return machine_ ? machine_->gpu() : nullptr; }

    void run(const Launch& launch, bool onGpu);
    /// Ends a run, and forgets the last one.
    void clear();
    bool isRunning() const { return running_.isRunning(); }
    const std::optional<Outcome>& outcome() const { return outcome_; }

Q_SIGNALS:
    void machineChanged();
    void changed();
    void progressed(double share);

private:
    const Services& services_;
    std::optional<Machine> machine_;
    std::optional<Outcome> outcome_;
    Outcome pending_;
    LatestJob asking_;
    LatestJob running_;
};

}  // namespace gridlens
