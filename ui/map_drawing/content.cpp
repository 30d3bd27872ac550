#include "ui/map_drawing/content.h"

#include "ui/document/document.h"
#include "ui/document/playback.h"

namespace gridlens {

const CellRecord* MapContent::recordAt(int matrix, Spot spot, std::int64_t stride) const {
    if (prepared().matrices()[matrix].isShared) {
        const CellRecord* record = shared->rasters.at(matrix).near(spot);
        return record != nullptr && record->touched() ? record : nullptr;
    }
    for (const AccessMapPtr& accessMap : accessMaps) {
        const Raster& raster = accessMap->rasters[matrix];
        const bool isSampled = ((spot.column | spot.row) & (raster.area.stride - 1)) == 0;
        const CellRecord* record = isSampled || (stride > 1 && raster.area.stride <= 4 * stride)
                                       ? raster.near(spot)
                                       : nullptr;
        if (record == nullptr || (record->sketched && paintsValues())) continue;
        if (record->touched()) return record;
        if (accessMap->finished) break;
    }
    return nullptr;
}

std::optional<std::uint64_t> MapContent::finalBits(int matrix, std::int64_t index) const {
    if (!finalValues || moment || index < 0 || matrix >= std::ssize(launch().buffers))
        return std::nullopt;
    return bitsAt(launch().buffers[matrix], finalValues->buffers[matrix], index);
}

bool MapContent::showsPicture(int matrix) const {
    if (matrix < 0 || matrix >= std::ssize(launch().buffers)) return false;
    const Buffer& buffer = launch().buffers[matrix];
    return buffer.pictureChannels > 0 && (finalValues || buffer.fill.loaded);
}

QRgb MapContent::pixelAt(int matrix, std::int64_t index) const {
    const Buffer& buffer = launch().buffers[matrix];
    const auto level = [&](std::int64_t cell) {
        return levelOf(buffer.type, finalValues ? bitsAt(buffer, finalValues->buffers[matrix], cell)
                                                : buffer.initialBits(cell));
    };
    const std::int64_t first = index - index % buffer.pictureChannels;
    const int red = level(first);
    return buffer.pictureChannels == 1 ? qRgb(red, red, red)
                                       : qRgb(red, level(first + 1), level(first + 2));
}

bool MapContent::isIdle(ThreadNumber thread) const {
    return std::ranges::any_of(accessMaps, [&](const AccessMapPtr& accessMap) {
        return !accessMap->idle.empty() &&
               accessMap->isIdle(prepared().blockNumberOf(thread), prepared().withinBlock(thread));
    });
}

int MapContent::mainMatrix() const {
    const auto& buffers = launch().buffers;
    const auto output = std::ranges::find_if(buffers, &Buffer::output);
    return buffers.empty()           ? -1
           : output == buffers.end() ? 0
                                     : static_cast<int>(output - buffers.begin());
}

std::span<const Finding> MapContent::findings() const {
    return report ? std::span(report->findings) : std::span<const Finding>();
}

bool MapContent::marks(const Finding& finding, int matrix) const {
    if (finding.matrix != matrix || finding.cells.empty()) return false;
    if (!prepared().matrices()[matrix].isShared || finding.threads.isFull()) return true;
    const auto first = static_cast<std::int64_t>(prepared().threadNumber(shared->block, 0));
    return !finding.threads.within({first, launch().block.count()}).empty();
}

ThreadNumber MapContent::threadLandingOn(int matrix, CellRun cells) const {
    for (const Finding& finding : findings()) {
        const auto found = finding.landings.lower_bound(cells.first);
        if (marks(finding, matrix) && found != finding.landings.end() && found->first < cells.end())
            return found->second;
    }
    return ThreadNumber::None;
}

void MapContent::showSharedArrays() {
    if (!sampled.firstBlock) return shared.reset();
    const ThreadTrace* trace = inspection.trace.get();
    const Recording& recording = moment                          ? *moment->recording
                                 : trace != nullptr              ? trace->recording
                                 : report && report->guiltyBlock ? *report->guiltyBlock
                                                                 : *sampled.firstBlock;
    const std::size_t events = moment ? moment->event + 1 : recording.events.size();
    if (shared && shared->prepared == sampled.prepared && shared->block == recording.block &&
        shared->events == events)
        return;
    SharedArrays arrays{sampled.prepared, recording.block, events};
    for (auto matrix = static_cast<int>(launch().buffers.size());
         matrix < std::ssize(prepared().matrices()); ++matrix) {
        arrays.rasters[matrix] = sharedRaster(prepared(), recording, matrix, events);
    }
    shared = std::make_shared<SharedArrays>(std::move(arrays));
}

void MapContent::follow(const Document& document) {
    const Simulation& simulation = document.simulation();
    sampled = simulation.sampled();
    accessMaps = simulation.accessMaps();
    report = simulation.report();
    finalValues = simulation.finalValues();
    inspection = document.selection().inspection();
    order = document.playback().order();
    moment = document.playback().moment();
    masked = document.answerMask() != AnswerMask::None;
    if (masked) {
        const Focus pointedAt = inspection.byCell ? Focus{.cell = inspection.focus.cell}
                                                  : Focus{inspection.focus.thread};
        inspection = {.focus = pointedAt, .byCell = inspection.byCell};
        accessMaps.clear();
        report.reset();
        finalValues.reset();
        moment.reset();
    }
    showSharedArrays();
}

}  // namespace gridlens
