#pragma once

#include <QObject>

#include <functional>
#include <list>
#include <memory>
#include <stop_token>
#include <thread>

#include "app/message/message.h"
#include "app/message/progress.h"

namespace gridlens {

/// Runs work off the window's thread. The newest request wins: starting one asks the one before to
/// stop, and nothing more is heard from it.
class LatestJob : public QObject {
    Q_OBJECT

public:
    /// Runs a function on the window's thread, unless the job has been superseded by then.
    using Deliver = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const Progress&, const Deliver&)>;

    using QObject::QObject;
    ~LatestJob() override;

    void restart(Work work);
    void cancel();
    bool isRunning() const { return running_; }

Q_SIGNALS:
    void progressed(double share);
    void failed(const gridlens::Message& reason,
                std::optional<gridlens::LaunchRefusal> refusal = {});
    void runningChanged(bool running);

private:
    void setRunning(bool running);

    std::list<std::jthread> threads_;
    bool running_ = false;
};

}  // namespace gridlens
