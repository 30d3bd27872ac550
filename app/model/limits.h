#pragma once

#include <optional>

#include "app/message/message.h"
#include "app/model/dim3.h"

namespace gridlens {

/// CUDA's limits, the same on every GPU from compute capability 3.0 on.
constexpr std::int64_t maxThreadsPerBlock = 1024;
constexpr Dim3 maxBlock{1024, 1024, 64};
constexpr Dim3 maxGrid{2'147'483'647, 65'535, 65'535};
constexpr std::int64_t maxSharedBytesPerBlock = 49'152;
constexpr std::int64_t maxParameterBytes = 32'764;

/// The limit that a launch breaks, if a GPU would refuse it. A program may raise a kernel's
/// `mostSharedBytes`.
std::optional<Message> brokenLimit(Dim3 grid, Dim3 block, std::int64_t sharedBytes = 0,
                                   std::int64_t mostSharedBytes = maxSharedBytesPerBlock);

}  // namespace gridlens
