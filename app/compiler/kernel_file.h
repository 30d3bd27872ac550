#pragma once

#include <filesystem>

#include "app/message/progress.h"
#include "app/model/kernel.h"

namespace gridlens {

struct KernelSource {
    std::string text;
    /// Names the source in messages, and its folder is searched for headers. It need not exist.
    std::filesystem::path path = "kernel.cu";
    std::string name;  ///< Which kernel: "add" or "add<float>". May be empty if there is only one.
    /// The catalogue kernel that it is an edit of. It takes that one's manifest and CPU version, as
    /// long as it has all of its parameters.
    KernelPtr original;
};

/// Compiles both forms of a kernel and binds its parameters. Throws a Failure: Blame::Usage for
/// what is wrong with the source, and Blame::Machine if the compiler that it needs is missing.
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

/// Loads NVRTC, so that the first compile need not. Throws as compileSource does.
void warmUpCompiler();

}  // namespace gridlens
