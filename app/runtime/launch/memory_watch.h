#pragma once

#include "app/checks/block_checks.h"
#include "app/runtime/allocation.h"

namespace gridlens::runtime {

/// Keeps the allocations' sets of bytes up to date as a launch runs, and finds reads of what
/// nothing has written.
class MemoryWatch final : public Check {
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

    /// For a launch that stores just where an earlier one did. Its stores then need no watching.
    /// `spans` go with the buffers, or are empty if there was no such launch.
    void takeStoresAsMarked(std::span<const ByteRange> spans);

    void onAccess(const sim::Access& access) override;
    bool wantsBarriers() const override { return false; }
    sim::Detail detailWanted(const sim::Region& region, sim::AccessKind kind) const override;
    bool onBytes(const sim::Region& region, sim::AccessKind kind, std::int64_t first,
                 std::int64_t end) override;
    void absorb(const MemoryWatch& other);

    std::vector<Use> uses;
    Stray stray;  ///< The first one of the lowest thread.
    bool misaligned = false;

private:
    void noteOutside(const sim::Access& access);
    void checkRead(const sim::Access& access, const Allocation& allocation, int firstLane,
                   int count);

    std::span<Allocation* const> allocations_;
    std::vector<bool> storesAreMarked_ = std::vector<bool>(allocations_.size());
};

}  // namespace gridlens::runtime
