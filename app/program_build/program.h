#pragma once

#include <memory>

#include "app/message/progress.h"
#include "app/system/temporary_folder.h"
#include "app/trace/records.h"

/// A whole CUDA program: build it here. In app/program, run it (run.h), look at what it did
/// (trace.h), and open one of its launches (launch_scene.h). Each of those calls blocks, and may be
/// on any thread.
namespace gridlens {

struct ProgramFile {
    std::filesystem::path path;
    /// In a request: what to compile in place of the file, as from an editor. In a Program: always
    /// there, clean, and with the file's own line numbers.
    std::optional<std::string> text;
};

struct BuildRequest {
    std::vector<ProgramFile> sources;  ///< A header only adds its folder. A library is linked.
    std::vector<std::string> defines;  ///< "N=256", or "DEBUG".
    std::vector<std::filesystem::path> includeFolders;
    int gpuArchitecture = 90;            ///< Of the GPU that it is to run on.
    std::vector<std::string> libraries;  ///< "png". NVIDIA's own are left out.
    std::vector<std::filesystem::path> libraryFolders;
};

/// A program that is built and linked to the simulator. It never changes.
struct Program {
    /// The sources, and then the user's headers that they include.
    std::vector<ProgramFile> files;
    /// What was supplied or mended so that it builds, which NVIDIA's compiler alone would refuse.
    std::vector<ProgramNote> notes;
    bool wasCached = false;

    /// Holds the executable, and each unit's PTX.
    TemporaryFolder folder;
    std::vector<std::string> namesInBuild;  ///< Of `files`, as the compilers knew them.

    std::filesystem::path executable() const { return folder.path() / "program"; }
    /// The place in `files` of a path from debug information. -1 for anyone else's file.
    int fileNamed(const std::string& path) const;
};

using ProgramPtr = std::shared_ptr<const Program>;

/// Runs none of the user's code. Throws a CompileFailure for what has a line, whose diagnostics
/// name files as the request does, and a Failure for the rest.
ProgramPtr buildProgram(const BuildRequest& request, const Progress& progress = {});

}  // namespace gridlens
