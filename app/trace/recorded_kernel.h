#pragma once

#include <span>

#include "app/trace/records.h"

namespace gridlens {

/// A region that a launch reaches, with what it held then. `contents` may be null for zeros.
struct BoundRegion {
    const MemoryRegion* region = nullptr;
    std::shared_ptr<const std::byte> contents;
    std::int64_t storedBytes = 0;
};

/// Fills in a kernel's parameters, memory and launch from a record, so that resolve() gives the
/// program's own launch. `regions` go with `launch.memory`. Matrices come out flat, unless a pitch
/// or a type gives them rows.
void bindRecorded(Kernel& kernel, const ptx::DebugInfo& info, const LaunchRecord& launch,
                  std::span<const BoundRegion> regions);

/// The launch as the program made it.
Scene recordedScene(KernelPtr kernel, const LaunchRecord& launch);

/// Runs a few blocks to see which matrices are written, how narrow their cells are and how long
/// their rows. Changes `kernel.memory`, which `scene` must be of.
void inferShapes(Kernel& kernel, const Scene& scene, const std::shared_ptr<const Code>& debug);

/// A parameter's type in the debug information, by its place. Empty types where there is none.
std::vector<ptx::SourceVariable> declaredParameters(const ptx::DebugInfo& info,
                                                    const std::string& entry, std::size_t count);

}  // namespace gridlens
