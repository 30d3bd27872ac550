#pragma once

#include "app/execution/prepared_launch.h"
#include "app/execution/sparse_bits.h"

namespace gridlens {

/// A few bits for each cell of each buffer, from the blocks that it saw.
class Coverage : public sim::Observer {
public:
    struct Bits {
        SparseBits written;
        SparseBits writtenTwice;
        SparseBits read;   ///< Kept only for outputs: a read cannot race if nothing writes.
        SparseBits added;  ///< For the order of blocks: by atomics that can come in any order.
        int writeLine = 0;
        bool stored = false;  ///< By a plain store, and not only by atomics.
        bool loaded = false;  ///< By a plain load.
    };

    /// For the order of blocks, only what `absorb` returns is of use.
    enum class Purpose : std::uint8_t { Checks, OrderOfBlocks };

    explicit Coverage(const PreparedLaunch& prepared, Purpose purpose = Purpose::Checks);

    void onAccess(const sim::Access& access) override;
    bool wantsBarriers() const override { return false; }
    sim::Detail detailWanted(const sim::Region& region, sim::AccessKind kind) const override;
    bool onBytes(const sim::Region& region, sim::AccessKind kind, std::int64_t first,
                 std::int64_t end) override;

    const Bits& of(int buffer) const { return buffers_[buffer]; }

    /// A `__device__` variable is written, and atomics are not all that use the variables.
    bool mayRaceOnVariables() const { return wroteVariable_ && usedVariablePlainly_; }

    /// Adds another CPU thread's blocks. Returns whether one thread wrote a cell that the other
    /// used, so that the result may depend on which ran first.
    bool absorb(Coverage&& other);

private:
    const PreparedLaunch* prepared_;
    Purpose purpose_;
    std::vector<Bits> buffers_;
    bool wroteUnwatched_ = false;  ///< To memory whose reads are not kept.
    bool wroteVariable_ = false;
    bool usedVariablePlainly_ = false;
};

}  // namespace gridlens
