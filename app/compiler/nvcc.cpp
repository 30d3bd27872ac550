#include "app/compiler/compilers.h"
#include "app/compiler/diagnostics.h"
#include "app/system/child_process.h"
#include "app/system/files.h"
#include "app/system/temporary_folder.h"

namespace gridlens {
namespace {

namespace fs = std::filesystem;

fs::path findNvcc(const KernelSource& source) {
    for (const fs::path& toolkit : toolkitFolders()) {
        if (std::error_code error; fs::exists(toolkit / "bin" / "nvcc", error))
            return toolkit / "bin" / "nvcc";
    }
    throw Failure(message("compiler.no-nvcc", source.path.string()), Blame::Machine);
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

}  // namespace

// nvcc hands its arguments on through a shell and splits them at commas, so it sees no name of the
// user's: only a copy of the source, and a link to the source's folder.
Compiled compileWithNvcc(const KernelSource& source, const Progress& progress) {
    const fs::path nvcc = findNvcc(source);
    const TemporaryFolder work;
    const fs::path copy = work.path() / "kernel.cu";
    const fs::path headers = work.path() / "headers";
    const std::string instance =
        source.name.ends_with('>') ? "\nauto* gridlensInstance = &" + source.name + ";\n" : "";
    saveAtomically(copy, source.text + instance);
    fs::create_directory_symlink(fs::absolute(source.path).parent_path(), headers);

    const auto start = [&](const char* form, const char* output) {
        return ChildProcess({nvcc, "-ptx", "-arch=compute_75", "-std=c++17", "-w", form, "-I",
                             headers, copy, "-o", work.path() / output});
    };
    const auto finish = [&](ChildProcess& process, const char* output) {
        while (process.readLine(progress.stop)) {
        }
        const auto ending = process.wait();
        if (!ending.signal.empty())
            throw Failure(message("compiler.failed", "nvcc", ending.signal), Blame::Machine);
        if (ending.code == 0) return readTextFile(work.path() / output);
        const std::string log = replaced(ending.errors, copy, source.path.filename());
        throw CompileFailure::from(source.path, source.path.filename(), source.text,
                                   replaced(log, headers / "", ""));
    };
    ChildProcess debug = start("-G", "debug.ptx");
    ChildProcess optimised = start("-lineinfo", "optimised.ptx");
    return {finish(debug, "debug.ptx"), finish(optimised, "optimised.ptx")};
}

}  // namespace gridlens
