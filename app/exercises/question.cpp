#include "app/exercises/question.h"

#include <algorithm>
#include <random>

#include "app/catalogue/catalogue.h"
#include "app/checks/finding.h"

namespace gridlens::exercises {
namespace {

/// A kernel with launches whose cells are large enough to click.
struct Subject {
    std::string_view kernel;
    Dim3 leastSize;
    Dim3 mostSize;
    std::vector<Dim3> blocks;
    std::int64_t widthStep = 1;
};

/// From the easiest.
const std::vector<Subject>& subjects() {
    static const std::vector<Subject> all{
        {"vector-add", {9}, {22}, {{4}, {5}, {6}, {8}}},
        {"add-2d", {5, 4}, {9, 6}, {{2, 2}, {3, 2}, {4, 2}, {2, 3}, {4, 3}}},
        {"add-mix", {5, 3}, {9, 4}, {{3}, {4}}},
        {"add-1d", {7, 3}, {10, 5}, {{3}, {4}}},
        {"pool-2x2", {10, 6}, {12, 8}, {{2, 2}, {3, 2}, {4, 2}}},
        {"add-float4", {12, 3}, {16, 5}, {{2, 2}, {2, 1}}, 4},
        {"add-3d", {3, 3, 2}, {4, 4, 2}, {{2, 2, 1}, {2, 2, 2}}},
    };
    return all;
}

constexpr std::int64_t firstSubjects = 2;
constexpr std::int64_t rightForNextSubject = 3;

/// The standard's distributions differ between libraries, and its engines do not.
class RandomChoices {
public:
    explicit RandomChoices(std::uint64_t seed) : engine_(seed) {}

    std::int64_t below(std::int64_t bound) {
        return static_cast<std::int64_t>(engine_() % static_cast<std::uint64_t>(bound));
    }
    std::int64_t between(std::int64_t least, std::int64_t most) {
        return least + below(most - least + 1);
    }

private:
    std::mt19937_64 engine_;
};

Scene drawScene(QuestionKind kind, std::int64_t rightSoFar, RandomChoices& dice) {
    const Subject& subject = subjects()[dice.below(
        std::min(std::ssize(subjects()), firstSubjects + rightSoFar / rightForNextSubject))];
    Dim3 block = subject.blocks[dice.below(std::ssize(subject.blocks))];
    Dim3 size;
    for (int axis = 0; axis < 3; ++axis) {
        // Nothing is clicked in a question on the grid, so its numbers can be harder.
        const bool grows = kind == QuestionKind::CoveringGrid && subject.mostSize[axis] > 1;
        size[axis] = dice.between(subject.leastSize[axis] * (grows ? 3 : 1),
                                  subject.mostSize[axis] * (grows ? 5 : 1));
        if (grows && block[axis] > 1) block[axis] *= 2;
    }
    size.x -= size.x % subject.widthStep;
    return {findKernel(subject.kernel), size, block};
}

void run(Question& question, const Scene& scene, const Progress& progress) {
    question.prepared = std::make_shared<PreparedLaunch>(resolve(scene), Form::Debug);
    const auto& matrices = question.prepared->matrices();
    question.output =
        static_cast<int>(std::ranges::find_if(matrices, &Matrix::isOutput) - matrices.begin());
    std::vector<MatrixCell> cells;
    for (std::int64_t index = 0; index < question.matrix().shape.count(); ++index)
        cells.push_back({question.output, ElementIndex{index}});
    question.writes = findAccesses(*question.prepared, GridSample(*question.prepared, progress),
                                   nullptr, cells, Search::Everywhere, progress)
                          .accesses;
    std::erase_if(question.writes,
                  [](const CellAccess& access) { return access.kind == sim::AccessKind::Read; });
}

void askForGrid(Question& question, const Progress& progress) {
    Scene spacious = question.scene;
    const Launch usual = resolve(spacious);
    Dim3 larger = usual.grid;
    for (int axis = 0; axis < std::ssize(usual.kernel().recipe.cover); ++axis) ++larger[axis];
    spacious.grid = larger;
    run(question, spacious, progress);
    question.scene.grid = Dim3{};
    question.asked =
        message("question.grid", question.matrix().name, question.matrix().shape, usual.block);
}

/// Block 0 is left out, since its blockIdx adds nothing. The chosen thread may be idle.
void askForCell(Question& question, RandomChoices& dice) {
    const Launch& launch = question.prepared->launch();
    const auto draw = [&] {
        return static_cast<ThreadNumber>(dice.between(launch.block.count(), launch.threads() - 1));
    };
    const auto cellsOf = [&](ThreadNumber thread) {
        return std::ranges::count(question.writes, thread, &CellAccess::thread);
    };
    question.thread = draw();
    if (cellsOf(question.thread) == 0) question.thread = draw();
    const auto [thread, block] = placeTexts(*question.prepared, question.thread);
    const bool several = cellsOf(question.writes.front().thread) > 1;
    question.asked = several ? message("question.any-cell", thread, block, question.matrix().name)
                             : message("question.cell", thread, block, question.matrix().name);
}

void askForThread(Question& question, RandomChoices& dice) {
    const auto inFirstBlock = std::ranges::count_if(question.writes, [&](const CellAccess& write) {
        return question.prepared->blockNumberOf(write.thread) == 0;
    });
    const MatrixCell cell =
        question.writes[dice.between(inFirstBlock, std::ssize(question.writes) - 1)].cell;
    const Matrix& matrix = question.matrix();
    question.cell = cell;
    question.asked = message("question.thread",
                             toText(matrix.cellAt(cell.index), matrix.shape.axes()), matrix.name);
}

}  // namespace

Question makeQuestion(QuestionKind kind, std::uint64_t seed, std::int64_t rightSoFar,
                      const Progress& progress) {
    RandomChoices dice(seed);
    Question question{kind, drawScene(kind, rightSoFar, dice)};
    if (kind == QuestionKind::CoveringGrid) {
        askForGrid(question, progress);
        return question;
    }
    run(question, question.scene, progress);
    kind == QuestionKind::CellOfThread ? askForCell(question, dice) : askForThread(question, dice);
    return question;
}

}  // namespace gridlens::exercises
