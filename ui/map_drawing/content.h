#pragma once

#include "app/inspection/moment.h"
#include "app/mapping/final_values.h"
#include "app/scenes/saved_scene.h"
#include "ui/document/selection.h"
#include "ui/theme/theme.h"

namespace gridlens {

class Document;

/// As the command line spells them, in that order.
inline const std::vector<std::string> colourNames(colourIds.begin(), colourIds.end());

/// The shared arrays of one block, as its first `events` leave them.
struct SharedArrays {
    PreparedLaunchPtr prepared;
    BlockIndex block;
    std::size_t events = 0;
    std::map<int, Raster> rasters;  ///< By matrix.
};

/// All that a picture shows. It shares only finished reports, so it can be drawn on any thread.
struct MapContent {
    SampledLaunch sampled;
    std::vector<AccessMapPtr> accessMaps;
    std::shared_ptr<const CheckReport> report;
    Inspection inspection;
    BlockOrder order{1};
    std::optional<Moment> moment;
    ColourBy colourBy = ColourBy::Block;
    bool masked = false;    ///< Indices and threads' numbers are answers too.
    bool forARoom = false;  ///< Two lines of large type in a cell beat three of small.
    Theme theme;
    /// See showSharedArrays(). Null for a kernel that has none.
    std::shared_ptr<const SharedArrays> shared;
    FinalValues finalValues;  ///< May be null.

    const PreparedLaunch& prepared() const { return *sampled.prepared; }
    const Launch& launch() const { return prepared().launch(); }

    /// Null if no block that ran has touched the spot. Where single cells cannot be seen anyway, as
    /// `stride` says, a sample close by stands in for it.
    const CellRecord* recordAt(int matrix, Spot spot, std::int64_t stride = 1) const;
    /// Whether the colours go by what a sketched record lacks.
    bool paintsValues() const {
        return moment || colourBy == ColourBy::Value || colourBy == ColourBy::Order;
    }
    /// What the launch leaves in a cell. Nothing if that is not known, or while playback is on.
    std::optional<std::uint64_t> finalBits(int matrix, std::int64_t index) const;
    /// Whether the matrix is a picture whose pixels are known.
    bool showsPicture(int matrix) const;
    /// The colour of the pixel that a cell of such a matrix belongs to.
    QRgb pixelAt(int matrix, std::int64_t index) const;
    bool isIdle(ThreadNumber thread) const;
    /// The first output, or else the first buffer. -1 if the kernel has none.
    int mainMatrix() const;

    std::span<const Finding> findings() const;
    /// Whether a finding has cells to mark in a matrix. In a shared array that goes by the block.
    bool marks(const Finding& finding, int matrix) const;
    /// A thread that was refused one of some cells, or None.
    ThreadNumber threadLandingOn(int matrix, CellRun cells) const;

    /// Sets `shared` to the block that playback or the focus is in, or else to one with a finding,
    /// or else to the first.
    void showSharedArrays();
    /// Takes the document's latest reports. The colours stay.
    void follow(const Document& document);
};

}  // namespace gridlens
