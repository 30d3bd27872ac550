#pragma once

#include "ui/map_drawing/layout.h"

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

    struct Paint {
        QRgb colour = 0;
        std::uint32_t patch = 0;  ///< Cells of one block, or one patch, have the same.
        std::uint32_t warp = 0;   ///< Likewise.
        bool done = true;         ///< Playback has got there.
    };

    /// `matrix` may be Pane::gridPane.
    Paint paintOf(int matrix, const CellRecord& record) const;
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
    QRgb colourOf(int matrix, const CellRecord& record, const OfBlock& block,
                  std::uint32_t within) const;
    void choosePatches(const MapLayout& layout);
    void findRanges(const MapLayout& layout);

    const MapContent& content_;
    ColourBy mode_;
    std::uint32_t threadsPerBlock_;
    std::uint32_t requestsDone_;
    std::array<int, 3> shifts_{};
    std::vector<std::pair<double, double>> ranges_;
    mutable OfBlock last_;
};

/// The bank that a shared array's cell is in.
int bankOf(const Matrix& matrix, std::int64_t index);

}  // namespace gridlens
