#include "ui/document/estimator.h"

#include "app/estimates/estimated_runs.h"

namespace gridlens {

Estimator::Estimator(const Simulation& simulation) {
    connect(&simulation, &Simulation::launchShown, this,
            [this, &simulation] { start(simulation.sampled()); });
}

void Estimator::start(const SampledLaunch& sampled) {
    job_.cancel();
    latest_.reset();
    Q_EMIT changed();
    const Scene& scene = sampled.prepared->launch().scene;
    if (scene.kernel->prints || sampled.gridSample->endlessLoop()) return;
    // If it fails, there is no estimate. The checks say what is wrong.
    job_.restart([this, scene](const Progress& progress, const LatestJob::Deliver& deliver) {
        const Launch launch = resolve(atFullSize(scene));
        deliver([this, measured = Measured{launch, measureWork(launch, progress)}] {
            adopt(measured);
        });
    });
}

void Estimator::adopt(const Measured& measured) {
    const Launch& now = measured.launch;
    if (!last_ || last_->launch.kernel().title != now.kernel().title ||
        last_->launch.size != now.size) {
        before_.reset();
    } else if (last_->launch.block != now.block ||
               last_->launch.kernel().optimisedPtx != now.kernel().optimisedPtx) {
        before_ = last_;
    }
    latest_ = last_ = measured;
    Q_EMIT changed();
}

}  // namespace gridlens
