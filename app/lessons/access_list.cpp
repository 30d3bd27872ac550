#include "app/lessons/access_list.h"

#include <algorithm>

namespace gridlens {
namespace {

[[noreturn]] void refuseAsTooLarge() {
    throw Failure(message("lesson.too-large", AccessList::mostThreads, AccessList::mostAccesses));
}

class AccessLister : public sim::Observer {
public:
    explicit AccessLister(const PreparedLaunch& prepared)
        : prepared_(prepared), busy_(prepared.launch().threads()) {}

    void onBlockStart(BlockIndex block) override { block_ = block; }

    void onAccess(const sim::Access& access) override {
        const int matrix = prepared_.matrixOf(access.region);
        if (matrix < 0 || prepared_.matrices()[matrix].isShared) return;
        const int cellBytes = prepared_.matrices()[matrix].type.bytes;
        sim::forEachLane(access.lanes, [&](int lane) {
            const ThreadNumber thread =
                prepared_.threadNumber(block_, access.warp * warpSize + lane);
            busy_[static_cast<std::size_t>(thread)] = true;
            for (int into = 0; into < access.bytes; into += cellBytes) {
                note({matrix, ElementIndex{(access.offsets[lane] + into) / cellBytes}}, thread,
                     access.kind == sim::AccessKind::Read);
            }
        });
    }

    AccessList finish() {
        accessList_.idleThreads = std::count(busy_.begin(), busy_.end(), false);
        return std::move(accessList_);
    }

private:
    void note(MatrixCell cell, ThreadNumber thread, bool reads) {
        if (++(reads ? accessList_.reads : accessList_.writes) > AccessList::mostAccesses)
            refuseAsTooLarge();
        AccessList::Touches& touches = accessList_.cells[cell];
        ThreadNumber& lowest = reads ? touches.reader : touches.writer;
        lowest = std::min(lowest, thread);
        touches.reads += reads ? 1 : 0;
    }

    const PreparedLaunch& prepared_;
    std::vector<bool> busy_;
    BlockIndex block_;
    AccessList accessList_;
};

}  // namespace

AccessList listAccesses(const PreparedLaunch& prepared, const Progress& progress) {
    if (prepared.launch().threads() > AccessList::mostThreads) refuseAsTooLarge();
    AccessLister lister(prepared);
    const Dim3 grid = prepared.launch().grid;
    for (std::int64_t block = 0; block < grid.count(); ++block)
        prepared.replay(grid.at<BlockIndex>(block), {&lister}, progress);
    return lister.finish();
}

}  // namespace gridlens
