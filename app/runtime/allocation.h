#pragma once

#include "app/runtime/byte_set.h"
#include "app/trace/records.h"

namespace gridlens::runtime {

/// A call that the program made: where, and its step in the timeline if that had room for it.
struct Call {
    SourcePlace place;
    int step = -1;
};

/// Cells that a larger launch would have written. A later launch may yet write them.
struct MissedCells {
    Call launch;
    std::vector<ByteRange> cells;
    Message description;
};

/// Memory that kernels can reach, with what has happened to its bytes.
struct Allocation {
    explicit Allocation(MemoryRegion described)
        : block(std::move(described)),
          defined(block.bytes),
          written(block.bytes),
          used(block.bytes) {}

    MemoryRegion block;
    int number = -1;  ///< In the trace, once it is there.
    /// Device memory is kept away from its address, so that the host faults on a device pointer.
    std::byte* data = nullptr;
    Zeroed<std::byte> storage;
    bool isRegistered = false;  ///< The program's own, by cudaHostRegister.

    ByteSet defined;     ///< By anything.
    ByteSet written;     ///< By kernels.
    ByteSet used;        ///< Copied out, or read by a kernel while it had debts.
    ByteRange inFlight;  ///< What a GPU would still be writing.
    bool wasLaunchedOn = false;
    bool wasReadByKernel = false;
    bool wasFilledByCopy = false;
    bool wasFetched = false;  ///< Something that had been written was copied to the host.
    int cellBytes = 1;
    std::vector<MissedCells> missedCells;
    std::optional<Call> fullWriter;  ///< A launch whose stores follow from its indices alone.
    bool isUpdatedInPlace = false;   ///< By that launch, which read just as much of it as it wrote.
    std::optional<Call> firstFetch;
    std::optional<Call> blankFetch;  ///< A copy to the host of bytes that nothing had written.

    /// Until its contents change.
    std::optional<std::vector<std::uint64_t>> pointersHeld;
    std::optional<std::int64_t> snapshotAt;

    ByteRange whole() const { return {0, block.bytes}; }
    bool hostCanUse() const { return std::bit_cast<std::uint64_t>(data) == block.address; }
    void forgetContents() {
        pointersHeld.reset();
        snapshotAt.reset();
    }
};

}  // namespace gridlens::runtime
