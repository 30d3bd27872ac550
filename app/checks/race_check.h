#pragma once

#include "app/checks/block_checks.h"

namespace gridlens {

/// Finds races from the accesses and the barriers between them, whatever order they ran in, and
/// reads of cells that nothing has written.
class RaceCheck : public Check {
public:
    struct OfVariables {};

    /// Watches the shared arrays.
    explicit RaceCheck(const PreparedLaunch& prepared);
    /// Watches some cells of one buffer instead, across all the blocks that it sees.
    RaceCheck(const PreparedLaunch& prepared, int buffer, CellRun cells);
    /// Watches the first `mostWords` words of each `__device__` variable, across all blocks.
    RaceCheck(const PreparedLaunch& prepared, OfVariables, std::int64_t mostWords);

    void onBlockStart(BlockIndex block) override;
    void onAccess(const sim::Access& access) override;
    void onBarrier(std::span<const sim::Arrival> arrivals) override;
    void onWarpBarrier(int warp, sim::Mask lanes) override;

private:
    struct Touch {
        std::uint32_t time = 0;  ///< 0 for none.
        ThreadNumber thread{};
        std::uint16_t line = 0;
        bool atomic = false;
        std::uint8_t bytes = 0;  ///< A bit for each byte of the cell that it used.
    };

    /// Two readers are enough: a writer differs from at least one of them.
    struct History {
        Touch write;
        std::array<Touch, 2> reads;
        std::uint32_t digest = 0;  ///< Of the value last written.
    };

    struct Watched {
        std::int64_t first = 0;
        std::vector<History> cells;
        bool startsUnwritten = false;
    };

    /// The cell that one lane of an access is on.
    struct Site {
        const sim::Access& access;
        int lane;
        int matrix;  ///< -1 in a variable.
        std::int64_t index;

        bool isShared() const { return access.region->kind == sim::RegionKind::Shared; }
    };

    /// When a line first ran since the last barrier. It says which of two lines comes first.
    struct Visit {
        std::uint32_t barrier = 0;
        int turn = 0;
    };

    bool races(const Touch& earlier, const Touch& now) const;
    void noteLine(int line);
    void touch(const Site& site, Watched& watched, const Touch& now, std::uint64_t bits);
    void read(const Site& site, History& history, const Touch& now);
    void write(const Site& site, History& history, const Touch& now, std::uint64_t bits);

    // In race_reports.cpp.
    void reportUnwritten(const Site& site, const Touch& now);
    void reportConflict(const Site& site, const History& history, const Touch& now,
                        std::uint32_t digest);
    void reportRace(const Site& site, const Touch& writer, const Touch& reader);
    Race::Read patternOf(const Touch& writer, const Touch& reader) const;
    Example exampleOf(const Site& site, decltype(Race::pattern) pattern, const Touch& write,
                      const Touch& other) const;
    std::string cellText(const Site& site) const;

    std::vector<Watched> watched_;    ///< By matrix.
    std::vector<Watched> variables_;  ///< By Region::index.
    std::uint32_t time_ = 1;          ///< Moves on at each block and barrier.
    std::uint32_t blockStart_ = 0;
    std::uint32_t lastBarrier_ = 0;
    std::array<std::uint32_t, 1024> lastWarpBarrier_{};  ///< By thread.
    std::vector<Visit> visits_;                          ///< By line.
    int turns_ = 0;
    std::map<int, std::uint32_t>
        flagValues_;  ///< By line: the first value that two threads both wrote.
};

}  // namespace gridlens
