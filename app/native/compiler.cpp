#include "app/native/compiler.h"

#include <utility>

#include "app/native/source.h"
#include "app/system/cache.h"
#include "app/system/child_process.h"
#include "app/system/files.h"
#include "app/system/shared_library.h"
#include "app/system/temporary_folder.h"

namespace gridlens::native {
namespace {

namespace fs = std::filesystem;

// What the simulator runs in the time that g++ takes.
constexpr std::int64_t stepsToStartCompiler = 5'000'000;
constexpr std::int64_t stepsToCompileOp = 150'000;
constexpr std::int64_t mostOpsToCompile = 4000;

/// A kept library ends with a hash of its source and of itself, so damage makes it compile again.
bool isIntact(const fs::path& file, const std::string& source) {
    if (std::error_code error; !fs::exists(file, error)) return false;
    const std::string kept = readFile(file);
    const std::size_t length = kept.size() - std::min(kept.size(), hashOf({}).size());
    return kept.ends_with(hashOf(source + kept.substr(0, length)));
}

bool build(const std::string& source, int vectorBytes, const fs::path& folder) {
    saveAtomically(folder / "kernel.cpp", source);
    const ProcessOptions options{.kind = ProcessOptions::Kind::Task,
                                 .folder = folder,
                                 .environment = {{"TMPDIR", "."}},
                                 .onOutput = [](Stream /*stream*/, std::string_view /*text*/) {}};
    ChildProcess compiler(
        {"g++", "-O1", "-fexpensive-optimizations", "-mavx2", "-mfma", "-mprfchw",
         vectorBytes == 64 ? "-mavx512dq" : "-w", "-fwrapv", "-ffp-contract=off",
         "-fno-stack-protector", "-shared", "-fPIC", "-nostdlib", "-o", "kernel.so", "kernel.cpp"},
        options);
    const auto ending = compiler.wait();
    return ending.code == 0 && ending.signal.empty();
}

sim::NativeCode load(const fs::path& file) {
    const auto library = SharedLibrary::open(file.string());
    return library ? library->function<std::remove_pointer_t<sim::NativeCode>>(entryName) : nullptr;
}

}  // namespace

int widestVectors() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512dq")) return 64;
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) return 32;
#endif
    return 0;
}

sim::NativeCode compile(const sim::Program& program, int vectorBytes) {
    if (vectorBytes == 0) return nullptr;
    const std::string source = sourceOf(program, vectorBytes);
    const fs::path kept = cacheFolder("kernels") / (hashOf(source) + ".so");
    sim::NativeCode code = nullptr;
    try {
        if (isIntact(kept, source) && (code = load(kept)) != nullptr) return code;
        const TemporaryFolder work;
        if (!build(source, vectorBytes, work.path())) return nullptr;
        code = load(work.path() / "kernel.so");
        const std::string library = readFile(work.path() / "kernel.so");
        std::error_code error;
        fs::create_directories(kept.parent_path(), error);
        saveAtomically(kept, library + hashOf(source + library));
        dropOldest(kept.parent_path());
    } catch (const Failure&) {
        // No g++, a full disk or a cache that cannot be written costs only time.
    }
    return code;
}

sim::NativeCode LazyCompiler::codeFor(const sim::Program& program, std::int64_t steps) {
    // Other threads go on simulating while one compiles.
    const std::unique_lock lock(mutex_, std::try_to_lock);
    const std::int64_t ops = std::ssize(program.ops);
    if (!lock || ops > mostOpsToCompile) return nullptr;
    const std::int64_t worth = stepsToStartCompiler + stepsToCompileOp * ops;
    steps_ = std::min(steps, worth);
    if (!code_ && earlierSteps_ + steps_ >= worth) code_ = compile(program);
    return code_.value_or(nullptr);
}

void LazyCompiler::startRun() {
    earlierSteps_ += std::exchange(steps_, 0);
}

}  // namespace gridlens::native
