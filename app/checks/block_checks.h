#pragma once

#include "app/checks/finding.h"

namespace gridlens {

/// An observer that makes findings.
class Check : public sim::Observer {
public:
    Check(const PreparedLaunch& prepared, FindingSet& findings)
        : prepared_(prepared), findings_(findings) {}

    void onBlockStart(BlockIndex block) override {
        firstThread_ = static_cast<std::uint32_t>(prepared_.threadNumber(block, 0));
    }

protected:
    const PreparedLaunch& prepared() const { return prepared_; }
    FindingSet& findings() const { return findings_; }
    ThreadNumber threadAt(int warp, int lane) const {
        return static_cast<ThreadNumber>(firstThread_ + warp * warpSize + lane);
    }

private:
    const PreparedLaunch& prepared_;
    FindingSet& findings_;
    std::uint32_t firstThread_ = 0;
};

/// Accesses that the sandbox refused.
class BoundsCheck : public Check {
public:
    using Check::Check;
    void onAccess(const sim::Access& access) override;

private:
    void add(FindingKind kind, const sim::Access& access, sim::Mask lanes);
    Message describe(FindingKind kind, const sim::Access& access, int lane) const;
    Message describeOverrun(const sim::Access& access, int lane) const;
    /// Of the bytes in a cell: a matrix's own, or else the access's.
    int elementShiftOf(const sim::Access& access) const;
};

/// Barriers that not every thread of the block reaches.
class BarrierCheck : public Check {
public:
    using Check::Check;
    void onBarrier(std::span<const sim::Arrival> arrivals) override;

private:
    void reportSplit(std::span<const sim::Arrival> arrivals, const sim::Arrival& elsewhere);
    void reportExits(std::span<const sim::Arrival> arrivals, std::int64_t present);
};

}  // namespace gridlens
