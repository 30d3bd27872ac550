#include "ui/document/playback.h"

namespace gridlens {

Playback::Playback(Simulation& simulation, Selection& selection)
    : simulation_(simulation), selection_(selection) {
    setStepsPerSecond(2);
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
    connect(&simulation, &Simulation::launchPrepared, this, [this] {
        order_ = BlockOrder(simulation_.prepared()->launch().grid.count(),
                            order_.isShuffled() ? shuffles_ : 0);
        stop();
    });
}

std::pair<int, bool> Playback::stepOnShow() const {
    const auto& [focus, trace, byCell, others] = selection_.inspection();
    if (moment_ && moment_->recording->block == trace->recording.block)
        return {trace->stepAtEvent(moment_->event), false};
    const ThreadAccess* access = focus.cell ? trace->accessTo(*focus.cell) : nullptr;
    return {access != nullptr ? access->step : static_cast<int>(trace->steps.size()), true};
}

void Playback::setStepsPerSecond(double speed) {
    timer_.setInterval(static_cast<int>(1000 / speed));
}

void Playback::setShuffled(bool shuffled) {
    order_ = BlockOrder(order_.blocks(), shuffled ? ++shuffles_ : 0);
    if (moment_) seek(0);
    Q_EMIT changed();
}

void Playback::play(bool forwards) {
    forwards_ = forwards;
    if (!moment_ || (forwards ? moment_->atEnd() : moment_->atStart())) seek(forwards ? 0 : 1);
    timer_.start();
    Q_EMIT changed();
}

void Playback::pause() {
    timer_.stop();
    Q_EMIT changed();
}

void Playback::tick() {
    if (job_.isRunning()) return;
    if (!moment_ || (forwards_ ? moment_->atEnd() : moment_->atStart())) return pause();
    step(forwards_);
}

void Playback::step(bool forwards) {
    stepsDue_ += forwards ? 1 : -1;
    move([steps = stepsDue_, stepSize = stepSize_](const PreparedLaunch& prepared,
                                                   const Moment& from, const Progress& progress) {
        Moment moment =
            from.recording ? from : momentAt(prepared, from, steps > 0 ? 0 : 1, progress);
        for (int i = 0; i < std::abs(steps); ++i)
            moment = stepped(prepared, moment, stepSize, steps > 0, progress);
        return moment;
    });
}

void Playback::seek(double share) {
    stepsDue_ = 0;
    move([share](const PreparedLaunch& prepared, const Moment& from, const Progress& progress) {
        return momentAt(prepared, from, share, progress);
    });
}

void Playback::stop() {
    timer_.stop();
    job_.cancel();
    stepsDue_ = 0;
    moment_.reset();
    selection_.guide(ThreadNumber::None);
    Q_EMIT changed();
}

void Playback::move(const Move& how) {
    if (!simulation_.prepared()) return;
    Moment from = moment_.value_or(Moment{});
    from.order = order_;
    job_.restart([this, how, from, prepared = simulation_.prepared()](
                     const Progress& progress, const LatestJob::Deliver& deliver) {
        deliver([this, prepared, moment = how(*prepared, from, progress)] {
            stepsDue_ = 0;
            moment_ = moment;
            selection_.guide(threadToFollow(*prepared, moment, selection_.pinnedThread()));
            Q_EMIT changed();
        });
    });
}

}  // namespace gridlens
