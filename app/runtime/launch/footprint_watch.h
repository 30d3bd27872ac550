#pragma once

#include "app/runtime/pending_uses.h"
#include "app/sim/observer.h"

namespace gridlens::runtime {

/// Finds exactly which bytes a launch reads and writes, for races with other streams and the host.
class FootprintWatch final : public sim::Observer {
public:
    /// `allocations` go with the launch's buffers, and then its constants.
    explicit FootprintWatch(std::span<Allocation* const> allocations);

    void onAccess(const sim::Access& access) override;
    bool wantsBarriers() const override { return false; }
    sim::Detail detailWanted(const sim::Region& region, sim::AccessKind kind) const override;
    bool onBytes(const sim::Region& region, sim::AccessKind kind, std::int64_t first,
                 std::int64_t end) override;
    void absorb(const FootprintWatch& other);
    std::vector<MemoryUse> uses() const;

private:
    /// An allocation has one for each sim::AccessKind. All CPU threads mark the same bytes.
    struct Footprint {
        explicit Footprint(std::int64_t size) : bytes(size) {}

        ByteSet bytes;
        std::once_flag prepared;
    };

    /// -1 for other memory.
    int allocationOf(const sim::Region& region) const;

    std::span<Allocation* const> allocations_;
    std::shared_ptr<std::deque<Footprint>> footprints_;
    std::vector<ByteRange> spans_;  ///< From each footprint's first byte to its last.
};

}  // namespace gridlens::runtime
