#pragma once

#include "app/model/host_data.h"

namespace gridlens {

/// Runs the kernel's host function on `data`, inside the simulator, where it can harm nothing.
/// Returns why it could not run to its end, if so.
std::optional<Message> runHostFunction(const Launch& launch, HostData& data,
                                       const Progress& progress);

}  // namespace gridlens
