#include "ui/document/selection.h"

namespace gridlens {

Selection::Selection(Simulation& simulation) : simulation_(simulation) {
    connect(&simulation, &Simulation::launchPrepared, this, &Selection::followLaunch);
}

void Selection::hover(const Focus& focus) {
    hovered_ = focus;
    update();
}

void Selection::pin(const Focus& focus) {
    pinned_ = focus;
    pinnedThread_ = focus.thread;
    hovered_ = linked_ = {};
    if (wanted_ == focus) publish(Inspection(inspection_));
    update();
}

void Selection::guide(ThreadNumber thread) {
    guided_ = {thread};
    update();
}

void Selection::link(const Focus& focus) {
    linked_ = focus;
    update();
}

/// A pinned cell stays pinned through a change of size or block, to show who has it now.
void Selection::followLaunch() {
    const PreparedLaunchPtr before = std::exchange(prepared_, simulation_.prepared());
    const auto cell = std::exchange(pinned_, {}).cell;
    if (cell && before->launch().kernel().title == prepared_->launch().kernel().title &&
        cell->matrix < std::min(std::ssize(before->launch().buffers),
                                std::ssize(prepared_->launch().buffers))) {
        const Cell place = before->matrices()[cell->matrix].cellAt(cell->index);
        const Dim3 shape = prepared_->matrices()[cell->matrix].shape;
        if (shape.contains(place))
            pinned_.cell = {cell->matrix, ElementIndex{shape.numberOf(place)}};
    }
    hovered_ = guided_ = linked_ = wanted_ = {};
    pinnedThread_ = ThreadNumber::None;
    job_.cancel();
    publish({});
    update();
}

void Selection::update() {
    Focus focus;
    for (const Focus& candidate : {pinned_, linked_, guided_, hovered_}) {
        if (!candidate.isEmpty()) focus = candidate;
    }
    if (std::exchange(wanted_, focus) == focus) return;
    if (focus.isEmpty()) {
        job_.cancel();
        return publish({});
    }
    job_.restart([this, focus, sampled = simulation_.sampled(), index = simulation_.index()](
                     const Progress& progress, const LatestJob::Deliver& deliver) {
        Inspection inspection = inspect(sampled, index.get(), focus, progress);
        deliver([this, inspection] { publish(inspection); });
        if (inspection.others || !focus.cell) return;
        inspection.others = accessesTo(sampled, index.get(), *focus.cell, progress);
        deliver([this, inspection] { publish(inspection); });
    });
}

void Selection::publish(const Inspection& inspection) {
    inspection_ = inspection;
    if (showsPinned() && pinnedThread_ == ThreadNumber::None)
        pinnedThread_ = inspection.focus.thread;
    Q_EMIT changed();
}

}  // namespace gridlens
