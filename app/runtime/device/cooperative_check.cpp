#include "app/runtime/device/cooperative_check.h"

#include <numeric>

#include "app/checks/race_check.h"
#include "app/checks/unset_variables.h"
#include "app/checks/warp_masks.h"
#include "app/execution/resident_blocks.h"

namespace gridlens::runtime {
namespace {

constexpr std::int64_t mostBytesToCopy = 256 << 20;
/// The race check keeps 40 bytes for each.
constexpr std::int64_t mostWatchedCells = 3 << 20;

/// Counts the calls of grid.sync(), and notes which matrices the launch writes.
class PhaseCounter : public sim::Observer {
public:
    explicit PhaseCounter(std::size_t buffers) : isWritten(buffers) {}

    void onGridBarrier() override { ++gridBarriers; }
    void onAccess(const sim::Access& access) override {
        if (access.writes() && access.lanes != 0 &&
            access.region->kind == sim::RegionKind::Allocation)
            isWritten[access.region->index] = true;
    }

    std::vector<bool> isWritten;
    std::int64_t gridBarriers = 0;
};

/// Shares the cells out, the smallest matrix first. A large one that the sample blocks only read
/// gets none. Returns whether each is watched whole.
std::vector<bool> watchMatrices(RaceCheck& races, const Launch& launch) {
    std::vector<int> order(launch.buffers.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&launch](int buffer) { return launch.buffers[buffer].cells(); });
    std::vector<bool> isWhole(order.size());
    std::int64_t left = mostWatchedCells;
    for (std::size_t i = 0; i < order.size(); ++i) {
        const Buffer& buffer = launch.buffers[order[i]];
        const std::int64_t cells =
            std::min(buffer.cells(), left / static_cast<std::int64_t>(order.size() - i));
        isWhole[order[i]] = cells == buffer.cells();
        if (!isWhole[order[i]] && !buffer.output) continue;
        races.watch(order[i], {0, cells});
        left -= cells;
    }
    return isWhole;
}

}  // namespace

void adviseGridSync(const PreparedLaunch& prepared, Finding& finding) {
    const Race* race = finding.as<Race>();
    if (race == nullptr || !finding.isGlobalRace() || !race->is(Race::Read::OtherBlock)) return;
    const auto [writer, writerBlock] = placeTexts(prepared, race->write.thread);
    const auto [reader, readerBlock] = placeTexts(prepared, race->other.thread);
    finding.detail = message("device.race-lacks-grid-sync", writer, writerBlock, race->cell,
                             race->write.line, reader, readerBlock, race->other.line);
}

std::vector<Finding> checkCooperativeLaunch(Function& function, const Launch& launch,
                                            std::int64_t steps, const Call& call,
                                            LaunchRecord& record, const Progress& progress) {
    const Entry runtime;
    if (launch.bufferBytes() > mostBytesToCopy) {
        runtime->recorder.note(call.place, message("device.too-large-to-check", record.kernel,
                                                   ByteCount{mostBytesToCopy}));
        return {};
    }
    const HostData data = generateData(launch);
    std::vector<std::byte*> memory;
    for (const HostMemory& buffer : data.buffers) memory.push_back(buffer.data());
    const PreparedLaunch prepared(launch, function.debug, memory);
    BoundsCheck bounds(prepared);
    BarrierCheck barriers(prepared);
    MaskCheck masks(prepared);
    RaceCheck races(prepared);
    PhaseCounter counter(launch.buffers.size());
    races.followSignals();
    const std::vector<bool> isWatched = watchMatrices(races, launch);
    std::int64_t stepsLeft = steps;
    const auto halt = runResidentBlocks(prepared, {&bounds, &barriers, &masks, &races, &counter},
                                        {}, progress, &stepsLeft);

    // The real run reports any other halt.
    const bool isCutShort = halt && halt->reason == sim::Halt::Reason::StepLimit;
    CheckHistory& history = function.history;
    history.stepsPerBlock = (steps - stepsLeft) / launch.grid.count() + 1;
    history.stepsSpent += history.stepsPerBlock * launch.grid.count();
    record.blocksChecked = isCutShort && counter.gridBarriers == 0 ? 0 : launch.grid.count();
    if (isCutShort)
        runtime->recorder.note(
            call.place, message("device.checked-in-part", record.kernel, counter.gridBarriers));
    for (std::size_t i = 0; i < isWatched.size(); ++i) {
        if (counter.isWritten[i] && !isWatched[i])
            runtime->recorder.note(call.place, message("device.matrix-checked-in-part",
                                                       record.kernel, launch.buffers[i].name));
    }
    for (const Check* other : std::initializer_list<const Check*>{&barriers, &masks, &races})
        bounds.absorb(*other);
    std::vector<Finding> findings = bounds.findings().list();
    for (Finding& finding : findings) adviseGridSync(prepared, finding);
    std::ranges::copy(findUnsetVariables(*function.debug), std::back_inserter(findings));
    return findings;
}

}  // namespace gridlens::runtime
