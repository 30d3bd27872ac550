#include "app/toolkit/toolkit.h"

#include <cstdlib>
#include <sstream>

#include "app/system/files.h"

namespace gridlens {
namespace {

namespace fs = std::filesystem;

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

fs::path toolkitOnPath() {
    std::istringstream folders(environment("PATH"));
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (!folder.starts_with('/')) continue;
        std::error_code missing;
        const fs::path nvcc = fs::canonical(fs::path(folder) / "nvcc", missing);
        if (!missing) return nvcc.parent_path().parent_path();
    }
    return {};
}

}  // namespace

std::vector<fs::path> toolkitFolders() {
    if (const std::string chosen = environment("CUDAToolkit_ROOT"); !chosen.empty())
        return {chosen};
    // The scripts install .toolkit at the top of the checkout, two folders above the program.
    std::vector<fs::path> folders{toolkitOnPath(), environment("CUDA_PATH"), "/usr/local/cuda",
                                  programFolder().parent_path().parent_path() / ".toolkit"};
    std::erase(folders, fs::path());
    return folders;
}

std::optional<fs::path> findToolkitProgram(const char* name) {
    for (const fs::path& toolkit : toolkitFolders()) {
        const fs::path program = fs::absolute(toolkit) / "bin" / name;
        if (std::error_code error; fs::exists(program, error)) return program;
    }
    return std::nullopt;
}

}  // namespace gridlens
