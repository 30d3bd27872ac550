#include "app/sim/warp.h"

#include <algorithm>
#include <utility>

#include "app/sim/block_runner.h"

namespace gridlens::sim {
namespace {

/// Local memory up to this size is cleared for each thread. Larger memory gets fresh pages.
constexpr std::int64_t mostBytesToClear = 64 << 10;

}  // namespace

Warp::Warp(BlockRunner& block)
    : block_(block),
      ops_(block.ops().data()),
      registers_(block.tracing() ? block.program().slots : block.program().fast->slots,
                 Register{.wide = {}}),
      localBytes_(block.program().localBytes),
      local_(localBytes_ * warpSize),
      frame_{this, registers_.data(), ops_, block.windows().data(), reportRows} {
    frame_.blockIndex = &block.index();
    registers_[allTrueSlot].narrow.fill(allLanes);
    for (const auto& [slot, bits, wide] :
         block.tracing() ? block.program().constants : block.program().fast->constants) {
        if (wide) {
            registers_[slot].wide.fill(bits);
        } else {
            registers_[slot].narrow.fill(static_cast<std::uint32_t>(bits));
        }
    }
}

void Warp::start(int index, Mask lanes) {
    const int before = std::exchange(index_, index);
    if (before < 0 ? !block_.tracing() : before != index && block_.setsUpEachWarp()) {
        for (const Op& op : block_.program().fast->setup) op.run(*this, op, allLanes);
    }
    live_ = lanes;
    callLine_ = 0;
    frame_.threadIndices = &block_.threadIndices(index, 0);
    paths_.resize(1);
    paths_.front() = {.lanes = lanes};
    joins_.clear();
    if (localBytes_ > 0) clearLocal();
}

/// A frame of the call stack is cleared when it is entered.
void Warp::clearLocal() {
    const std::int64_t first = block_.program().stack.bytes;
    if (localBytes_ - first > mostBytesToClear) {
        local_ = HostMemory(localBytes_ * warpSize);
    } else if (localBytes_ > first) {
        for (int lane = 0; lane < warpSize; ++lane)
            std::memset(local(lane) + first, 0, localBytes_ - first);
    }
}

inline int Warp::runNative(NativeCode code, const Path& path, int stopAt) {
    const int next = code(frame_, path.op, path.lanes, stopAt);
    if (frame_.earlierSteps != 0)
        block_.spend(std::exchange(frame_.earlierSteps, 0), lineOf(ops_[next]));
    return next;
}

inline bool Warp::runTogether(NativeCode code) {
    if (paths_.size() != 1) return false;
    Path& path = paths_.front();
    if (path.lanes != live_ || path.join >= 0 || path.calls != 0 || path.wait != Wait::Nothing)
        return false;
    path.op = runNative(code, path, -1);
    const Op& op = ops_[path.op];
    const bool stops =
        op.guard == allTrueSlot && (op.flow == Flow::Exit || op.flow == Flow::Barrier);
    if (!stops) return false;
    if (op.flow == Flow::Exit) live_ = 0;
    path.wait = Wait::Barrier;
    path.line = lineOf(op);
    block_.spend(frame_.steps + 1, path.line);
    return true;
}

Warp::State Warp::run() {
    frame_.steps = frame_.polls = frame_.earlierSteps = 0;
    const NativeCode code = block_.nativeCode();
    if (code == nullptr || !runTogether(code)) return runPaths();
    return live_ == 0 ? State::Done : State::AtBarrier;
}

[[gnu::noinline]] Warp::State Warp::runPaths() {
    while (live_ != 0) {
        const auto ready =
            std::ranges::find(paths_.rbegin(), paths_.rend(), Wait::Nothing, &Path::wait);
        if (ready == paths_.rend()) {
            if (paths_.size() == 1 && paths_[0].wait == Wait::Barrier && paths_[0].lanes == live_)
                return State::AtBarrier;
            if (syncWaitingLanes(false) || releaseAnyJoin() || syncWaitingLanes(true)) continue;
            return State::AtBarrier;
        }
        Path path = *ready;
        paths_.erase(std::next(ready).base());
        if (path.line != 0) callLine_ = std::exchange(path.line, 0);
        if (block_.tracing() ? follow<true>(path) : follow<false>(path)) continue;
        releaseAnyJoin();
        return State::Running;
    }
    return State::Done;
}

template <bool Tracing>
bool Warp::follow(Path path) {
    std::int64_t steps = std::exchange(frame_.steps, 0);
    std::int64_t polling = std::exchange(frame_.polls, 0);
    const NativeCode native = block_.nativeCode();
    int stopAt = meetingOf(path);
    while (path.op != stopAt) {
        if (native != nullptr) {
            frame_.steps = steps;
            frame_.polls = polling;
            path.op = runNative(native, path, stopAt);
            steps = std::exchange(frame_.steps, 0);
            polling = std::exchange(frame_.polls, 0);
            if (path.op == stopAt) break;
        } else if (const Op* next = ops_ + path.op; !Tracing && next->fastStep != 0) {
            for (const Mask all = path.lanes; next->fastStep != 0; next += next->fastStep)
                next->run(*this, *next, all);
            steps += next - ops_ - path.op;
            path.op = static_cast<int>(next - ops_);
            if (path.op == stopAt) break;
        }
        const Op& op = ops_[path.op];
        const Mask lanes = path.lanes & (registers_[op.guard].narrow[0] ^ op.guardFlip);
        if constexpr (Tracing) block_.reportStep(*this, path.op, path.lanes);
        ++steps;
        ++path.op;
        if (lanes == 0) continue;
        if (op.flow == Flow::Next) [[likely]] {
            op.run(*this, op, lanes);
            continue;
        }
        if (op.flow == Flow::Branch && op.target == path.op) continue;  // Debug code has many.
        switch (op.flow) {
            case Flow::Next:
            case Flow::Poll:
                op.run(*this, op, lanes);
                polling += pollWeight;
                continue;
            case Flow::Call:
                if (op.line != 0) callLine_ = op.line;
                forEachLane(lanes, [&](int lane) { registers_[op.out[0]].narrow[lane] = path.op; });
                path.op = op.target;
                ++path.calls;
                stopAt = -1;
                continue;
            case Flow::Return:
                path.op = static_cast<int>(registers_[op.in[0]].narrow[std::countr_zero(lanes)]);
                --path.calls;
                stopAt = meetingOf(path);
                continue;
            case Flow::Branch:
                if (lanes == path.lanes) {
                    path.op = op.target;
                } else {
                    split(path, op, lanes);
                    stopAt = meetingOf(path);
                }
                if (steps + polling < turnLength) continue;
                paths_.insert(paths_.begin(), path);
                block_.spend(steps, lineOf(op));
                return false;
            case Flow::Exit: exit(path, lanes); break;
            case Flow::WarpSync:
                if (syncAtOnce(op, lanes)) continue;
                [[fallthrough]];
            case Flow::Barrier:
                paths_.push_back({path.op - 1, lanes, path.join, path.calls,
                                  op.flow == Flow::Barrier ? Wait::Barrier : Wait::Lanes,
                                  lineOf(op)});
                break;
        }
        path.lanes &= ~lanes;
        if (path.lanes != 0) continue;
        block_.spend(steps, lineOf(op));
        return true;
    }
    arrive(path);
    block_.spend(steps, lineOf(ops_[path.op]));
    return true;
}

void Warp::split(Path& path, const Op& op, Mask taken) {
    if (meetingOf(path) != op.reconverge) {
        // A join with no expected and no waiting lanes is unused, so it can be taken again.
        auto unused = std::ranges::find_if(
            joins_, [](const Join& join) { return (join.expected | join.arrived) == 0; });
        if (unused == joins_.end()) unused = joins_.emplace(joins_.end());
        *unused = {op.reconverge, path.lanes, 0, path.join, path.calls};
        path.join = static_cast<int>(unused - joins_.begin());
    }
    // The side that comes first in the code runs first.
    Path other{op.target, taken, path.join, path.calls};
    path.lanes &= ~taken;
    if (other.op < path.op) std::swap(other, path);
    if (other.op == op.reconverge) {
        arrive(other);
    } else {
        paths_.push_back(other);
    }
}

void Warp::exit(const Path& path, Mask lanes) {
    live_ &= ~lanes;
    for (int join = path.join; join >= 0; join = joins_[join].parent) {
        joins_[join].expected &= ~lanes;
        if (joins_[join].expected == 0) release(join);
    }
}

void Warp::arrive(const Path& path) {
    Join& join = joins_[path.join];
    join.expected &= ~path.lanes;
    join.arrived |= path.lanes;
    if (join.expected == 0) release(path.join);
}

void Warp::release(int join) {
    Join& meeting = joins_[join];
    if (meeting.arrived != 0)
        paths_.push_back({meeting.op, meeting.arrived, meeting.parent, meeting.calls});
    meeting.arrived = 0;
}

bool Warp::releaseAnyJoin() {
    for (int join = static_cast<int>(joins_.size()) - 1; join >= 0; --join) {
        if (joins_[join].arrived == 0) continue;
        release(join);
        return true;
    }
    return false;
}

void Warp::addArrivals(std::vector<Arrival>& arrivals) const {
    for (const Path& path : paths_) arrivals.push_back({index_, path.lanes, path.op, path.line});
}

void Warp::leaveBarrier() {
    for (Path& path : paths_) {
        const Op& op = ops_[path.op];
        if (op.run != nullptr) op.run(*this, op, path.lanes);
        ++path.op;
        path.wait = Wait::Nothing;
        path.line = 0;
    }
}

}  // namespace gridlens::sim
