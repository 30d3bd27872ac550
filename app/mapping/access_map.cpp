#include "app/mapping/access_map.h"

#include <chrono>
#include <limits>
#include <mutex>
#include <numeric>

#include "app/costs/request_cost.h"
#include "app/execution/cell_runs.h"
#include "app/execution/grid_runner.h"
#include "app/execution/sparse_bits.h"
#include "app/ptx/slice.h"

namespace gridlens {
namespace {

using Clock = std::chrono::steady_clock;
constexpr auto publishEvery = std::chrono::milliseconds(80);
constexpr std::size_t mostIdleBlocks = 8192;
/// Counts are worth a wait of a few seconds, while the picture fills in.
constexpr std::int64_t countedSteps = 50 * quickSteps;

/// A quick test for the cells that an area may hold. In a close view, most of what a block touches
/// is out of sight.
class VisibleCells {
public:
    VisibleCells(const Folding& folding, const Area& area) {
        if (area.columns == 0 || area.rows == 0) return;
        end_ = std::numeric_limits<std::int64_t>::max();
        if (folding.slicesAcross() > 1) return;
        const Spot last = area.spotOf(area.columns * area.rows - 1);
        width_ = static_cast<std::uint32_t>(folding.columns());
        first_ = area.corner.row * width_;
        end_ = (last.row + 1) * width_;
        left_ = area.corner.column;
        right_ = last.column;
    }

    bool mayHold(std::int64_t first, std::int64_t count) const {
        if (first >= end_ || first + count <= first_) return false;
        const std::int64_t x = static_cast<std::uint32_t>(first) % width_;
        return x + count > (x > right_ ? width_ + left_ : left_);
    }

private:
    std::int64_t first_ = 0;
    std::int64_t end_ = 0;
    std::uint32_t width_ = 1;
    std::int64_t left_ = 0;
    std::int64_t right_ = 0;
};

struct Canvas {
    std::vector<VisibleCells> sights;
    std::vector<Folding> foldings;
    std::vector<Area> areas;
    std::vector<std::int64_t> wantedBlocks;  ///< Ascending.
    std::mutex painting;
    AccessMap accessMap;
};

/// Gathers one worker's records, and adds them to the canvas a batch at a time.
class Mapper : public sim::Observer {
public:
    Mapper(const PreparedLaunch& prepared, Canvas& canvas, bool sketches)
        : prepared_(prepared), canvas_(canvas), sketches_(sketches) {}

    void onBlockStart(BlockIndex block) override {
        first_ = prepared_.threadNumber(block, 0);
        block_ = static_cast<std::uint32_t>(prepared_.blockNumberOf(first_));
        request_ = 0;
        active_.fill(0);
    }

    void onPrint(int thread, int /*line*/, std::string_view /*text*/) override {
        active_[thread / warpSize] |= 1U << thread % warpSize;
    }

    void onAccess(const sim::Access& access) override {
        const int matrix = prepared_.matrixOf(access.region);
        if (matrix < 0) return;
        ++request_;
        active_[access.warp] |= access.attempted();
        if (access.region->kind == sim::RegionKind::Shared) return;
        efficiency_.reset();
        const VisibleCells& sight = canvas_.sights[matrix];
        forEachCellRun(access, prepared_.matrices()[matrix],
                       [&](std::int64_t first, std::int64_t count, int lane) {
                           if (sight.mayHold(first, count))
                               mapRun(access, matrix, {first, count}, lane);
                       });
    }

    void onBlockEnd() override {
        flush();
        if (sketches_) return;
        AccessMap::IdleLanes idle{};
        bool any = false;
        const std::int64_t threads = prepared_.launch().block.count();
        for (std::int64_t first = 0; first < threads; first += warpSize) {
            const sim::Mask launched =
                sim::allLanes >> std::max<std::int64_t>(0, first + warpSize - threads);
            any = (idle[first / warpSize] = launched & ~active_[first / warpSize]) != 0 || any;
        }
        if (!any) return;
        const std::int64_t block = prepared_.blockNumberOf(first_);
        const std::scoped_lock lock(canvas_.painting);
        if (canvas_.accessMap.idle.size() < mostIdleBlocks ||
            std::ranges::binary_search(canvas_.wantedBlocks, block)) {
            canvas_.accessMap.idle[block] = idle;
        }
    }

    static void absorb(Mapper&& other) { other.flush(); }

    void flush() {
        const std::scoped_lock lock(canvas_.painting);
        for (const auto& [target, record] : pending_) target->merge(record);
        for (const auto& [target, reads] : pendingReads_) *target += reads;
        pending_.clear();
        pendingReads_.clear();
    }

private:
    /// A run may wrap into the next row, so it is taken a row at a time.
    [[gnu::noinline]] void mapRun(const sim::Access& access, int matrix,
                                  std::pair<std::int64_t, std::int64_t> run, int lane) {
        const Folding& folding = canvas_.foldings[matrix];
        const Area& area = canvas_.areas[matrix];
        const int shift = area.shift();
        for (auto [first, left] = run; left > 0;) {
            const Spot spot = folding.spotOf(first);
            const std::int64_t x = spot.column < folding.sliceColumns()
                                       ? spot.column
                                       : spot.column % folding.sliceColumns();
            const std::int64_t length = std::min(left, folding.sliceColumns() - x);
            const std::int64_t down = spot.row - area.corner.row;
            if (down >= 0 && (down & (area.stride - 1)) == 0 && down >> shift < area.rows) {
                const std::int64_t along = spot.column - area.corner.column;
                const std::int64_t end =
                    std::min(area.columns, (along + length + area.stride - 1) >> shift);
                for (auto column = std::max<std::int64_t>(0, (along + area.stride - 1) >> shift);
                     column < end; ++column) {
                    note(access, matrix, lane, first + (column << shift) - along,
                         (down >> shift) * area.columns + column);
                }
            }
            first += length;
            left -= length;
        }
        if (pending_.size() > 4096) flush();
    }

    void note(const sim::Access& access, int matrix, int firstLane, std::int64_t cell,
              std::int64_t sample) {
        const int cellBytes = prepared_.matrices()[matrix].type.bytes;
        const auto into = static_cast<int>(
            std::max<std::int64_t>(0, cell * cellBytes - access.offsets[firstLane]));
        const int lane =
            firstLane + (into >> std::countr_zero(static_cast<unsigned>(access.bytes)));
        if (!efficiency_) efficiency_ = static_cast<std::uint8_t>(efficiencyOf(access) * 100);
        // The lanes after this one that repeat its address. The last of them writes last.
        const int repeats = std::countr_one(std::uint64_t{access.repeats} >> (lane + 1));
        const int within = into - (lane - firstLane) * access.bytes;
        Raster& raster = canvas_.accessMap.rasters[matrix];
        pending_.push_back(
            {&raster.records[sample],
             {static_cast<ThreadNumber>(static_cast<std::uint32_t>(first_) +
                                        access.warp * warpSize + lane),
              request_ - 1, access.bits(lane + repeats, within, std::min(cellBytes, access.bytes)),
              access.kind, repeats > 0, *efficiency_, sketches_, block_}});
        if (!raster.reads.empty() && access.kind != sim::AccessKind::Write)
            pendingReads_.emplace_back(&raster.reads[sample], 1 + repeats);
    }

    const PreparedLaunch& prepared_;
    Canvas& canvas_;
    bool sketches_;
    ThreadNumber first_{};
    std::uint32_t block_ = 0;
    std::uint32_t request_ = 0;
    std::optional<std::uint8_t> efficiency_;
    std::array<sim::Mask, warpSize> active_{};
    std::vector<std::pair<CellRecord*, CellRecord>> pending_;
    std::vector<std::pair<std::uint32_t*, int>> pendingReads_;
};

class AccessMapper {
public:
    AccessMapper(const PreparedLaunch& prepared, const AccessMapRequest& request,
                 const std::function<void(AccessMapPtr)>& publish, const Progress& progress)
        : prepared_(prepared),
          publish_(publish),
          stop_(progress.stop),
          ran_(prepared.launch().grid.count()),
          sketched_(ran_.size()) {
        canvas_.areas = request.areas;
        canvas_.wantedBlocks = request.blocks;
        std::ranges::sort(canvas_.wantedBlocks);
        for (std::size_t i = 0; i < request.areas.size(); ++i) {
            const Area& area = request.areas[i];
            canvas_.sights.emplace_back(canvas_.foldings.emplace_back(prepared.matrices()[i].shape),
                                        area);
            canvas_.accessMap.rasters.push_back(
                {area, std::vector<CellRecord>(area.columns * area.rows)});
            if (request.count == MapCount::Reads)
                canvas_.accessMap.rasters.back().reads.resize(area.columns * area.rows);
        }
        canvas_.accessMap.count = request.count;
        if (request.count == MapCount::Divergence) divergence_.emplace(prepared);
    }

    /// Runs the blocks that have not run yet. A halt ends the mapping, as it would a launch.
    void run(const std::vector<std::int64_t>& blocks, const PreparedLaunch* sketch = nullptr) {
        SparseBits& ran = sketch != nullptr ? sketched_ : ran_;
        std::vector<std::int64_t> fresh;
        for (const auto block : blocks) {
            if (!ran.test(block)) fresh.push_back(block);
            ran.set(block, 1);
        }
        if (fresh.empty() || halted_) return;
        canvas_.accessMap.sketched = canvas_.accessMap.sketched || sketch != nullptr;
        Mapper mapper(prepared_, canvas_, sketch != nullptr);
        const GridPlan plan{.count = std::ssize(fresh),
                            .blockAt = [&fresh](std::int64_t at) { return fresh[at]; },
                            .canRepeat = false};
        std::optional<DivergenceCounter> divergence = divergence_;
        halted_ = runGrid(sketch != nullptr ? *sketch : prepared_,
                          {&mapper, divergence ? &*divergence : nullptr}, plan,
                          {stop_, [this](double) { publishIfDue(); }})
                      .has_value();
        mapper.flush();
        if (divergence) canvas_.accessMap.divergence.add(divergence->counts());
        if (sketch == nullptr) canvas_.accessMap.blocksRun += std::ssize(fresh);
    }

    std::vector<std::int64_t> untouchedCells(int buffer) const {
        return cellsInView(buffer, false);
    }

    /// Whether the view has most of the matrix, and several untouched cells for each block. Right
    /// guesses would then have run most blocks anyway.
    bool isWorthEveryBlock(int buffer) const {
        const Area& area = canvas_.areas[buffer];
        const std::int64_t covered = area.columns * area.rows * area.stride * area.stride;
        return 2 * covered >= prepared_.matrices()[buffer].shape.count() &&
               std::ssize(untouchedCells(buffer)) >= 4 * ran_.size();
    }

    void runAll(const PreparedLaunch* sketch = nullptr) {
        std::vector<std::int64_t> all(ran_.size());
        std::iota(all.begin(), all.end(), 0);
        run(all, sketch);
    }

    /// Runs every block that may touch a cell in view, unless that would take very long.
    void countInView(const GridSample& gridSample, const TouchIndex& index) {
        std::vector<std::int64_t> blocks;
        for (int buffer = 0; buffer < std::ssize(canvas_.areas); ++buffer) {
            const auto near = index.blocksNear(buffer, cellsInView(buffer, true));
            blocks.insert(blocks.end(), near.begin(), near.end());
        }
        if (std::ssize(blocks) > countedSteps / gridSample.stepsPerBlock()) return;
        run(blocks);
        canvas_.accessMap.countedAll = !halted_;
    }

    std::vector<std::int64_t> cellsInView(int buffer, bool touchedToo) const {
        const Raster& raster = canvas_.accessMap.rasters[buffer];
        std::vector<std::int64_t> cells;
        for (std::int64_t sample = 0; sample < std::ssize(raster.records); ++sample) {
            if (raster.records[sample].touched() && !touchedToo) continue;
            const auto cell = canvas_.foldings[buffer].numberAt(raster.area.spotOf(sample));
            if (cell >= 0) cells.push_back(cell);
        }
        return cells;
    }

    void finish(bool exact) {
        canvas_.accessMap.finished = true;
        if (!halted_ && canvas_.accessMap.blocksRun == ran_.size())
            canvas_.accessMap.countedAll = true;
        canvas_.accessMap.exact = !halted_ && (exact || canvas_.accessMap.blocksRun == ran_.size());
        publish_(std::make_shared<AccessMap>(std::move(canvas_.accessMap)));
    }

private:
    void publishIfDue() {
        const std::scoped_lock lock(canvas_.painting);
        if (Clock::now() - published_ < publishEvery) return;
        publish_(std::make_shared<AccessMap>(canvas_.accessMap));
        published_ = Clock::now();
    }

    const PreparedLaunch& prepared_;
    const std::function<void(AccessMapPtr)>& publish_;
    std::stop_token stop_;
    Canvas canvas_;
    SparseBits ran_;
    SparseBits sketched_;
    std::optional<DivergenceCounter> divergence_;  ///< One that has seen nothing, to copy.
    Clock::time_point published_ = Clock::now();
    bool halted_ = false;
};

/// The kernel reduced to the code that computes its store addresses, if that is much faster.
std::unique_ptr<PreparedLaunch> sketchOf(const PreparedLaunch& prepared,
                                         const GridSample& gridSample, const Progress& progress) {
    constexpr std::int64_t slowBlock = 50'000;
    if (gridSample.stepsPerBlock() < slowBlock || gridSample.endlessLoop()) return nullptr;
    const sim::Program& whole = prepared.program();
    auto sliced = ptx::onlyWhereItStores(*whole.functions.front().source);
    if (!sliced) return nullptr;
    const auto module = std::make_shared<ptx::Module>(
        ptx::Module{.isDebug = true, .functions = {*sliced}, .variables = whole.module->variables});
    auto sketch = std::make_unique<PreparedLaunch>(
        prepared.launch(), std::make_shared<Code>(prepared.launch().kernel(), module));
    return 8 * sketch->replay({}, {}, progress) < gridSample.stepsPerBlock() ? std::move(sketch)
                                                                             : nullptr;
}

}  // namespace

bool AccessMap::isIdle(std::int64_t block, int thread) const {
    const auto found = idle.find(block);
    return found != idle.end() &&
           sim::hasLane(found->second.at(thread / warpSize), thread % warpSize);
}

void mapAccesses(const PreparedLaunch& prepared, const GridSample& gridSample,
                 const TouchIndex* index, const AccessMapRequest& request,
                 const std::function<void(AccessMapPtr)>& publish, const Progress& progress) {
    AccessMapper mapper(prepared, request, publish, progress);
    if (gridSample.stepsInGrid() <=
        (request.count == MapCount::Nothing ? quickSteps : countedSteps / 10)) {
        mapper.runAll();
        return mapper.finish(true);
    }
    // Outputs first: their blocks usually fill the inputs too.
    std::vector<int> buffers(request.areas.size());
    std::iota(buffers.begin(), buffers.end(), 0);
    std::ranges::stable_partition(
        buffers, [&prepared](int buffer) { return prepared.matrices()[buffer].isOutput; });
    const auto runGuessed = [&](int buffer, int kind, const PreparedLaunch* sketch) {
        std::vector<std::int64_t> blocks = mapper.untouchedCells(buffer);
        for (auto& entry : blocks) entry = gridSample.guess(buffer, ElementIndex{entry}, kind);
        mapper.run(blocks, sketch);
    };
    const auto sketch = request.showsValues ? nullptr : sketchOf(prepared, gridSample, progress);
    for (int kind = 0; kind < GridSample::guessKinds; ++kind) {
        for (const int buffer : buffers) {
            if (sketch && prepared.matrices()[buffer].isOutput)
                runGuessed(buffer, kind, sketch.get());
            runGuessed(buffer, kind, nullptr);
        }
    }
    mapper.run(request.blocks);
    for (const int buffer : buffers) {
        if (index != nullptr) {
            mapper.run(index->blocksNear(buffer, mapper.untouchedCells(buffer)));
        } else if (prepared.matrices()[buffer].isOutput && mapper.isWorthEveryBlock(buffer)) {
            mapper.runAll(sketch.get());  // The blocks take their tiles in an order of their own.
        }
    }
    if (request.count == MapCount::Reads && index != nullptr)
        mapper.countInView(gridSample, *index);
    mapper.finish(index != nullptr);
}

AccessMapRequest wholeView(const PreparedLaunch& prepared) {
    AccessMapRequest request;
    for (const Buffer& buffer : prepared.launch().buffers) {
        const Folding folding(buffer.shape);
        request.areas.push_back(areaBetween({}, {folding.columns(), folding.rows()}, 1));
    }
    return request;
}

}  // namespace gridlens
