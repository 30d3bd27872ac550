#include "ui/workspace/comparison.h"

#include "ui/document/selection.h"

namespace gridlens {
namespace {

/// The cell at the same place in the matrix of the same name.
Focus counterpart(const Document& from, const Document& to) {
    const auto& cell = from.selection().inspection().focus.cell;
    const PreparedLaunchPtr& there = to.simulation().prepared();
    if (!cell || !there || from.selection().showsLinked()) return {};
    const Matrix& own = from.simulation().prepared()->matrices()[cell->matrix];
    const auto& buffers = there->launch().buffers;
    const auto other = std::ranges::find(buffers, own.name, &Buffer::name);
    if (other == buffers.end() || !other->shape.contains(own.cellAt(cell->index))) return {};
    return {.cell = MatrixCell{static_cast<int>(other - buffers.begin()),
                               ElementIndex{other->shape.numberOf(own.cellAt(cell->index))}}};
}

/// The block turned on its side, or made longer if that changes nothing, so that the two differ.
Scene contrastTo(const Document& first) {
    Scene scene = first.scene();
    const Dim3 block = scene.block.value_or(scene.kernel->recipe.block);
    scene.grid = scene.kernel->recipe.size ? std::nullopt : scene.grid;
    for (const Dim3 other : {block.axes() > 1 ? Dim3{block.y, block.x, block.z} : block,
                             Dim3{block.x * 2, block.y, block.z}, block}) {
        scene.block = other;
        try {
            if (resolve(scene).block != block) break;
        } catch (const Failure&) {  // The next one may suit this kernel.
        }
    }
    return scene;
}

}  // namespace

Comparison::Comparison(Document& first) : first_(first), second_(first.services()) {
    second_.setScene(contrastTo(first));
    followSize();
    connect(&first_, &Document::sceneChanged, this, &Comparison::followSize);
    for (const auto& [from, to] : {std::pair(&first_, &second_), std::pair(&second_, &first_)}) {
        const auto link = [source = from, target = to] {
            target->selection().link(counterpart(*source, *target));
        };
        connect(&from->selection(), &Selection::changed, this, link);
        connect(&to->simulation(), &Simulation::launchPrepared, this, link);
    }
}

Comparison::~Comparison() {
    first_.selection().link({});
}

void Comparison::followSize() {
    Scene scene = second_.scene();
    if (!first_.launch() || !first_.scene().kernel->recipe.size || !scene.kernel->recipe.size)
        return;
    scene.size = first_.launch()->size;
    second_.setScene(scene);
}

}  // namespace gridlens
