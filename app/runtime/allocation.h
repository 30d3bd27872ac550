#pragma once

#include "app/runtime/byte_set.h"
#include "app/trace/records.h"

namespace gridlens::runtime {

/// A call that the program made: where, and its step in the timeline if that had room for it.
struct Call {
    SourcePlace place;
    int step = -1;
};

/// Cells that a larger launch would have written, or the end of an input that a launch did not
/// read. A later launch may yet do so.
struct MissedCells {
    Call launch;
    std::vector<ByteRange> cells;
    Message description;
    bool areUnread = false;
    std::int64_t firstStore = -1;  ///< Where the launch began its result.
    /// What `cells` held at the launch, if the host can write them itself.
    std::vector<std::byte> held;
};

/// Memory that kernels can reach, with what has happened to its bytes.
struct Allocation {
    explicit Allocation(MemoryRegion described)
        : region(std::move(described)),
          defined(region.bytes),
          written(region.bytes),
          used(region.bytes) {}

    MemoryRegion region;
    int number = -1;  ///< Its index in the trace. -1 until it is recorded.
    /// Device memory is not stored at its address, so host code that uses a device pointer faults.
    std::byte* data = nullptr;
    Zeroed<std::byte> storage;
    bool isRegistered = false;  ///< The program's own, by cudaHostRegister.

    ByteSet defined;  ///< Written by a kernel, a copy, a memset or the host.
    ByteSet written;  ///< Written by kernels.
    ByteSet used;     ///< Copied out, or read by a kernel while it had missedCells.
    bool wasLaunchedOn = false;
    bool wasReadByKernel = false;
    bool wasFilledByCopy = false;
    bool wasFetched = false;  ///< Something that had been written was copied to the host.
    /// It need not be full: the data chose where a kernel stored, or a library did.
    bool mayHaveGaps = false;
    int cellBytes = 1;
    std::int64_t structBytes = 0;  ///< If a kernel takes it as an array of structs.
    std::vector<MissedCells> missedCells;
    std::optional<Call> fullWriter;  ///< A launch whose stores follow from its indices alone.
    bool isUpdatedInPlace = false;   ///< That launch read as many of its bytes as it wrote.
    std::optional<Call> firstFetch;
    std::optional<Call> blankFetch;  ///< A copy to the host of bytes that nothing had written.

    /// Cached until the contents change.
    std::optional<std::vector<std::uint64_t>> pointersHeld;
    std::optional<std::int64_t> snapshotAt;

    ByteRange whole() const { return {0, region.bytes}; }
    bool hostCanUse() const { return std::bit_cast<std::uint64_t>(data) == region.address; }
    /// For these two, the sets must be prepared.
    void noteKernelRead(ByteRange run) {
        if (!missedCells.empty()) used.mark(run);
    }
    void noteKernelWrite(ByteRange run) {
        defined.mark(run);
        written.mark(run);
    }
    void forgetContents() {
        pointersHeld.reset();
        snapshotAt.reset();
    }
};

}  // namespace gridlens::runtime
