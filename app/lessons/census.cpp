#include "app/lessons/census.h"

#include <algorithm>

namespace gridlens {
namespace {

[[noreturn]] void refuseAsTooLarge() {
    throw Failure(message("lesson.too-large", Census::mostThreads, Census::mostAccesses));
}

class CensusTaker : public sim::Observer {
public:
    explicit CensusTaker(const Stage& stage) : stage_(stage), busy_(stage.launch().threads()) {}

    void onBlockStart(BlockIndex block) override { block_ = block; }

    void onAccess(const sim::Access& access) override {
        const int matrix = stage_.matrixOf(access.region);
        if (matrix < 0 || stage_.matrices()[matrix].isShared) return;
        const int cellBytes = stage_.matrices()[matrix].type.bytes;
        sim::forEachLane(access.lanes, [&](int lane) {
            const ThreadNumber thread = stage_.threadNumber(block_, access.warp * warpSize + lane);
            busy_[static_cast<std::size_t>(thread)] = true;
            for (int into = 0; into < access.bytes; into += cellBytes) {
                note({matrix, ElementIndex{(access.offsets[lane] + into) / cellBytes}}, thread,
                     access.kind == sim::AccessKind::Read);
            }
        });
    }

    Census finish() {
        census_.idleThreads = std::count(busy_.begin(), busy_.end(), false);
        return std::move(census_);
    }

private:
    void note(MatrixCell cell, ThreadNumber thread, bool reads) {
        if (++(reads ? census_.reads : census_.writes) > Census::mostAccesses) refuseAsTooLarge();
        Census::Touches& touches = census_.cells[cell];
        ThreadNumber& lowest = reads ? touches.reader : touches.writer;
        lowest = std::min(lowest, thread);
        touches.reads += reads ? 1 : 0;
    }

    const Stage& stage_;
    std::vector<bool> busy_;
    BlockIndex block_;
    Census census_;
};

}  // namespace

Census takeCensus(const Stage& stage, const Progress& progress) {
    if (stage.launch().threads() > Census::mostThreads) refuseAsTooLarge();
    CensusTaker taker(stage);
    const Dim3 grid = stage.launch().grid;
    for (std::int64_t block = 0; block < grid.count(); ++block)
        stage.replay(grid.at<BlockIndex>(block), {&taker}, progress);
    return taker.finish();
}

}  // namespace gridlens
