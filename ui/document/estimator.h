#pragma once

#include "app/estimates/launch_work.h"
#include "ui/document/simulation.h"

namespace gridlens {

/// Measures, in the background, what the simulation's launch would ask of a GPU at full size.
class Estimator : public QObject {
    Q_OBJECT

public:
    struct Measured {
        Launch launch;
        LaunchWork work;
    };

    explicit Estimator(const Simulation& simulation);

    /// Nothing until it is known, and for a launch that has no time.
    const std::optional<Measured>& latest() const { return latest_; }
    /// The same kernel at the same size, before the last change of its block or its code.
    const std::optional<Measured>& before() const { return before_; }
    bool isBusy() const { return job_.isRunning(); }

Q_SIGNALS:
    void changed();

private:
    void start(const SampledLaunch& sampled);
    void adopt(const Measured& measured);

    std::optional<Measured> latest_;
    std::optional<Measured> last_;  ///< It stays while the next one is measured.
    std::optional<Measured> before_;
    LatestJob job_;
};

}  // namespace gridlens
