#include "app/lessons/launch_figures.h"

#include <algorithm>
#include <charconv>

#include "app/analysis/request_cost.h"
#include "app/analysis/workings.h"
#include "app/launch/occupancy.h"

namespace gridlens {
namespace {

std::optional<int> axisNamed(const std::string& name) {
    if (name.size() != 1 || name[0] < 'x' || name[0] > 'z') return std::nullopt;
    return name[0] - 'x';
}

std::optional<Figure> partOf(Dim3 extent, const std::string& part) {
    if (const auto axis = axisNamed(part)) return Figure::of(extent[*axis]);
    if (!part.empty()) return std::nullopt;
    if (extent.axes() == 1) return Figure::of(extent.x);
    std::string text;
    for (const char letter : toText(extent)) text += letter == 'x' ? "×" : std::string(1, letter);
    return Figure::of(text);
}

template <class Tag>
std::optional<Figure> partOf(Position<Tag> at, int axes, const std::string& part) {
    if (const auto axis = axisNamed(part)) return Figure::of(at[*axis]);
    if (!part.empty()) return std::nullopt;
    return axes == 1 ? Figure::of(at.x) : Figure::of(toText(at, axes));
}

}  // namespace

std::pair<std::string, std::string> splitAtDot(const std::string& name) {
    const auto dot = name.find('.');
    return {name.substr(0, dot), dot == std::string::npos ? "" : name.substr(dot + 1)};
}

const Scene& LaunchFigures::scene() {
    if (!scene_) scene_ = realise(saved_, progress_);
    return *scene_;
}

const Launch& LaunchFigures::launch() {
    if (!launch_) launch_ = resolve(scene());
    return *launch_;
}

const Stage& LaunchFigures::stage() {
    if (!stage_) stage_ = std::make_shared<Stage>(launch(), Form::Debug);
    return *stage_;
}

const CheckReport& LaunchFigures::report() {
    if (!report_) report_ = check(launch(), Footprints(stage(), progress_), {}, progress_);
    return *report_;
}

const Census& LaunchFigures::census() {
    if (!census_) census_ = takeCensus(stage(), progress_);
    return *census_;
}

const Story& LaunchFigures::story() {
    if (story_) return *story_;
    if (!thread_) throw Failure(message("lesson.no-thread"));
    const Launch& in = launch();
    if (!in.block.contains(thread_->thread) || !in.grid.contains(thread_->block))
        throw Failure(message("place.no-thread", in.grid, in.block));
    const ThreadNumber number =
        stage().threadNumber(thread_->block, in.block.numberOf(thread_->thread));
    return story_.emplace(follow(stage_, number, progress_));
}

/// A launch that a GPU would refuse still has a block.
Dim3 LaunchFigures::block() {
    return saved_.scene.block ? *saved_.scene.block : launch().block;
}

int LaunchFigures::matrixNamed(const std::string& name) {
    const auto& buffers = launch().buffers;
    const auto found = std::ranges::find(buffers, name, &Buffer::name);
    if (found == buffers.end()) throw Failure(message("lesson.no-matrix", name));
    return static_cast<int>(found - buffers.begin());
}

const StoryAccess& LaunchFigures::accessTo(const std::string& matrix) {
    const int number = matrixNamed(matrix);
    const StoryAccess* best = nullptr;
    for (const StoryAccess& access : story().accesses) {
        if (access.cell.matrix != number || access.refused) continue;
        if (access.kind != sim::AccessKind::Read) return access;
        if (best == nullptr) best = &access;
    }
    if (best == nullptr) throw Failure(message("lesson.untouched", matrix));
    return *best;
}

std::optional<Figure> LaunchFigures::find(const std::string& name) {
    if (auto found = ofShape(name)) return found;
    if (auto found = ofRun(name)) return found;
    const auto [head, rest] = splitAtDot(name);
    if (head == "thread") return ofThread(rest);
    if (head == "found") return ofFindings(rest);
    if (head == "value" || head == "working") return ofVariable(rest, head == "working");
    if (auto found = ofMatrix(head, rest)) return found;
    return ofGpu(head, rest);
}

LaunchFigures::Found LaunchFigures::ofShape(const std::string& name) {
    const auto [head, rest] = splitAtDot(name);
    if (head == "size") return partOf(saved_.scene.size ? *saved_.scene.size : launch().size, rest);
    if (head == "block") return partOf(block(), rest);
    if (head == "grid") return partOf(launch().grid, rest);
    if (name == "cells") return Figure::of(launch().size.count());
    if (name == "blocks") return Figure::of(launch().grid.count());
    if (name == "threads") return Figure::of(launch().threads());
    if (name == "block_threads") return Figure::of(block().count());
    if (name == "block_warps") return Figure::of(divideRoundingUp(block().count(), warpSize));
    if (name == "warp_size") return Figure::of(warpSize);
    if (name == "sector_bytes") return Figure::of(sectorBytes);
    if (name == "block_limit") return Figure::of(maxThreadsPerBlock);
    return std::nullopt;
}

LaunchFigures::Found LaunchFigures::ofRun(const std::string& name) {
    const auto counted = [this] {
        const CheckReport& all = report();
        if (all.blocksChecked < all.blocks && !all.endedEarly())
            throw Failure(message("lesson.sampled"));
        return all.counters.total();
    };
    if (name == "idle") return Figure::of(census().idleThreads);
    if (name == "reads") return Figure::of(census().reads);
    if (name == "writes") return Figure::of(census().writes);
    if (name == "lines") return Figure::of(std::ssize(report().printed));
    if (name == "errors")
        return Figure::of(std::ranges::count(report().findings, true, &Finding::isError));
    if (name == "load_requests") return Figure::of(counted().loads.requests);
    if (name == "load_sectors") return Figure::of(counted().loads.sectors);
    if (name == "store_requests") return Figure::of(counted().stores.requests);
    if (name == "store_sectors") return Figure::of(counted().stores.sectors);
    if (name == "wavefronts") return Figure::of(counted().sharedWavefronts);
    if (name == "ideal_wavefronts") return Figure::of(counted().sharedWavefrontsIdeal);
    if (name == "used_percent") return Figure{100 * counted().usedShare()};
    return std::nullopt;
}

LaunchFigures::Found LaunchFigures::ofFindings(const std::string& kind) {
    std::string id = kind;
    std::ranges::replace(id, '_', '-');
    for (int each = 0; each <= static_cast<int>(FindingKind::WrongResult); ++each) {
        if (nameOf(static_cast<FindingKind>(each)) != id) continue;
        std::int64_t count = 0;
        for (const Finding& finding : report().findings)
            count += nameOf(finding.kind) == id ? finding.count : 0;
        return Figure::of(count);
    }
    return std::nullopt;
}

LaunchFigures::Found LaunchFigures::ofThread(const std::string& name) {
    const ThreadNumber number = story().thread;
    const int within = stage().withinBlock(number);
    const auto accesses = [this](bool reads) {
        return Figure::of(std::ranges::count_if(story().accesses, [&](const StoryAccess& access) {
            return !stage().matrices()[access.cell.matrix].isShared &&
                   (access.kind == sim::AccessKind::Read) == reads;
        }));
    };
    if (name == "number") return Figure::of(static_cast<std::int64_t>(number));
    if (name == "in_block") return Figure::of(within);
    if (name == "block_number") return Figure::of(stage().blockNumberOf(number));
    if (name == "warp") return Figure::of(within / warpSize);
    if (name == "lane") return Figure::of(within % warpSize);
    if (name == "reads" || name == "writes") return accesses(name == "reads");
    const auto [head, rest] = splitAtDot(name);
    if (head == "block") return partOf(stage().blockOf(number), stage().axes(), rest);
    return partOf(stage().threadOf(number), stage().axes(), name);
}

LaunchFigures::Found LaunchFigures::ofMatrix(const std::string& name, const std::string& matrix) {
    const auto [own, part] = splitAtDot(matrix);
    if (name == "cell") {
        const MatrixCell cell = accessTo(own).cell;
        const Matrix& in = stage().matrices()[cell.matrix];
        return partOf(in.cellAt(cell.index), in.shape.axes(), part);
    }
    if (name == "index") return Figure::of(static_cast<std::int64_t>(accessTo(matrix).cell.index));
    if (name == "reads_of") return Figure::of(census().cells.at(accessTo(matrix).cell).reads);
    if (name == "bytes") return Figure::of(launch().buffers[matrixNamed(matrix)].bytes());
    if (name == "cell_bytes") return Figure::of(launch().buffers[matrixNamed(matrix)].type.bytes);
    return std::nullopt;
}

LaunchFigures::Found LaunchFigures::ofVariable(const std::string& name, bool worked) {
    const Story& told = story();
    for (const Working& working : workingsOf(told, static_cast<int>(told.steps.size()) - 1, true)) {
        if (!working.source.starts_with(name + " = ")) continue;
        if (worked) return Figure::of(working.filled);
        const std::string& result = working.result;
        Figure figure;
        const char* end = result.data() + result.size();
        return std::from_chars(result.data(), end, figure.number).ptr == end ? figure
                                                                             : Figure::of(result);
    }
    throw Failure(message("lesson.no-variable", name));
}

LaunchFigures::Found LaunchFigures::ofGpu(const std::string& gpu, const std::string& name) {
    const auto device = std::ranges::find(deviceProfiles(), gpu, &DeviceProfile::id);
    if (device == deviceProfiles().end()) return std::nullopt;
    if (name == "capability")
        return Figure::of(std::to_string(device->major) + "." + std::to_string(device->minor));
    if (name == "arch") return Figure::of(device->architecture());
    if (name == "sms") return Figure::of(device->multiprocessors);
    if (name == "threads_per_sm") return Figure::of(device->threadsPerSm);
    if (name == "threads") return Figure::of(device->threadsHeld());
    if (name != "occupancy" && name != "blocks_per_sm") return std::nullopt;
    const auto occupancy =
        occupancyOf(*device, static_cast<int>(launch().block.count()),
                    resourcesOn(device->architecture(), launch().kernel().resources, 0),
                    launch().scene.sharedBytes);
    if (!occupancy) return std::nullopt;
    return name == "occupancy" ? Figure{100 * occupancy->share()}
                               : Figure::of(occupancy->blocksPerSm);
}

}  // namespace gridlens
