#pragma once

#include "app/scenes/saved_scene.h"

namespace gridlens {

class Document;
class MapView;

/// The map's part of a view: its zoom, its enlarged pane and the pin.
SavedView savedViewOf(const MapView& map, const Document& document);

/// With no zoom given, the map goes to the selection. Throws a Failure if that is no place in it.
void restoreView(const SavedView& saved, MapView& map, Document& document);

}  // namespace gridlens
