#pragma once

#include "app/sim/fast/direct_access.h"
#include "app/sim/fast/native_frame.h"
#include "app/sim/observer.h"

namespace gridlens::sim {

class BlockRunner;

/// One register's lanes, side by side so that loops over them vectorise. Values of up to 32 bits
/// use `narrow`, and a predicate is a Mask in narrow[0].
union alignas(64) Register {
    std::array<std::uint32_t, warpSize> narrow;
    std::array<std::uint64_t, warpSize> wide;
};

/// 32 threads that run in step under a mask. Lanes that a branch splits run one side after the
/// other and join again, unless a side is blocked or spinning: then the others go on without it.
class Warp {
public:
    enum class State : std::uint8_t { Running, AtBarrier, Done };

    /// The lanes that take part in the Flow::WarpSync op that is running, and the values that they
    /// bring. They may be at several ops, in different branches.
    struct Exchange {
        Mask lanes = 0;
        const Register* values = nullptr;
    };

    explicit Warp(BlockRunner& block);

    void start(int index, Mask lanes);
    /// Runs until every lane is at a barrier or has exited, or until it is another warp's turn.
    State run();
    void addArrivals(std::vector<Arrival>& arrivals) const;
    void leaveBarrier();

    /// A warp that is set aside. In suspension.cpp.
    struct Saved;
    /// Keeps the registers in `slots`, or all of them if that is null.
    void save(Saved& to, const std::vector<Slot>* slots) const;
    void restore(const Saved& from);

    int index() const { return index_; }
    Mask live() const { return live_; }
    const Exchange& exchange() const { return exchange_; }
    BlockRunner& block() const { return block_; }
    /// For an op inside a header's function, the line that called it.
    int lineOf(const Op& op) const { return op.line != 0 ? op.line : callLine_; }

    Register& operator[](Slot slot) { return registers_[slot]; }
    const Register& operator[](Slot slot) const { return registers_[slot]; }
    Window& window(int access) { return frame_.windows[access]; }
    std::byte* local(int lane) { return local_.data() + lane * localBytes_; }
    const std::byte* local(int lane) const { return local_.data() + lane * localBytes_; }

private:
    enum class Wait : std::uint8_t { Nothing, Barrier, Lanes };

    /// Lanes at one place in the code.
    struct Path {
        int op = 0;
        Mask lanes = 0;
        int join = -1;  ///< The next join at which these lanes reconverge.
        int calls = 0;  ///< The call depth of these lanes.
        Wait wait = Wait::Nothing;
        int line = 0;
    };

    /// A point where the lanes that a branch split reconverge.
    struct Join {
        int op = 0;
        Mask expected = 0;
        Mask arrived = 0;
        int parent = -1;
        int calls = 0;  ///< Lanes deeper in a recursion pass the same op without stopping.
    };

    /// A short way for the usual case, in which all lanes go together to a barrier or to their end.
    /// Returns false if `run` must go on with them.
    bool runTogether(NativeCode code);
    /// Returns the op that the path has come to.
    int runNative(NativeCode code, const Path& path, int stopAt);
    State runPaths();
    void clearLocal();
    /// The op at which the path meets others, or -1 if it meets none in its present call.
    int meetingOf(const Path& path) const {
        return path.join < 0 || joins_[path.join].calls != path.calls ? -1 : joins_[path.join].op;
    }
    /// Returns false if the path has been looping so long that others should have a turn.
    template <bool Tracing>
    bool follow(Path path);
    void split(Path& path, const Op& op, Mask taken);
    void exit(const Path& path, Mask lanes);
    void arrive(const Path& path);
    void release(int join);
    bool releaseAnyJoin();

    // In warp_sync.cpp.
    using Masks = std::array<Mask, warpSize>;
    /// Runs the op if its masks name no other lanes than these. Returns whether it did.
    bool syncAtOnce(const Op& op, Mask lanes);
    /// Lets waiting lanes go on whose partners have all come. Returns whether any did.
    bool syncWaitingLanes(bool evenIfIncomplete);
    void syncAcrossPaths(Mask lanes, const Masks& masks);

    BlockRunner& block_;
    const Op* ops_;
    std::vector<Register> registers_;
    std::int64_t localBytes_;
    HostMemory local_;
    NativeFrame frame_;
    std::vector<Path> paths_;  ///< The last one that can run is next.
    std::vector<Join> joins_;
    Exchange exchange_;
    int index_ = -1;
    Mask live_ = 0;
    int callLine_ = 0;
};

struct Warp::Saved {
    int index = 0;
    Mask live = 0;
    int callLine = 0;
    std::vector<Path> paths;
    std::vector<Join> joins;
    std::vector<std::byte> local;
    const std::vector<Slot>* slots = nullptr;
    std::vector<Register> registers;
};

}  // namespace gridlens::sim
