#pragma once

#include "app/message/progress.h"
#include "app/model/kernel.h"

namespace gridlens {

/// Asks ptxas what a kernel takes on one architecture. That is as slow as compiling it, so it is
/// left until someone wants to know. Empty if there is no ptxas, or none for that architecture.
ResourceTable countResources(const Kernel& kernel, int architecture, const Progress& progress = {});

}  // namespace gridlens
