#include "ui/document/latest_job.h"

#include <atomic>
#include <utility>

namespace gridlens {

LatestJob::~LatestJob() {
    threads_.clear();
}

void LatestJob::restart(Work work) {
    if (!threads_.empty()) threads_.back().request_stop();
    const auto slot = threads_.emplace(threads_.end());
    *slot = std::jthread([this, slot, job = std::move(work)](const std::stop_token& stop) {
        const Deliver deliver = [this, stop](std::function<void()> action) {
            const auto unlessStopped = [stop, run = std::move(action)] {
                if (!stop.stop_requested()) run();
            };
            QMetaObject::invokeMethod(this, unlessStopped, Qt::QueuedConnection);
        };
        std::atomic<int> lastPercent = -1;
        const auto onShare = [&](double share) {
            const auto percent = static_cast<int>(share * 100);
            if (lastPercent.exchange(percent) == percent) return;
            deliver([this, share] { Q_EMIT progressed(share); });
        };
        try {
            job({stop, onShare}, deliver);
        } catch (const Failure& failure) {
            deliver([this, failure] { Q_EMIT failed(failure.reason(), failure.refusal()); });
        } catch (const std::exception& error) {  // A Cancelled is never delivered.
            const auto reason = message("job.unexpected", error.what());
            deliver([this, reason] { Q_EMIT failed(reason); });
        }
        deliver([this] { setRunning(false); });
        QMetaObject::invokeMethod(
            this, [this, slot] { threads_.erase(slot); }, Qt::QueuedConnection);
    });
    setRunning(true);
}

void LatestJob::cancel() {
    if (!threads_.empty()) threads_.back().request_stop();
    setRunning(false);
}

void LatestJob::setRunning(bool running) {
    if (std::exchange(running_, running) != running) Q_EMIT runningChanged(running);
}

}  // namespace gridlens
