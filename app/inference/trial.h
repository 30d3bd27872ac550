#pragma once

#include "app/inference/kernel_facts.h"

namespace gridlens::inference {

/// Thrown when a search has used all of its simulator steps. Steps, and not seconds, so that every
/// machine finds the same launch.
struct OutOfSteps {};

class StepAllowance {
public:
    explicit StepAllowance(std::int64_t steps, Progress progress)
        : left_(steps), progress_(std::move(progress)) {}

    void spend(std::int64_t steps) { left_ -= steps; }
    /// Throws OutOfSteps or Cancelled.
    void requireSome() const;
    const Progress& progress() const { return progress_; }

private:
    std::int64_t left_;
    Progress progress_;
};

/// The cells of one buffer that one block touched.
struct BufferReach {
    std::int64_t begin = 0;
    std::int64_t end = 0;
    std::int64_t distinct = 0;  ///< How many different cells. -1 if they were too many to count.
    std::vector<std::int64_t> runStarts;  ///< Where each run of touched cells starts, ascending.
    /// The first cell of thread 0, and of its neighbours along x and along y.
    std::array<std::optional<std::int64_t>, 3> firstCells;
    bool read = false;
    bool written = false;

    bool isTouched() const { return read || written; }
};

struct BlockReach {
    std::vector<BufferReach> buffers;
    std::int64_t sharedBytesWritten = 0;  ///< Of the dynamic shared memory.
    bool printed = false;
    bool misaligned = false;
    bool overrunsSharedArray = false;
    bool readsUnwrittenShared = false;  ///< Of a shared array with a declared size.
    bool halted = false;

    bool reads() const;
    bool writes() const;
};

/// A launch on buffers that are far larger than any access needs, to see how far the accesses go.
class Trial {
public:
    /// `scalars` has the integer parameters' values. `parameters` give the rest.
    Trial(const KernelFacts& facts, const std::vector<Parameter>& parameters,
          const Variables& scalars, Dim3 block, Dim3 grid);

    /// `watchesShared` finds `readsUnwrittenShared`, which is slow.
    BlockReach run(BlockIndex block, StepAllowance& allowance, bool watchesShared = false) const;

private:
    PreparedLaunch prepared_;
};

std::vector<Dim3> sharedArrayShapes(const KernelFacts& facts);

}  // namespace gridlens::inference
