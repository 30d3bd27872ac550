#pragma once

#include <map>

#include "app/analysis/footprints.h"
#include "app/analysis/raster.h"
#include "app/analysis/touch_index.h"

namespace gridlens {

/// Launches of up to this many warp instructions are always run whole: it takes some 50 ms.
constexpr std::int64_t quickSteps = 6'000'000;

/// What is in view.
struct SurveyRequest {
    std::vector<Area> areas;           ///< On each buffer's Folding.
    std::vector<std::int64_t> blocks;  ///< Wanted for their own sake.
    /// If not, the cells that a slow kernel writes may be sketched: see CellRecord::sketched.
    bool showsValues = true;

    bool operator==(const SurveyRequest&) const = default;
};

/// Who touches the cells in view.
struct Survey {
    using IdleLanes = std::array<sim::Mask, warpSize>;

    std::vector<Raster> rasters;
    /// By block: the threads that touch no buffer and print nothing.
    std::map<std::int64_t, IdleLanes> idle;
    std::int64_t blocksRun = 0;
    bool finished = false;
    bool sketched = false;
    bool exact = false;  ///< No thread at all touches a cell that has no record.

    bool isIdle(std::int64_t block, int thread) const;
};

using SurveyPtr = std::shared_ptr<const Survey>;

/// Runs the blocks behind a view. `publish` gets the picture as it fills in, and last when
/// finished. With an `index` of the whole launch, cells that the guesses miss are found too.
void survey(const Stage& stage, const Footprints& footprints, const TouchIndex* index,
            const SurveyRequest& request, const std::function<void(SurveyPtr)>& publish,
            const Progress& progress = {});

/// Every cell of every buffer.
SurveyRequest wholeView(const Stage& stage);

}  // namespace gridlens
