#include "app/checks/undefined_values.h"

#include <set>

#include "app/checks/label_flow.h"
#include "app/ptx/calls.h"
#include "app/sim/shuffle.h"

namespace gridlens {
namespace {

constexpr std::int64_t mostBlocksToFollow = 16;
constexpr std::int64_t stepsToFollow = 4'000'000;
constexpr std::size_t mostOrigins = 1 << 20;

/// The lanes of a shuffle that read a lane which takes no part in it.
sim::Mask undefinedLanesOf(const sim::WarpSync& sync) {
    if (!sim::isShuffle(sync.op)) return 0;
    sim::Mask undefined = 0;
    sim::forEachLane(sync.lanes, [&](int lane) {
        const sim::Mask partners = sync.masks[lane] & sync.present;
        if (partners == sim::allLanes) return;
        const int from = sim::shuffleSource(sync.warp, sync.op, lane);
        if (from >= 0 && !sim::hasLane(partners, from)) undefined |= sim::Mask{1} << lane;
    });
    return undefined;
}

/// Labels each undefined value with its origin, and reports where one is used.
class UndefinedValueCheck : public LabelFlow {
public:
    explicit UndefinedValueCheck(const PreparedLaunch& prepared)
        : LabelFlow(prepared), cells_(prepared) {}

    void onBlockStart(BlockIndex block) override {
        LabelFlow::onBlockStart(block);
        cells_.clear();
        origins_.clear();
        threads_.assign(prepared().launch().block.count(), {});
    }

    void onStep(const sim::Warp& warp, int op, sim::Mask lanes) override {
        if (!origins_.empty())
            sim::forEachLane(lanes, [&](int lane) { followControl(warp, op, lane); });
        LabelFlow::onStep(warp, op, lanes);
    }

    void onWarpSync(const sim::WarpSync& sync) override {
        LabelFlow::onWarpSync(sync);
        const int warp = sync.warp.index();
        sim::forEachLane(undefinedLanesOf(sync), [&](int lane) {
            using enum UndefinedShuffle::Source;
            const int from = sim::shuffleSource(sync.warp, sync.op, lane);
            const auto source = warp * warpSize + from >= std::ssize(threads_) ? PastBlock
                                : sim::hasLane(sync.masks[lane], from)         ? Exited
                                                                               : OutsideMask;
            setLabel(warp, sync.op.out[0], lane,
                     newLabel({sync.line, threadAt(warp, lane),
                               UndefinedShuffle{source, from, sync.masks[lane]}}));
        });
    }

    void onLocalAccess(const sim::Access& access) override {
        onAccess(access);
        sim::forEachLane(cells_.unsetLanesOf(access), [&](int lane) {
            const Label label =
                newLabel({access.line, threadAt(access.warp, lane),
                          LocalCell{cells_.arrayOf(*access.region), access.offsets[lane]}});
            for (const sim::Slot slot : access.op->out) setLabel(access.warp, slot, lane, label);
        });
    }

    void onAccess(const sim::Access& access) override {
        sim::forEachLane(access.writes() ? access.lanes : 0, [&](int lane) {
            Thread& thread = threads_[access.warp * warpSize + lane];
            const Label label =
                std::max({storedLabel(access, lane), addressLabel(lane), thread.steering});
            if (label == 0) return;
            if (access.region->isGlobal()) report(label, access.line);
            thread.stored = label;
            thread.storeLine = access.line;
        });
        LabelFlow::onAccess(access);
        sim::forEachLane(access.writes() ? 0 : access.lanes, [&](int lane) {
            if (addressLabel(lane) != 0)
                setLabel(access.warp, access.op->out[0], lane, addressLabel(lane));
        });
    }

private:
    struct LocalCell {
        const ptx::LocalArray* array;
        std::int64_t offset;
    };

    struct Origin {
        int line;
        ThreadNumber thread;
        std::variant<UndefinedShuffle, LocalCell> source;
        bool isReported = false;
    };

    struct Thread {
        Label steering = 0;  ///< An undefined value chose the side of `branch` that it is on.
        int branch = 0;
        Label stored = 0;  ///< The last undefined value that it stored, as printf's arguments are.
        int storeLine = 0;
    };

    Label newLabel(const Origin& origin) {
        if (origins_.size() < mostOrigins) origins_.push_back(origin);
        return static_cast<Label>(origins_.size());
    }

    void followControl(const sim::Warp& warp, int at, int lane) {
        const auto& ops = prepared().program().ops;
        Thread& thread = threads_[warp.index() * warpSize + lane];
        if (thread.steering != 0 && at == ops[thread.branch].reconverge) {
            for (const int side : {thread.branch + 1, ops[thread.branch].target})
                labelResults(warp.index(), lane, side, at, thread.steering);
            thread.steering = 0;
        }
        if (thread.steering == 0 && ops[at].flow == sim::Flow::Branch) {
            thread.steering = labelOf(warp.index(), ops[at].guard, lane);
            thread.branch = at;
        }
        if (thread.stored != 0 && thread.storeLine == ops[at].line && isPrintf(at))
            report(thread.stored, thread.storeLine);
    }

    bool isPrintf(int op) const {
        const ptx::Instruction* instruction = instructionOf(op);
        const ptx::Operand* callee = instruction != nullptr ? ptx::calleeOf(*instruction) : nullptr;
        return callee != nullptr && callee->name == "vprintf";
    }

    /// What one side of a branch computes is undefined whether or not that side ran, as in
    /// `if (other > best) best = other`. A further condition, as after &&, may still rule it out,
    /// so this stops at one and leaves predicates alone.
    void labelResults(int warp, int lane, int at, int end, Label label) {
        const auto& ops = prepared().program().ops;
        while (at != end && ops[at].flow != sim::Flow::Exit && ops[at].flow != sim::Flow::Return) {
            const sim::Op& op = ops[at];
            if (op.flow == sim::Flow::Branch && (op.guard != sim::allTrueSlot || op.target <= at))
                return;
            const ptx::Instruction& instruction = *instructionOf(at);
            if (!instruction.name.ends_with(".pred") && instruction.opcode() != "setp")
                setLabel(warp, op.out[0], lane, label);
            at = op.flow == sim::Flow::Branch ? op.target : at + 1;
        }
    }

    void report(Label label, int useLine) {
        Origin& origin = origins_[label - 1];
        if (std::exchange(origin.isReported, true)) return;
        const auto ofShuffle = [useLine](UndefinedShuffle shuffle) -> FindingDetail {
            shuffle.useLine = useLine;
            return shuffle;
        };
        const auto ofCell = [useLine](const LocalCell& cell) -> FindingDetail {
            return UnsetLocalRead{cell.array->cellAt(cell.offset), cell.array->name, useLine,
                                  cell.array->holdsFragments};
        };
        const auto kind = std::holds_alternative<LocalCell>(origin.source)
                              ? FindingKind::UninitializedRead
                              : FindingKind::BadWarpMask;
        findings()
            .add(kind, origin.line, -1, origin.thread, 1,
                 [&] { return std::visit(Overloaded{ofShuffle, ofCell}, origin.source); })
            .addThread(origin.thread);
    }

    SetLocalCells cells_;
    std::vector<Origin> origins_;  ///< A label is one more than its place here.
    std::vector<Thread> threads_;
};

}  // namespace

void UndefinedValueScout::onBlockStart(BlockIndex block) {
    block_ = prepared_.launch().grid.numberOf(block);
    cells_.clear();
}

void UndefinedValueScout::onWarpSync(const sim::WarpSync& sync) {
    note(sync.line, undefinedLanesOf(sync));
}

void UndefinedValueScout::onLocalAccess(const sim::Access& access) {
    note(access.line, cells_.unsetLanesOf(access));
}

void UndefinedValueScout::note(int line, sim::Mask lanes) {
    if (lanes != 0 && firstBlocks_.size() < mostOrigins)
        firstBlocks_.try_emplace({line, lanes}, block_);
}

void UndefinedValueScout::absorb(const UndefinedValueScout& other) {
    for (const auto& [key, block] : other.firstBlocks_) {
        std::int64_t& first = firstBlocks_.try_emplace(key, block).first->second;
        first = std::min(first, block);
    }
}

FindingSet UndefinedValueScout::follow(std::int64_t stepsPerBlock, const Progress& progress) const {
    std::set<std::int64_t> blocks;
    for (const auto& [key, block] : firstBlocks_) blocks.insert(block);
    // The last block is kept, since the data's ragged end is there.
    const auto most =
        std::clamp<std::int64_t>(stepsToFollow / stepsPerBlock, 2, mostBlocksToFollow);
    while (std::ssize(blocks) > most) blocks.erase(std::prev(blocks.end(), 2));
    UndefinedValueCheck check(prepared_);
    for (const std::int64_t block : blocks)
        prepared_.replay(prepared_.launch().grid.at<BlockIndex>(block), {&check}, progress);
    return check.findings();
}

}  // namespace gridlens
