#pragma once

#include "app/mapping/raster.h"

namespace gridlens {

/// One step of a block's playback: a warp's request or printf, or a barrier that opens.
struct Event {
    enum class Kind : std::uint8_t { Access, Print, Barrier };

    Kind kind = Kind::Access;
    sim::AccessKind access = sim::AccessKind::Read;
    int warp = 0;
    int line = 0;
    int matrix = -1;
    int bytes = 0;
    sim::Mask lanes = 0;
    sim::Mask refused = 0;  ///< Lanes that were out of bounds or misaligned.
    /// Sectors and the bytes used of them, or for shared memory wavefronts and their ideal.
    int cost = 0;
    int need = 0;
    std::array<std::int64_t, warpSize> offsets{};
    std::vector<std::byte> written;  ///< Lane after lane. Empty for a read.

    /// The cells that one lane touches: the first, and how many.
    std::pair<std::int64_t, int> cellsOf(int lane, const Matrix& in) const {
        return {offsets.at(lane) >> in.elementShift(), std::max(1, bytes >> in.elementShift())};
    }
};

/// All that one block did, in the order that the simulator ran it.
struct Recording {
    static constexpr std::size_t mostEvents = 100'000;

    BlockIndex block;
    std::vector<Event> events;
    bool truncated = false;
};

Recording record(const PreparedLaunch& prepared, BlockIndex block, const Progress& progress = {});

/// A shared array as the first `events` of a recording leave it: each cell with its last writer,
/// and with the least efficient request that touched it.
Raster sharedRaster(const PreparedLaunch& prepared, const Recording& recording, int matrix,
                    std::size_t events);

class Recorder : public sim::Observer {
public:
    Recorder(const PreparedLaunch& prepared, Recording& recording)
        : prepared_(prepared), recording_(recording) {}

    void onBlockStart(BlockIndex block) override { recording_.block = block; }
    void onAccess(const sim::Access& access) override;
    void onBarrier(std::span<const sim::Arrival> arrivals) override;
    void onPrint(int thread, int line, std::string_view text) override;

private:
    Event* add(const Event& event);

    const PreparedLaunch& prepared_;
    Recording& recording_;
};

}  // namespace gridlens
