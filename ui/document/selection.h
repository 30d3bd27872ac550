#pragma once

#include "ui/document/simulation.h"

namespace gridlens {

/// The focus that the panels share. Hovering shows one for the moment, and a click pins it.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Simulation& simulation);

    void hover(const Focus& focus);
    void pin(const Focus& focus);
    /// Playback's thread. It outranks the pin, and hovering outranks it.
    void guide(ThreadNumber thread);

    /// The cell that another launch's selection is on. Only hovering and playback come before it.
    void link(const Focus& focus);
    bool showsLinked() const {
        return !linked_.isEmpty() && hovered_.isEmpty() && guided_.isEmpty();
    }

    const Focus& pinned() const { return pinned_; }
    /// The pinned thread, also when it was pinned by its cell.
    ThreadNumber pinnedThread() const { return pinnedThread_; }
    bool showsPinned() const { return !pinned_.isEmpty() && wanted_ == pinned_; }
    const Inspection& inspection() const { return inspection_; }
    bool isBusy() const { return job_.isRunning(); }

Q_SIGNALS:
    void changed();

private:
    void followLaunch();
    void update();
    void publish(const Inspection& inspection);

    Simulation& simulation_;
    PreparedLaunchPtr prepared_;
    Focus hovered_;
    Focus guided_;
    Focus linked_;
    Focus pinned_;
    Focus wanted_;
    ThreadNumber pinnedThread_ = ThreadNumber::None;
    Inspection inspection_;
    LatestJob job_;
};

}  // namespace gridlens
