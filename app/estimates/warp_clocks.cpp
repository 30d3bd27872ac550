#include "app/estimates/warp_clocks.h"

namespace gridlens {
namespace {

/// One warp alone issues an instruction about this often.
constexpr float cyclesBetweenInstructions = 2;

}  // namespace

WarpClocks::WarpClocks(const sim::Program& program, const std::vector<OpCost>& costs, int warps)
    : program_(program),
      costs_(costs),
      clocks_(warps, Clock{std::vector<ChainTime>(program.slots)}) {}

ChainTime WarpClocks::Clock::now() const {
    ChainTime time{sinceBranch.cycles + issued * cyclesBetweenInstructions, sinceBranch.misses};
    time.waitFor(lastStart);
    return time;
}

// Between two branches ptxas orders the instructions freely, so each waits only for its operands.
void WarpClocks::step(int warp, int op) {
    using Role = OpCost::Role;
    lastWarp_ = warp;
    lastOp_ = op;
    Clock& clock = clocks_[warp];
    const sim::Op& own = program_.ops[op];
    const OpCost& cost = costs_[op];
    ChainTime time = clock.sinceBranch;
    time.waitFor(clock.ready[own.guard]);
    for (const sim::Slot slot : own.in) time.waitFor(clock.ready[slot]);
    ChainTime& lastStore = clock.lastStore[cost.isShared ? 1 : 0];
    if (cost.role == Role::Load) time.waitFor(lastStore);
    if (cost.role == Role::Store) lastStore.waitFor(time);
    if (cost.counts.issued > 0) clock.lastStart.waitFor(time);
    clock.issued += static_cast<float>(cost.counts.issued);
    time.cycles += cost.latency;
    for (const sim::Slot slot : own.out) clock.ready[slot] = time;
    clock.ready[sim::allTrueSlot] = {};

    if (cost.role != Role::Branch && (cost.role != Role::UnrolledLoop || ++clock.rounds % 4 != 0))
        return;
    clock.sinceBranch = clock.now();
    clock.sinceBranch.cycles += cost.latency;
    clock.issued = 0;
}

void WarpClocks::delay(ChainTime by) {
    for (const sim::Slot slot : program_.ops[lastOp_].out) {
        if (slot == sim::allTrueSlot) continue;
        ChainTime& ready = clocks_[lastWarp_].ready[slot];
        ready = {ready.cycles + by.cycles, ready.misses + by.misses};
    }
}

void WarpClocks::meetAtBarrier() {
    constexpr float cyclesOfBarrier = 24;
    ChainTime time = end();
    time.cycles += cyclesOfBarrier;
    for (Clock& clock : clocks_) {
        clock.sinceBranch = time;
        clock.issued = 0;
    }
}

ChainTime WarpClocks::end() const {
    ChainTime time;
    for (const Clock& clock : clocks_) time.waitFor(clock.now());
    return time;
}

}  // namespace gridlens
