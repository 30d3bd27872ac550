#pragma once

#include <filesystem>

#include "app/compiler/compile_limits.h"
#include "app/message/progress.h"
#include "app/model/kernel.h"

namespace gridlens {

/// Marks a text as someone else's: an answer, or the source in a scene, a lesson or a puzzle. It
/// may include only what an IncludeRule allows.
struct HandedIn {
    std::filesystem::path folder;  ///< Holds its own headers. Empty if it has none.

    /// For a text that is in this file.
    static HandedIn from(const std::filesystem::path& file) {
        return {std::filesystem::absolute(file).parent_path()};
    }
};

struct KernelSource {
    std::string text;
    /// Names the source in messages, and its folder is searched for headers. It need not exist.
    std::filesystem::path path = "kernel.cu";
    std::string name;  ///< Which kernel: "add" or "add<float>". May be empty if there is only one.
    /// The catalogue kernel that it is an edit of. It takes that one's manifest and CPU version, as
    /// long as it has all of its parameters.
    KernelPtr original;
    std::optional<HandedIn> handedIn;  ///< Its folder is then searched, in place of the path's.
    CompileLimits limits;
};

/// Compiles both forms of a kernel and binds its parameters. Throws a Failure: Blame::Usage for
/// what is wrong with the source, a passed limit included, and Blame::Machine for a missing
/// compiler or a full disk.
KernelPtr compileSource(const KernelSource& source, const Progress& progress = {});

/// Reads "file.cu" or "file.cu:name". The text is the file's bytes, just as they are.
KernelSource readKernelSource(const std::string& fileAndName);

KernelPtr compileKernel(const std::string& fileAndName, const Progress& progress = {});

/// For an editor, where the kernel that was chosen may have been renamed or deleted since: falls
/// back on the file's first. `onNames` gets all of the file's kernels and the one chosen, before
/// that one is bound, which may fail.
using OnNames = std::function<void(const std::vector<std::string>& all, const std::string& chosen)>;
KernelPtr compileAnyKernel(const KernelSource& source, const OnNames& onNames,
                           const Progress& progress = {});

/// Whether it has a `main`.
bool isWholeProgram(std::string_view source);

/// Starts NVRTC, so that the next compile need not wait for that. Throws as compileSource does.
void warmUpCompiler();

}  // namespace gridlens
