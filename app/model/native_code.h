#pragma once

#include <cstdint>
#include <string>

namespace gridlens {

/// The CPU's side of a kernel from a file, compiled for timing.
struct NativeCode {
    /// The function that the library exports. `parameters` point at the kernel's arguments, and
    /// `launch` has the grid's x, y and z, then the block's. It runs the blocks from `first` to
    /// before `end`. A host function ignores all but the parameters.
    using Run = void(void** parameters, const std::int64_t* launch, std::int64_t first,
                     std::int64_t end, bool isAlone);
    static constexpr const char* runName = "gridlensRun";

    std::string library;  ///< The bytes of a shared library.
};

}  // namespace gridlens
