#include "app/inspection/recording.h"

#include "app/costs/request_cost.h"

namespace gridlens {

Recording record(const PreparedLaunch& prepared, BlockIndex block, const Progress& progress) {
    Recording recording;
    Recorder recorder(prepared, recording);
    prepared.replay(block, {&recorder}, progress);
    return recording;
}

Raster sharedRaster(const PreparedLaunch& prepared, const Recording& recording, int matrix,
                    std::size_t events) {
    const Matrix& array = prepared.matrices()[matrix];
    const Folding folding(array.shape);
    Raster raster{areaBetween({}, {folding.columns(), folding.rows()}, 1)};
    raster.records.resize(folding.columns() * folding.rows(), {.efficiency = 100});
    std::uint32_t requests = 0;
    for (const Event& event :
         std::span(recording.events).first(std::min(events, recording.events.size()))) {
        requests += event.kind == Event::Kind::Access ? 1 : 0;
        if (event.matrix != matrix) continue;
        sim::forEachLane(event.lanes, [&](int lane) {
            const auto [first, count] = event.cellsOf(lane, array);
            for (int i = 0; i < count; ++i) {
                const Spot spot = folding.spotOf(first + i);
                CellRecord& cell = raster.records[spot.row * folding.columns() + spot.column];
                cell.efficiency = static_cast<std::uint8_t>(
                    std::min<int>(cell.efficiency, 100 * event.need / event.cost));
                if (event.written.empty() && cell.touched()) continue;
                cell = {prepared.threadNumber(recording.block, event.warp * warpSize + lane),
                        requests - 1,
                        0,
                        event.access,
                        false,
                        cell.efficiency};
                if (event.written.empty()) continue;
                std::memcpy(&cell.bits, &event.written[lane * event.bytes + i * array.type.bytes],
                            std::min(array.type.bytes, event.bytes));
            }
        });
    }
    return raster;
}

Event* Recorder::add(const Event& event) {
    recording_.truncated = recording_.events.size() >= Recording::mostEvents;
    return recording_.truncated ? nullptr : &recording_.events.emplace_back(event);
}

void Recorder::onAccess(const sim::Access& access) {
    const int matrix = prepared_.matrixOf(access.region);
    if (matrix < 0) return;
    Event* event = add({.access = access.kind,
                        .warp = access.warp,
                        .line = access.line,
                        .matrix = matrix,
                        .bytes = access.bytes,
                        .lanes = access.lanes,
                        .refused = access.outside | access.misaligned,
                        .offsets = access.offsets});
    if (event == nullptr) return;
    if (access.writes())
        event->written.assign(access.data.begin(),
                              access.data.begin() + std::ptrdiff_t{warpSize} * access.bytes);
    if (prepared_.matrices()[matrix].isShared) {
        const SharedCost cost = sharedCost(access);
        event->cost = cost.wavefronts;
        event->need = cost.ideal;
    } else {
        const GlobalCost cost = globalCost(access);
        event->cost = cost.sectors;
        event->need = cost.usedBytes;
    }
}

void Recorder::onBarrier(std::span<const sim::Arrival> arrivals) {
    add({.kind = Event::Kind::Barrier, .warp = arrivals.back().warp, .line = arrivals.back().line});
}

void Recorder::onPrint(int thread, int line, std::string_view /*text*/) {
    const Event event{.kind = Event::Kind::Print,
                      .warp = thread / warpSize,
                      .line = line,
                      .lanes = 1U << thread % warpSize};
    // The lanes of one printf arrive one by one, ascending.
    Event* last = recording_.events.empty() ? nullptr : &recording_.events.back();
    if (last != nullptr && last->kind == event.kind && last->warp == event.warp &&
        last->line == line && last->lanes < event.lanes) {
        last->lanes |= event.lanes;
    } else {
        add(event);
    }
}

}  // namespace gridlens
