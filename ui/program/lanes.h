#pragma once

#include <QString>

#include "app/program/trace.h"

namespace gridlens {

/// The timeline's columns of memory: the host's, then the device's. Allocations with the same name
/// share a lane. Those that do not fit share the last lane.
class Lanes {
public:
    static constexpr int mostOnSide = 10;

    struct Lane {
        QString name;
        QString size;
        QString details;  ///< For a tool tip.
        bool isOnHost = false;
        /// Pairs of the allocating step and the freeing step, sorted and not overlapping.
        std::vector<std::pair<int, int>> lives;

        /// Whether the memory exists between that step and the next.
        bool isAliveAfter(int step) const;
    };

    Lanes() = default;
    explicit Lanes(const Trace& trace);

    const std::vector<Lane>& all() const { return lanes_; }
    int onHost() const { return onHost_; }
    /// -1 for no region.
    int of(int region) const { return region < 0 ? -1 : ofRegion_.at(region); }

private:
    void addSide(const Trace& trace, bool host);
    void followLives(const Trace& trace);

    std::vector<Lane> lanes_;
    std::vector<int> ofRegion_;
    int onHost_ = 0;
};

}  // namespace gridlens
