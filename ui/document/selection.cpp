#include "ui/document/selection.h"

namespace gridlens {
namespace {

std::shared_ptr<const CellAccesses> othersAt(const SampledLaunch& sampled, const TouchIndex* index,
                                             MatrixCell cell, const Progress& progress) {
    if (sampled.prepared->matrices()[cell.matrix].isShared) return nullptr;
    return std::make_shared<CellAccesses>(findAccesses(*sampled.prepared, *sampled.gridSample,
                                                       index, {cell}, Search::Likely, progress));
}

}  // namespace

Inspection inspect(const SampledLaunch& sampled, const TouchIndex* index, Focus focus,
                   const Progress& progress) {
    Inspection inspection{.focus = focus, .byCell = focus.cell.has_value()};
    if (focus.thread == ThreadNumber::None && focus.cell) {
        inspection.others = othersAt(sampled, index, *focus.cell, progress);
        if (!inspection.others || inspection.others->accesses.empty()) return inspection;
        inspection.focus.thread =
            std::ranges::min(inspection.others->accesses, {}, [](const CellAccess& access) {
                return access.kind == sim::AccessKind::Read;
            }).thread;
    }
    if (inspection.focus.thread == ThreadNumber::None) return inspection;
    inspection.trace =
        std::make_shared<ThreadTrace>(follow(sampled.prepared, inspection.focus.thread, progress));
    const ThreadAccess* main = inspection.trace->mainAccess();
    if (!focus.cell && main != nullptr && !main->refused) inspection.focus.cell = main->cell;
    return inspection;
}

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
        inspection.others = othersAt(sampled, index.get(), *focus.cell, progress);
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
