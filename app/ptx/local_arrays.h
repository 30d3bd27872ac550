#pragma once

#include "app/ptx/debug_info.h"

namespace gridlens::ptx {

/// An array that a function keeps in local memory.
struct LocalArray {
    std::string name;
    std::int64_t offset = 0;  ///< In the PTX variable that holds it.
    std::int64_t cellBytes = 0;
    std::vector<std::int64_t> extents;  ///< Outermost first.
    bool holdsStructs = false;
    bool holdsFragments = false;

    std::int64_t bytes() const;
    /// The cell that holds a byte, as the source would index it: "patch[1][2]".
    std::string cellAt(std::int64_t byte) const;
};

/// The arrays that the PTX variable called `symbol` holds.
std::vector<LocalArray> localArraysIn(const DebugInfo& info, std::string_view symbol);

/// Debug code keeps all of a function's local variables in one PTX variable. This gives each array
/// a Variable of its own, which is stored where the array was, so that an address says which array
/// it came from. Recursive functions are left as they are.
void separateLocalArrays(Module& module);

}  // namespace gridlens::ptx
