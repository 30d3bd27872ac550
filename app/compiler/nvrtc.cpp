#include <cuda.h>
#include <nvrtc.h>

#include <future>

#include "app/compiler/compilers.h"
#include "app/compiler/diagnostics.h"
#include "app/system/shared_library.h"

#define GRIDLENS_NVRTC(name) nvrtc().library.function<decltype(name)>(#name)

namespace gridlens {
namespace {

namespace fs = std::filesystem;

struct Nvrtc {
    SharedLibrary library;
    fs::path toolkit;
    bool canCancel;
};

/// NVRTC opens this library by its bare name, which finds it only if it is loaded already.
void loadBuiltins(const fs::path& folder) {
    for (const auto& file : fs::directory_iterator(folder)) {
        if (file.path().filename().string().starts_with("libnvrtc-builtins.so."))
            SharedLibrary::open(file.path());
    }
}

Nvrtc load() {
    std::string searched;
    for (const fs::path& toolkit : toolkitFolders()) {
        for (const char* folder : {"lib64", "lib", "lib/x86_64-linux-gnu"}) {
            for (const char* name : {"libnvrtc.so.13", "libnvrtc.so.12"}) {
                const auto library = SharedLibrary::open(toolkit / folder / name);
                if (!library) continue;
                loadBuiltins(toolkit / folder);
                return {*library, toolkit, std::string_view(name).ends_with("13")};
            }
        }
        searched.append(searched.empty() ? "" : ", ").append(toolkit.string());
    }
    throw Failure(message("compiler.no-nvrtc", searched), Blame::Machine);
}

const Nvrtc& nvrtc() {
    static const Nvrtc loaded = load();
    return loaded;
}

void require(nvrtcResult result) {
    if (result == NVRTC_SUCCESS) return;
    throw Failure(message("compiler.failed", "NVRTC", GRIDLENS_NVRTC(nvrtcGetErrorString)(result)),
                  Blame::Machine);
}

class Compilation {
public:
    Compilation(const KernelSource& source, std::stop_token stop)
        : source_(source), stop_(std::move(stop)) {
        std::vector<const char*> names;
        std::vector<const char*> texts;
        for (const auto& [name, text] : standInHeaders()) {
            names.push_back(name);
            texts.push_back(text);
        }
        require(GRIDLENS_NVRTC(nvrtcCreateProgram)(
            &program_, source.text.c_str(), source.path.filename().c_str(),
            static_cast<int>(names.size()), texts.data(), names.data()));
#if CUDA_VERSION >= 13000
        const auto isStopped = [](void* token, void* /*unused*/) {
            return static_cast<std::stop_token*>(token)->stop_requested() ? 1 : 0;
        };
        if (nvrtc().canCancel)
            require(GRIDLENS_NVRTC(nvrtcSetFlowCallback)(program_, isStopped, &stop_));
#endif
    }
    Compilation(const Compilation&) = delete;
    Compilation& operator=(const Compilation&) = delete;
    ~Compilation() { destroy_(&program_); }

    /// False if the source has errors.
    bool compile(const char* form) {
        if (wantsInstance())
            require(GRIDLENS_NVRTC(nvrtcAddNameExpression)(program_, source_.name.c_str()));
        const std::string include = "--include-path=";
        const std::vector<std::string> options{
            "-arch=compute_75",
            "-std=c++17",
            "-w",
            "--device-int128",
            form,
            std::string("--pre-include=") + standInHeaders().front().name,
            include + fs::absolute(source_.path).parent_path().string(),
            include + (nvrtc().toolkit / "include").string(),
            include + (nvrtc().toolkit / "include" / "cccl").string()};
        std::vector<const char*> words;
        words.reserve(options.size());
        for (const auto& option : options) words.push_back(option.c_str());
        const nvrtcResult result = GRIDLENS_NVRTC(nvrtcCompileProgram)(
            program_, static_cast<int>(words.size()), words.data());
        if (stop_.stop_requested()) throw Cancelled();
        if (result != NVRTC_ERROR_COMPILATION) require(result);
        return result == NVRTC_SUCCESS;
    }

    std::string ptx() const {
        return fetch(GRIDLENS_NVRTC(nvrtcGetPTXSize), GRIDLENS_NVRTC(nvrtcGetPTX));
    }

    std::string log() const {
        return fetch(GRIDLENS_NVRTC(nvrtcGetProgramLogSize), GRIDLENS_NVRTC(nvrtcGetProgramLog));
    }

    std::string instanceName() const {
        const char* lowered = "";
        if (wantsInstance())
            require(GRIDLENS_NVRTC(nvrtcGetLoweredName)(program_, source_.name.c_str(), &lowered));
        return lowered;
    }

private:
    bool wantsInstance() const { return source_.name.ends_with('>'); }

    std::string fetch(decltype(nvrtcGetPTXSize)* sizeOf, decltype(nvrtcGetPTX)* copy) const {
        std::size_t size = 0;
        require(sizeOf(program_, &size));
        std::string text(size, '\0');
        require(copy(program_, text.data()));
        return text.c_str();
    }

    const KernelSource& source_;
    std::stop_token stop_;
    decltype(nvrtcDestroyProgram)* destroy_ = GRIDLENS_NVRTC(nvrtcDestroyProgram);
    nvrtcProgram program_ = nullptr;
};

}  // namespace

std::optional<Compiled> compileWithNvrtc(const KernelSource& source, const Progress& progress) {
    const KernelSource witnessed{withSharedWitnesses(source.text), source.path, source.name};
    Compilation optimised(source, progress.stop);
    Compilation debug(witnessed, progress.stop);
    auto debugDone = std::async(std::launch::async, [&debug] { return debug.compile("-G"); });
    const bool optimisedDone = optimised.compile("-lineinfo");
    if (debugDone.get() && optimisedDone)
        return Compiled{debug.ptx(), optimised.ptx(), debug.instanceName()};
    // The source as it was written goes first, so that errors quote nothing else.
    const std::string log = (optimisedDone ? debug : optimised).log();
    if (log.find("not allowed in JIT mode") != std::string::npos) return std::nullopt;
    throw CompileFailure::from(source.path, source.path.filename(), source.text, log);
}

}  // namespace gridlens
