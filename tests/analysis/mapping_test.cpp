#include <gmock/gmock.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <set>

#include "app/catalogue/catalogue.h"
#include "app/checks/check.h"
#include "app/inspection/moment.h"
#include "app/inspection/thread_trace.h"
#include "app/mapping/access_map.h"
#include "app/mapping/cell_accesses.h"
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
void forRandomLaunches(
    int trials, const std::function<void(const PreparedLaunchPtr&, std::mt19937&)>& property) {
    auto parameters = rc::detail::configuration().testParams;
    rc::detail::TestListenerAdapter listener;
    parameters.seed = 1;
    parameters.maxSuccess = trials;
    for (const auto& kernel : catalogue()) {
        const auto result = rc::detail::checkTestable(
            [&] {
                std::mt19937 random(
                    *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<unsigned>())));
                const PreparedLaunchPtr prepared = debugLaunch(sceneFor(kernel, random));
                RC_LOG() << "--size " << toText(prepared->launch().size) << " --block "
                         << toText(prepared->launch().block);
                property(prepared, random);
            },
            rc::detail::TestMetadata{kernel->id, kernel->id}, parameters, listener);
        std::ostringstream description;
        rc::detail::printResultMessage(result, description);
        EXPECT_TRUE(result.is<rc::detail::SuccessResult>())
            << kernel->id << " " << description.str();
    }
}

AccessMapPtr accessMapOf(const PreparedLaunch& prepared, const AccessMapRequest& request,
                         const TouchIndex* index = nullptr) {
    AccessMapPtr last;
    mapAccesses(prepared, GridSample(prepared), index, request,
                [&last](AccessMapPtr part) { last = std::move(part); });
    return last;
}

TEST(AccessMap, AnOverviewHasTheBlocksThatTakeTheirTilesInAnotherOrder) {
    const PreparedLaunch prepared(
        resolve({findKernel("matmul-tuned"), Dim3{704, 256}, {}, {}, {{"nk", "64"}}}), Form::Debug);
    ASSERT_GT(GridSample(prepared).stepsInGrid(), quickSteps);
    const AccessMapPtr map = accessMapOf(prepared, wholeView(prepared));
    EXPECT_TRUE(std::ranges::all_of(map->rasters.at(2).records, &CellRecord::touched));
}

TEST(AccessMap, ASketchNamesTheSameWritersFromFarFewerWholeBlocks) {
    for (const char* id : {"matmul", "matmul-tiled"}) {
        const PreparedLaunch prepared(resolve({findKernel(id), Dim3{1000, 1000}, Dim3{16, 16}}),
                                      Form::Debug);
        AccessMapRequest request{std::vector(3, areaBetween({900, 900}, {1000, 1000}, 1))};
        const AccessMapPtr whole = accessMapOf(prepared, request);
        request.showsValues = false;
        const AccessMapPtr sketch = accessMapOf(prepared, request);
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

TEST(AccessMap, NothingIsSketchedWhereTheDataOrTheLoopDecidesWhoWrites) {
    for (const std::string store :
         {"if (sum > 0) C[i] = 1;", "C[int(sum) % n] = 1;", "C[(i + k) % n] = 1;"}) {
        const auto prepared = debugLaunch(
            {compileSource({"__global__ void k(float* C, const float* A, int n) {"
                            "int i = threadIdx.x + blockIdx.x * blockDim.x, k = 0; float sum = 0;"
                            "for (; k < 5000; ++k) sum += A[i];" +
                            store + "}"}),
             Dim3{4096}, Dim3{32}});
        EXPECT_FALSE(accessMapOf(*prepared, {std::vector(2, areaBetween({}, {8, 1}, 1)), {}, false})
                         ->sketched)
            << store;
    }
}

/// The thread that the textbook's formulas give a cell of the output.
ThreadNumber ownerOf(const PreparedLaunch& prepared, std::int64_t index) {
    const Launch& launch = prepared.launch();
    const std::string& id = launch.kernel().id;
    Cell at = launch.buffers.back().shape.at<Cell>(index);
    if (id == "global-id" || id == "vector-add" || id == "scan")
        return static_cast<ThreadNumber>(index);
    if (id == "add-grid-stride") return static_cast<ThreadNumber>(index % launch.threads());
    if (id.starts_with("reduce")) return prepared.threadNumber({index}, 0);
    if (id == "softmax") return prepared.threadNumber({at.y}, at.x % launch.block.x);
    if (id == "add-tuned") return static_cast<ThreadNumber>(index / 4);
    if (id == "add-transposed-tuned")
        return prepared.threadNumber({at.x / 64, at.y / 64}, at.y % 8 * 64 + at.x % 64);
    if (id == "matmul-tuned") {
        const auto across = launch.size.x % 4 == 0 ? at.x % 32 / 4 : at.x % 8;
        const auto down = at.y % 32 / 4;
        // The blocks go down bands of 8 columns.
        const Dim3 grid = launch.grid;
        const auto before = at.x / 512 * 8;
        const auto columns = std::min<std::int64_t>(8, grid.x - before);
        const auto block = before * grid.y + at.y / 64 * columns + at.x / 64 % 8;
        return prepared.threadNumber({block % grid.x, block / grid.x},
                                     down / 2 * 32 + at.y % 2 * 16 + across * 2 + down % 2);
    }
    if (id == "matmul-tensor") {
        const bool isWhole =
            launch.size.x % 8 == 0 && (at.x | 15) < launch.size.x && (at.y | 15) < launch.size.y;
        const auto lane = isWhole ? at.y % 8 * 4 + at.x % 8 / 2 : at.y % 2 * 16 + at.x % 16;
        // These grids have fewer blocks than an H100 has SMs.
        const int rows = launch.size.x % 8 == 0 ? 96 : 128;
        return prepared.threadNumber({at.x / 128, at.y / rows},
                                     (at.y % rows / (rows / 2) * 2 + at.x % 128 / 64) * 32 + lane);
    }
    if (id == "add-1d") at.y = 0;
    if (id == "add-float4") at.x /= 4;
    const Dim3 block = launch.block;
    return prepared.threadNumber(
        {at.x / block.x, at.y / block.y, at.z / block.z},
        block.numberOf(ThreadIndex{at.x % block.x, at.y % block.y, at.z % block.z}));
}

class StoreCounter : public sim::Observer {
public:
    void absorb(const StoreCounter& other) { bytes += other.bytes; }
    void onAccess(const sim::Access& access) override {
        if (access.writes() && access.region->isGlobal())
            bytes += std::popcount(access.lanes) * access.bytes;
    }

    std::int64_t bytes = 0;
};

TEST(Mapping, EveryOutputCellIsWrittenOnceByTheThreadThatTheFormulaNames) {
    forRandomLaunches(12, [](const PreparedLaunchPtr& prepared, std::mt19937&) {
        // Every block adds to every bin of a histogram.
        if (prepared->launch().buffers.empty() || prepared->launch().kernel().id == "histogram")
            return;
        const Buffer& last = prepared->launch().buffers.back();
        const AccessMapPtr whole = accessMapOf(*prepared, wholeView(*prepared));
        const Folding folding(last.shape);
        std::int64_t right = 0;
        for (std::int64_t index = 0; index < last.cells(); ++index) {
            const CellRecord& cell = *whole->rasters.back().near(folding.spotOf(index));
            right += cell.thread == ownerOf(*prepared, index) && !cell.several &&
                     cell.written() == last.output;
        }
        RC_ASSERT(right == last.cells());
        StoreCounter stores;
        RC_ASSERT(!runGrid(*prepared, {&stores}));
        RC_ASSERT(stores.bytes == (last.output ? last.bytes() : 0));
    });
}

TEST(Findings, NoCorrectKernelHasAny) {
    forRandomLaunches(15, [](const PreparedLaunchPtr& prepared, std::mt19937&) {
        const CheckReport report = check(prepared->launch(), GridSample(*prepared));
        RC_ASSERT((report.findings.empty() ? "" : spelledOut(describe(report.findings[0]))) == "");
        RC_ASSERT(report.compared || !report.printedAll);
    });
}

TEST(Mapping, AThreadsCellsAndACellsThreadsAgree) {
    forRandomLaunches(4, [](const PreparedLaunchPtr& prepared, std::mt19937& random) {
        for (int buffer = 0; buffer < std::ssize(prepared->launch().buffers); ++buffer) {
            const Buffer& matrix = prepared->launch().buffers[buffer];
            const GridSample gridSample(*prepared);
            const MatrixCell cell{buffer, static_cast<ElementIndex>(random() % matrix.cells())};
            const auto threads = findAccesses(*prepared, gridSample, nullptr, {cell}).accesses;
            if (threads.empty()) {  // The odd row or column that pooling leaves out.
                RC_ASSERT(prepared->launch().kernel().id == "pool-2x2");
                continue;
            }
            const ThreadTrace trace = follow(prepared, threads[random() % threads.size()].thread);
            RC_ASSERT(trace.accessTo(cell) != nullptr);
            const ThreadAccess& other = *trace.mainAccess();
            const auto back = findAccesses(*prepared, gridSample, nullptr, {other.cell}).accesses;
            RC_ASSERT(std::ranges::any_of(back, [&](const CellAccess& access) {
                return access.thread == trace.thread && access.kind == other.kind &&
                       access.bits == other.bits;
            }));
        }
    });
}

/// Compares a view of a launch that is too large to run whole with what running it whole gives.
/// Returns the cells of the view that the guesses missed.
int expectGuessesTrue(const Scene& scene, bool withIndex) {
    const PreparedLaunchPtr prepared = debugLaunch(scene);
    SCOPED_TRACE(scene.kernel->id);
    const GridSample gridSample(*prepared);
    EXPECT_GT(gridSample.stepsInGrid(), quickSteps);
    const int last = static_cast<int>(prepared->launch().buffers.size()) - 1;
    AccessMapRequest request{std::vector<Area>(last + 1)};
    const Area area = request.areas.back() = areaBetween({500, 301}, {508, 305}, 1);
    const Folding folding(prepared->matrices()[last].shape);
    std::vector<MatrixCell> cells;
    for (int i = 0; i < 32; ++i)
        cells.push_back({last, ElementIndex{folding.numberAt(area.spotOf(i))}});

    const auto index = withIndex ? check(prepared->launch(), gridSample).index : nullptr;
    const AccessMapPtr guessed = accessMapOf(*prepared, request, index.get());
    EXPECT_EQ(guessed->exact, withIndex);
    if (!withIndex) {
        EXPECT_LE(guessed->blocksRun, 64);
    }
    const auto truth =
        findAccesses(*prepared, gridSample, nullptr, cells, Search::Everywhere).accesses;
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

TEST(AccessMap, GuessesFindTheBlocksBehindAViewOfALargeLaunch) {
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

TEST(AccessMap, TheIndexFindsWhatGuessesMissWhenBlocksAreScrambled) {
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
        const PreparedLaunchPtr prepared = debugLaunch({findKernel(id), {}, {}, Dim3{5}});
        for (const std::uint64_t seed : {0, 7}) {
            for (const StepSize stride :
                 {StepSize::Access, StepSize::Warp, StepSize::Barrier, StepSize::Block}) {
                SCOPED_TRACE(id + (" seed " + std::to_string(seed)) + " stride " +
                             std::to_string(int(stride)));
                Moment moment = momentAt(*prepared, {BlockOrder(5, seed)}, 0);
                std::vector<std::pair<std::int64_t, int>> trail;
                std::set<std::int64_t> blocks{moment.recording->block.x};
                for (; !moment.atEnd(); blocks.insert(moment.recording->block.x)) {
                    trail.emplace_back(moment.turn, moment.event);
                    moment = stepped(*prepared, moment, stride, true);
                }
                EXPECT_EQ(blocks.size(), 5U);
                for (; !trail.empty(); trail.pop_back()) {
                    moment = stepped(*prepared, moment, stride, false);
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
