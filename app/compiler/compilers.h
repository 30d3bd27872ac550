#pragma once

#include "app/compiler/kernel_file.h"

namespace gridlens {

struct Compiled {
    std::string debugPtx;
    std::string optimisedPtx;
    std::string entry;  ///< The PTX name of the template instance that was asked for, if one was.
};

/// Nothing if the source turns out to have host code, which NVRTC cannot compile.
std::optional<Compiled> compileWithNvrtc(const KernelSource& source, const Progress& progress);

Compiled compileWithNvcc(const KernelSource& source, const Progress& progress);

/// The folder of the source's own headers, as an absolute path. Empty if it has none.
std::filesystem::path headerFolderOf(const KernelSource& source);

/// Throws the CompileFailure that a compiler's log describes.
[[noreturn]] void failCompile(const KernelSource& source, const std::string& log);

/// The source with a pointer declared after each of its functions' shared variables, on the same
/// line. See ptx::sharedWitnessPrefix.
std::string withSharedWitnesses(const std::string& source);

}  // namespace gridlens
