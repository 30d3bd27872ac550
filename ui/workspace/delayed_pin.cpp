#include "ui/workspace/delayed_pin.h"

namespace gridlens::exercises {

DelayedPin::DelayedPin(Document& document) : document_(document) {
    connect(&document.simulation(), &Simulation::launchShown, this, &DelayedPin::pinIfDrawn);
}

void DelayedPin::show(const Scene& scene, const Focus& focus) {
    document_.selection().pin({});
    document_.setScene(scene);
    awaited_ = {scene, focus};
    pinIfDrawn();
}

void DelayedPin::pinIfDrawn() {
    if (!awaited_ || !document_.isDrawn()) return;
    auto [scene, focus] = *awaited_;
    awaited_.reset();
    if (scene != document_.scene()) return;
    const auto& matrices = document_.simulation().prepared()->matrices();
    if (focus.cell) {  // An overrun's cell is no place on the map.
        const auto index = static_cast<std::int64_t>(focus.cell->index);
        if (index < 0 || index >= matrices.at(focus.cell->matrix).shape.count()) focus.cell.reset();
    }
    document_.selection().pin(focus);
    Q_EMIT pinned(focus);
}

}  // namespace gridlens::exercises
