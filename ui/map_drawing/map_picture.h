#pragma once

#include "ui/map_drawing/layout.h"
#include "ui/pictures/picture.h"

namespace gridlens {

struct MapSide {
    MapContent content;
    MapLayout layout;
};

/// "thread (1,0) of block (1,1) reads A[21]", or what playback has just done. May be empty.
QString captionOf(const MapContent& content);

/// One map, or two side by side, each under its launch and its caption.
Picture pictureOf(const std::vector<MapSide>& sides);

/// Runs the blocks behind a side's view, and waits for them.
void mapView(MapSide& side, const Progress& progress = {});

constexpr int mostFrames = 999;

/// Saves a playback as frame-001.png and so on, from the side's moment or else the start, to the
/// end or to `mostFrames`. Returns how many it saved. Throws a Failure if the folder has frames.
int saveFrames(MapSide side, StepSize stride, ThreadNumber pinned,
               const std::filesystem::path& folder, const Progress& progress = {});

}  // namespace gridlens
