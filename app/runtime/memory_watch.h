#pragma once

#include "app/checks/block_checks.h"
#include "app/runtime/allocation.h"

namespace gridlens::runtime {

/// Keeps the allocations' sets of bytes up to date as a launch runs, and finds reads of what
/// nothing has written.
class MemoryWatch : public Check {
public:
    /// An access far from all the memory that the launch was given. A GPU would fault on it.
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
    MemoryWatch(const PreparedLaunch& prepared, std::span<Allocation* const> allocations)
        : Check(prepared), uses(allocations.size()), allocations_(allocations) {}

    void onAccess(const sim::Access& access) override;
    void absorb(const MemoryWatch& other);

    std::vector<Use> uses;
    Stray stray;  ///< The first one of the lowest thread.
    bool misaligned = false;

private:
    void noteOutside(const sim::Access& access);
    void checkRead(const sim::Access& access, const Allocation& allocation, int firstLane,
                   int count);

    std::span<Allocation* const> allocations_;
};

}  // namespace gridlens::runtime
