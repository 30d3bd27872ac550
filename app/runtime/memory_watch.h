#pragma once

#include "app/checks/block_checks.h"
#include "app/runtime/allocation.h"

namespace gridlens::runtime {

/// Keeps the allocations' sets of bytes up to date as a launch runs, and finds reads of what
/// nothing has written. Each worker has its own.
class MemoryWatch : public Check {
public:
    /// An access that is near to nothing that the launch was given.
    struct Stray {
        std::uint64_t address = 0;
        ThreadNumber thread = ThreadNumber::None;
        int line = 0;
        std::int64_t count = 0;
    };

    struct Use {
        bool read = false;
        ByteRange written;
    };

    /// `allocations` go with the launch's buffers.
    MemoryWatch(const PreparedLaunch& prepared, FindingSet& findings,
                std::span<Allocation* const> allocations)
        : Check(prepared, findings), uses(allocations.size()), allocations_(allocations) {}

    void onAccess(const sim::Access& access) override;
    void absorb(const MemoryWatch& other);

    std::vector<Use> uses;
    Stray stray;  ///< The lowest thread's first.
    bool misaligned = false;

private:
    void noteOutside(const sim::Access& access);
    void checkRead(const sim::Access& access, const Allocation& allocation, int firstLane,
                   int count);

    std::span<Allocation* const> allocations_;
};

}  // namespace gridlens::runtime
