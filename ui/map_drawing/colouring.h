#pragma once

#include "ui/map_layout/layout.h"

namespace gridlens {

/// Gives each cell its colour. When blocks are too small to see they are coloured in patches, the
/// same in every pane, as a street map shows districts before streets.
class Colouring {
public:
    Colouring(const MapContent& content, const MapLayout& layout);

    /// What the colours mean at this zoom: warps and threads give way to blocks when zoomed out.
    ColourBy mode() const { return mode_; }
    /// Blocks to a patch, on each axis.
    Dim3 patch() const {
        return {std::int64_t{1} << shifts_[0], std::int64_t{1} << shifts_[1],
                std::int64_t{1} << shifts_[2]};
    }
    /// The least and greatest value in view in a matrix, when colouring by value.
    std::pair<double, double> rangeOf(int matrix) const { return ranges_[matrix]; }

    /// The most reads of any cell in view, when colouring by reads.
    std::uint32_t mostReads() const { return mostReads_; }

    /// Why a cell stands out from the rest, which are then dimmed.
    enum class Light : std::uint8_t { None, Read, Written, Halo, OnTheWay };

    struct Paint {
        QRgb colour = 0;
        std::uint32_t patch = 0;  ///< Cells of one block, or one patch, have the same.
        std::uint32_t warp = 0;   ///< Likewise.
        ThreadNumber thread = ThreadNumber::None;
        bool done = true;  ///< Playback has got there.
        bool dimmed = false;
        Light light = Light::None;
    };

    Paint paintOfThread(ThreadNumber thread) const;
    /// `record` may be null.
    Paint paintOfCell(MatrixCell cell, Spot spot, const CellRecord* record) const;

    QRgb readColour() const { return content_.theme.category(0); }
    QRgb writeColour() const { return content_.theme.category(1); }
    /// For a halo, and for a shuffle.
    QRgb thirdColour() const { return content_.theme.category(3); }
    bool dimsAny() const { return content_.footprint || showsWay_; }
    bool showsHalo() const { return showsHalo_; }
    /// 0 for a warp that never diverges, and 1 for the one that does so most often.
    QRgb divergenceColour(double share) const;
    /// Four lanes share a hue, as they share a row of a tensor core's fragment.
    QRgb laneColour(int lane) const;
    /// From one read to mostReads().
    QRgb readsColour(double reads) const;
    /// Every bank has its own, and neighbouring banks are far apart on the ramp.
    QRgb bankColour(int bank) const {
        return content_.theme.faded(Theme::ramp(bank * 13 % 32 / 31.0), 0.35);
    }

private:
    /// What follows from a block's number alone, kept because neighbouring cells share it.
    struct OfBlock {
        std::uint32_t number = 0xffffffffU;
        std::uint32_t patch = 0;
        QRgb colour = 0;
        std::int64_t turn = 0;
    };

    const OfBlock& ofBlock(std::uint32_t number) const;
    Paint paintOf(MatrixCell cell, Spot spot, const CellRecord& record) const;
    QRgb colourOf(MatrixCell cell, Spot spot, const CellRecord& record, const OfBlock& block,
                  std::uint32_t within) const;
    Light lightOf(MatrixCell cell, const TouchedCells::Touch& touch) const;
    void dim(Paint& paint) const;
    void findMostReads(const MapLayout& layout);
    void choosePatches(const MapLayout& layout);
    void findRanges(const MapLayout& layout);

    const MapContent& content_;
    ColourBy mode_;
    std::uint32_t threadsPerBlock_;
    std::uint32_t requestsDone_;
    std::uint32_t mostReads_ = 0;
    bool showsHalo_;
    bool showsWay_;  ///< Of the pinned cell's value, with the other cells dimmed.
    std::array<int, 3> shifts_{};
    std::vector<std::pair<double, double>> ranges_;
    mutable OfBlock last_;
};

/// The bank that a shared array's cell is in.
int bankOf(const Matrix& matrix, std::int64_t index);

}  // namespace gridlens
