#pragma once

#include "app/inspection/thread_trace.h"
#include "app/mapping/cell_accesses.h"
#include "ui/document/simulation.h"

namespace gridlens {

/// What is pointed at: a thread, a cell, or a cell with the thread that touches it.
struct Focus {
    ThreadNumber thread = ThreadNumber::None;
    std::optional<MatrixCell> cell;

    bool operator==(const Focus&) const = default;
    bool isEmpty() const { return thread == ThreadNumber::None && !cell; }
};

/// All that is known about the focus.
struct Inspection {
    Focus focus;           ///< With whichever half was missing filled in, if there is one.
    ThreadTracePtr trace;  ///< Null if no thread touches the cell.
    bool byCell = false;   ///< The cell was pointed at, rather than the thread.
    std::shared_ptr<const CellAccesses> others;  ///< Everyone who touches the cell. Comes later.
};

/// Blocks until the thread's trace is known. `others` is filled in if it had to be looked up.
Inspection inspect(const SampledLaunch& sampled, const TouchIndex* index, Focus focus,
                   const Progress& progress = {});

/// The focus that the panels share. Hovering shows one for the moment, and a click pins it.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Simulation& simulation);

    void hover(const Focus& focus);
    void pin(const Focus& focus);
    /// Playback's thread, which comes between the two.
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
