#include "app/inference/trial.h"

#include <algorithm>

namespace gridlens::inference {
namespace {

constexpr std::int64_t roomyCells = std::int64_t{1} << 30;
constexpr std::int64_t stepsForOneBlock = 1'500'000;
constexpr std::int64_t stepsToStartABlock = 1500;
constexpr std::size_t mostRuns = 20'000;

class ReachObserver : public sim::Observer {
public:
    explicit ReachObserver(const PreparedLaunch& prepared)
        : prepared_(prepared),
          runs_(prepared.launch().buffers.size()),
          sharedWritten_(prepared.program().sharedBytes) {
        reach_.buffers.resize(runs_.size());
    }

    void onPrint(int /*thread*/, int /*line*/, std::string_view /*text*/) override {
        reach_.printed = true;
    }

    void onAccess(const sim::Access& access) override {
        // Noting a request takes as long as several other steps.
        steps +=
            access.region != nullptr && access.region->kind == sim::RegionKind::Allocation ? 20 : 3;
        reach_.misaligned = reach_.misaligned || access.misaligned != 0;
        if (access.region == nullptr) return;
        if (access.region->kind == sim::RegionKind::Shared) noteShared(access);
        if (access.region->kind == sim::RegionKind::Allocation && access.lanes != 0)
            noteCells(access);
    }

    BlockReach finish() {
        for (std::size_t i = 0; i < runs_.size(); ++i) {
            BufferReach& buffer = reach_.buffers[i];
            std::ranges::sort(runs_[i]);
            for (std::int64_t covered = -1; const auto& [begin, end] : runs_[i]) {
                if (begin > covered) buffer.runStarts.push_back(begin);
                buffer.distinct += std::max<std::int64_t>(0, end - std::max(begin, covered));
                covered = std::max(covered, end);
            }
            if (runs_[i].size() == mostRuns) buffer.distinct = -1;
        }
        return std::move(reach_);
    }

    std::int64_t steps = 0;
    bool watchesShared = false;

private:
    void noteShared(const sim::Access& access) {
        if (access.region->storageOffset < prepared_.program().sharedBytes) {
            reach_.overrunsSharedArray = reach_.overrunsSharedArray || access.outside != 0;
            sim::forEachLane(watchesShared ? access.lanes : 0, [&](int lane) {
                const auto first =
                    sharedWritten_.begin() + access.region->storageOffset + access.offsets[lane];
                if (access.writes()) std::fill_n(first, access.bytes, 1);
                reach_.readsUnwrittenShared = reach_.readsUnwrittenShared || *first == 0;
            });
        } else if (access.writes()) {
            sim::forEachLane(access.lanes, [&](int lane) {
                reach_.sharedBytesWritten =
                    std::max(reach_.sharedBytesWritten, access.offsets[lane] + access.bytes);
            });
        }
    }

    void noteCells(const sim::Access& access) {
        BufferReach& buffer = reach_.buffers[access.region->index];
        auto& runs = runs_[access.region->index];
        const int shift = prepared_.matrices()[access.region->index].elementShift();
        if (!buffer.isTouched()) buffer.begin = roomyCells;
        buffer.written = buffer.written || access.writes();
        buffer.read = buffer.read || access.kind != sim::AccessKind::Write;
        access.forEachRun([&](int lane, int count) {
            const std::int64_t begin = access.offsets[lane] >> shift;
            const std::int64_t end =
                ((access.offsets[lane] + std::int64_t{count} * access.bytes - 1) >> shift) + 1;
            buffer.begin = std::min(buffer.begin, begin);
            buffer.end = std::max(buffer.end, end);
            if (runs.size() < mostRuns) runs.emplace_back(begin, end);
        });

        const std::array<std::int64_t, 3> threads{0, 1, prepared_.launch().block.x};
        for (std::size_t i = 0; i < threads.size(); ++i) {
            const auto lane = static_cast<int>(threads[i] % warpSize);
            if (!buffer.firstCells[i] && access.warp == threads[i] / warpSize &&
                sim::hasLane(access.lanes, lane))
                buffer.firstCells[i] = access.offsets[lane] >> shift;
        }
    }

    const PreparedLaunch& prepared_;
    BlockReach reach_;
    std::vector<std::vector<std::pair<std::int64_t, std::int64_t>>> runs_;  ///< By buffer.
    std::vector<std::uint8_t> sharedWritten_;                               ///< By byte.
};

Launch roomyLaunch(const KernelFacts& facts, const std::vector<Parameter>& parameters,
                   const Variables& scalars, Dim3 block, Dim3 grid) {
    Launch launch{
        .scene = {facts.kernel}, .grid = grid, .block = block, .stepBudget = stepsForOneBlock};
    launch.constants = facts.kernel->constants;
    const auto isDynamic = [](const sim::Placed& placed) {
        return placed.kind == sim::RegionKind::Shared && placed.variable->bytes == 0;
    };
    if (std::ranges::any_of(facts.optimised->program.variables, isDynamic))
        launch.sharedBytes =
            std::max<std::int64_t>(0, maxSharedBytesPerBlock - facts.debug->program.sharedBytes);

    for (const Parameter& parameter : parameters) {
        Argument& argument =
            launch.arguments.emplace_back(Argument{parameter.name, parameter.type});
        argument.place = parameter.place.value_or(ArgumentPlace{});
        if (parameter.isPointer()) {
            argument.buffer = static_cast<int>(launch.buffers.size());
            launch.buffers.push_back(
                {parameter.name, parameter.type, {roomyCells}, parameter.fill, parameter.output});
        } else if (const auto found = scalars.find(parameter.name); found != scalars.end()) {
            argument.bits = parameter.type.bitsOf(static_cast<double>(found->second));
        } else {
            argument.bits = parameter.type.parse(parameter.value).value_or(0);
        }
    }
    return launch;
}

}  // namespace

void StepAllowance::requireSome() const {
    progress_.throwIfStopped();
    if (left_ <= 0) throw OutOfSteps();
}

bool BlockReach::reads() const {
    return std::ranges::any_of(
        buffers, [](const BufferReach& buffer) { return buffer.read && !buffer.written; });
}

bool BlockReach::writes() const {
    return printed || std::ranges::any_of(buffers, &BufferReach::written);
}

Trial::Trial(const KernelFacts& facts, const std::vector<Parameter>& parameters,
             const Variables& scalars, Dim3 block, Dim3 grid)
    : prepared_(roomyLaunch(facts, parameters, scalars, block, grid), facts.optimised) {}

BlockReach Trial::run(BlockIndex block, StepAllowance& allowance, bool watchesShared) const {
    allowance.requireSome();
    ReachObserver observer(prepared_);
    observer.watchesShared = watchesShared;
    sim::BlockRunner runner(prepared_.device(), {&observer}, allowance.progress().stop);
    bool halted = false;
    try {
        runner.run(block);
    } catch (const sim::Halt&) {
        halted = true;
    }

    allowance.spend(stepsToStartABlock + runner.steps() + observer.steps);
    BlockReach reach = observer.finish();
    reach.halted = halted;
    return reach;
}

std::vector<Dim3> sharedArrayShapes(const KernelFacts& facts) {
    const PreparedLaunch prepared(roomyLaunch(facts, facts.parameters(), {}, {}, {}), facts.debug);
    std::vector<Dim3> shapes;
    for (const Matrix& matrix : prepared.matrices()) {
        if (matrix.isShared && matrix.sharedOffset < prepared.program().sharedBytes)
            shapes.push_back(matrix.shape);
    }
    return shapes;
}

}  // namespace gridlens::inference
