#include <gmock/gmock.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <set>

#include "app/analysis/cell_accesses.h"
#include "app/analysis/check.h"
#include "app/analysis/moment.h"
#include "app/analysis/story.h"
#include "app/analysis/survey.h"
#include "app/catalogue/catalogue.h"
#include "tests/support/from_source.h"
#include "tests/support/ragged_scene.h"
#include "tests/support/refusal.h"

namespace gridlens {
namespace {

/// A random launch, with a flat block for a kernel that is written for one.
Scene sceneFor(const KernelPtr& kernel, std::mt19937& random) {
    Scene scene = raggedScene(kernel, random);
    if (kernel->id == "add-1d" || kernel->id == "add-mix") scene.block->y = 1;
    if (kernel->id.starts_with("matmul")) scene.size->x = scene.size->x / 3 + 1;
    return scene;
}

/// Calls `property` with seeded random launches of every catalogue kernel.
void forRandomLaunches(int trials,
                       const std::function<void(const StagePtr&, std::mt19937&)>& property) {
    auto parameters = rc::detail::configuration().testParams;
    rc::detail::TestListenerAdapter listener;
    parameters.seed = 1;
    parameters.maxSuccess = trials;
    for (const auto& kernel : catalogue()) {
        const auto result = rc::detail::checkTestable(
            [&] {
                std::mt19937 random(
                    *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<unsigned>())));
                const StagePtr stage = debugStage(sceneFor(kernel, random));
                RC_LOG() << "--size " << toText(stage->launch().size) << " --block "
                         << toText(stage->launch().block);
                property(stage, random);
            },
            rc::detail::TestMetadata{kernel->id, kernel->id}, parameters, listener);
        std::ostringstream told;
        rc::detail::printResultMessage(result, told);
        EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << kernel->id << " " << told.str();
    }
}

SurveyPtr surveyOf(const Stage& stage, const SurveyRequest& request,
                   const TouchIndex* index = nullptr) {
    SurveyPtr last;
    survey(stage, Footprints(stage), index, request,
           [&last](SurveyPtr part) { last = std::move(part); });
    return last;
}

TEST(Survey, ASketchNamesTheSameWritersFromFarFewerWholeBlocks) {
    for (const char* id : {"matmul", "matmul-tiled"}) {
        const Stage stage(resolve({findKernel(id), Dim3{1000, 1000}, Dim3{16, 16}}), Form::Debug);
        SurveyRequest request{std::vector(3, areaBetween({900, 900}, {1000, 1000}, 1))};
        const SurveyPtr whole = surveyOf(stage, request);
        request.showsValues = false;
        const SurveyPtr sketch = surveyOf(stage, request);
        EXPECT_TRUE(sketch->sketched && !whole->sketched) << id;
        EXPECT_LT(sketch->blocksRun, whole->blocksRun / 3) << id;
        EXPECT_TRUE(std::ranges::equal(sketch->rasters[2].records, whole->rasters[2].records,
                                       [](const CellRecord& a, const CellRecord& b) {
                                           return a.written() && a.thread == b.thread &&
                                                  a.efficiency == b.efficiency;
                                       }))
            << id;
        for (const Raster& raster : sketch->rasters)
            EXPECT_TRUE(std::ranges::all_of(raster.records, &CellRecord::touched)) << id;
    }
}

TEST(Survey, NothingIsSketchedWhereTheDataOrTheLoopDecidesWhoWrites) {
    for (const std::string store :
         {"if (sum > 0) C[i] = 1;", "C[int(sum) % n] = 1;", "C[(i + k) % n] = 1;"}) {
        const auto stage = debugStage(
            {compileSource({"__global__ void k(float* C, const float* A, int n) {"
                            "int i = threadIdx.x + blockIdx.x * blockDim.x, k = 0; float sum = 0;"
                            "for (; k < 5000; ++k) sum += A[i];" +
                            store + "}"}),
             Dim3{4096}, Dim3{32}});
        EXPECT_FALSE(
            surveyOf(*stage, {std::vector(2, areaBetween({}, {8, 1}, 1)), {}, false})->sketched)
            << store;
    }
}

/// The thread that the textbook's formulas give a cell of the output.
ThreadNumber ownerOf(const Stage& stage, std::int64_t index) {
    const Launch& launch = stage.launch();
    const std::string& id = launch.kernel().id;
    Cell at = launch.buffers.back().shape.at<Cell>(index);
    if (id == "global-id" || id == "vector-add") return static_cast<ThreadNumber>(index);
    if (id == "add-grid-stride") return static_cast<ThreadNumber>(index % launch.threads());
    if (id == "reduce") return stage.threadNumber({index}, 0);
    if (id == "add-tuned") return static_cast<ThreadNumber>(index / 4);
    if (id == "add-transposed-tuned")
        return stage.threadNumber({at.x / 64, at.y / 64}, at.y % 8 * 64 + at.x % 64);
    if (id == "matmul-tuned") {
        const auto across = at.x % 64 / 4, down = at.y % 64 / 4;
        return stage.threadNumber({at.x / 128, at.y / 128}, down / 2 * 32 + across * 2 + down % 2);
    }
    if (id == "add-1d") at.y = 0;
    if (id == "add-float4") at.x /= 4;
    const Dim3 block = launch.block;
    return stage.threadNumber(
        {at.x / block.x, at.y / block.y, at.z / block.z},
        block.numberOf(ThreadIndex{at.x % block.x, at.y % block.y, at.z % block.z}));
}

class StoreCounter : public sim::Observer {
public:
    void onAccess(const sim::Access& access) override {
        if (access.writes() && access.region->isGlobal())
            bytes += std::popcount(access.lanes) * access.bytes;
    }

    std::int64_t bytes = 0;
};

TEST(Mapping, EveryOutputCellIsWrittenOnceByTheThreadThatTheFormulaNames) {
    forRandomLaunches(12, [](const StagePtr& stage, std::mt19937&) {
        if (stage->launch().buffers.empty()) return;
        const Buffer& last = stage->launch().buffers.back();
        const SurveyPtr whole = surveyOf(*stage, wholeView(*stage));
        const Folding folding(last.shape);
        std::int64_t right = 0;
        for (std::int64_t index = 0; index < last.cells(); ++index) {
            const CellRecord& cell = *whole->rasters.back().near(folding.spotOf(index));
            right += cell.thread == ownerOf(*stage, index) && !cell.several &&
                     cell.written() == last.output;
        }
        RC_ASSERT(right == last.cells());
        StoreCounter stores;
        sim::runGrid(stage->device(), 1, [&](int) { return std::vector<sim::Observer*>{&stores}; },
                     {});
        RC_ASSERT(stores.bytes == (last.output ? last.bytes() : 0));
    });
}

TEST(Findings, NoCorrectKernelHasAny) {
    forRandomLaunches(15, [](const StagePtr& stage, std::mt19937&) {
        const CheckReport report = check(stage->launch(), Footprints(*stage));
        RC_ASSERT((report.findings.empty() ? "" : spelledOut(report.findings[0].told)) == "");
        RC_ASSERT(report.compared || !report.printedAll);
    });
}

TEST(Mapping, AThreadsCellsAndACellsThreadsAgree) {
    forRandomLaunches(4, [](const StagePtr& stage, std::mt19937& random) {
        for (int buffer = 0; buffer < std::ssize(stage->launch().buffers); ++buffer) {
            const Buffer& matrix = stage->launch().buffers[buffer];
            const Footprints footprints(*stage);
            const MatrixCell cell{buffer, static_cast<ElementIndex>(random() % matrix.cells())};
            const auto threads = findAccesses(*stage, footprints, nullptr, {cell}).accesses;
            if (threads.empty()) {  // The odd row or column that pooling leaves out.
                RC_ASSERT(stage->launch().kernel().id == "pool-2x2");
                continue;
            }
            const Story story = follow(stage, threads[random() % threads.size()].thread);
            RC_ASSERT(story.accessTo(cell) != nullptr);
            const StoryAccess& other = *story.mainAccess();
            const auto back = findAccesses(*stage, footprints, nullptr, {other.cell}).accesses;
            RC_ASSERT(std::ranges::any_of(back, [&](const CellAccess& access) {
                return access.thread == story.thread && access.kind == other.kind &&
                       access.bits == other.bits;
            }));
        }
    });
}

/// Compares a view of a launch that is too large to run whole with what running it whole gives.
/// Returns the cells of the view that the guesses missed.
int expectGuessesTrue(const Scene& scene, bool withIndex) {
    const StagePtr stage = debugStage(scene);
    SCOPED_TRACE(scene.kernel->id);
    const Footprints footprints(*stage);
    EXPECT_GT(footprints.stepsInGrid(), quickSteps);
    const int last = static_cast<int>(stage->launch().buffers.size()) - 1;
    SurveyRequest request{std::vector<Area>(last + 1)};
    const Area area = request.areas.back() = areaBetween({500, 301}, {508, 305}, 1);
    const Folding folding(stage->matrices()[last].shape);
    std::vector<MatrixCell> cells;
    for (int i = 0; i < 32; ++i)
        cells.push_back({last, ElementIndex{folding.numberAt(area.spotOf(i))}});

    const auto index = withIndex ? check(stage->launch(), footprints).index : nullptr;
    const SurveyPtr guessed = surveyOf(*stage, request, index.get());
    EXPECT_EQ(guessed->exact, withIndex);
    if (!withIndex) {
        EXPECT_LE(guessed->blocksRun, 64);
    }
    const auto truth =
        findAccesses(*stage, footprints, nullptr, cells, Search::Everywhere).accesses;
    EXPECT_EQ(truth.size(), cells.size());
    int missed = 0;
    for (const CellAccess& access : truth) {
        const CellRecord& record = *guessed->rasters.back().near(
            folding.spotOf(static_cast<std::int64_t>(access.cell.index)));
        missed += record.touched() ? 0 : 1;
        EXPECT_TRUE(!record.touched() ||
                    (record.thread == access.thread && record.bits == access.bits));
    }
    return missed;
}

TEST(Survey, GuessesFindTheBlocksBehindAViewOfALargeLaunch) {
    for (const auto& [id, block] : {std::pair{"add-2d", Dim3{7, 3}},
                                    {"add-1d", Dim3{2}},
                                    {"add-mix", Dim3{24}},
                                    {"add-float4", Dim3{3, 2}},
                                    {"add-grid-stride", Dim3{7}},
                                    {"vector-add", Dim3{9}},
                                    {"add-transposed-tiled", Dim3{12, 8}},
                                    {"pool-2x2", Dim3{5, 3}}}) {
        EXPECT_EQ(expectGuessesTrue({findKernel(id), Dim3{2200, 2000}, block}, false), 0) << id;
    }
}

TEST(Survey, TheIndexFindsWhatGuessesMissWhenBlocksAreScrambled) {
    const auto kernel = compileSource({R"(__global__ void k(unsigned* C, int nx, int ny) {
        unsigned x = (blockIdx.x * blockIdx.x * 2 + blockIdx.x) % gridDim.x * blockDim.x + threadIdx.x;
        unsigned y = (blockIdx.y ^ blockIdx.y >> 1) * blockDim.y + threadIdx.y;
        C[y * nx + x] = blockIdx.x;
    })"});
    const Scene scene{kernel, Dim3{2048, 1024}, Dim3{4, 2}};
    EXPECT_GT(expectGuessesTrue(scene, false), 0);
    EXPECT_EQ(expectGuessesTrue(scene, true), 0);
}

TEST(Playback, StepsBackOverTheMomentsThatItSteppedThrough) {
    for (const char* id : {"thread-index", "add-1d", "reduce", "matmul-tiled"}) {
        // The last blocks have nothing to do, in the kernels that have no barrier.
        const StagePtr stage = debugStage({findKernel(id), {}, {}, Dim3{5}});
        for (const std::uint64_t seed : {0, 7}) {
            for (const Stride stride :
                 {Stride::Access, Stride::Warp, Stride::Barrier, Stride::Block}) {
                SCOPED_TRACE(id + (" seed " + std::to_string(seed)) + " stride " +
                             std::to_string(int(stride)));
                Moment moment = momentAt(*stage, {BlockOrder(5, seed)}, 0);
                std::vector<std::pair<std::int64_t, int>> trail;
                std::set<std::int64_t> blocks{moment.recording->block.x};
                for (; !moment.atEnd(); blocks.insert(moment.recording->block.x)) {
                    trail.emplace_back(moment.turn, moment.event);
                    moment = stepped(*stage, moment, stride, true);
                }
                EXPECT_EQ(blocks.size(), 5U);
                for (; !trail.empty(); trail.pop_back()) {
                    moment = stepped(*stage, moment, stride, false);
                    ASSERT_EQ(std::pair(moment.turn, moment.event), trail.back());
                }
                EXPECT_TRUE(moment.atStart());
            }
        }
    }
}

TEST(Playback, AShuffleTakesEveryBlockOnce) {
    EXPECT_TRUE(rc::check([] {
        const BlockOrder order(*rc::gen::inRange(1, 600), *rc::gen::arbitrary<std::uint64_t>());
        for (std::int64_t turn = 0; turn < order.blocks(); ++turn) {
            RC_ASSERT(order.blockAt(turn) < order.blocks());
            RC_ASSERT(order.turnOf(order.blockAt(turn)) == turn);
        }
    }));
}

}  // namespace
}  // namespace gridlens
