#pragma once

#include "app/model/scene.h"
#include "app/program/trace.h"

namespace gridlens {

/// One of Trace::launches as a scene like any other, on its own arguments and data. The scene
/// outlives the trace. The kernel's `memory` has the shapes that were worked out, and Scene::shapes
/// corrects them. The block, the grid and the arguments can be changed, and the size cannot.
/// resolve() refuses a launch that a GPU refused.
Scene launchScene(const Trace& trace, int launch);

/// The place in Program::files of the file that has a launch's kernel. -1 for a library's.
int kernelFileOf(const Trace& trace, int launch);

/// False if a matrix was too large to keep whole, or came too late in a long run. The cells that
/// were not kept are zero in the scene, so say so wherever it is shown.
bool hasAllItsData(const Trace& trace, int launch);

}  // namespace gridlens
