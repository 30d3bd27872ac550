#include "ui/exercises/spotlight.h"

namespace gridlens::exercises {

Spotlight::Spotlight(Document& document) : document_(document) {
    connect(&document.simulation(), &Simulation::launchPrepared, this, &Spotlight::pinIfDrawn);
}

void Spotlight::show(const Scene& scene, const Focus& focus) {
    document_.selection().pin({});
    document_.setScene(scene);
    awaited_ = {scene, focus};
    pinIfDrawn();
}

bool Spotlight::isDrawn() const {
    const PreparedLaunchPtr& prepared = document_.simulation().prepared();
    return prepared && prepared->launch().scene == document_.scene();
}

void Spotlight::pinIfDrawn() {
    if (!awaited_ || !isDrawn()) return;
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
