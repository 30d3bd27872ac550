#include <cstdlib>

#include "app/system/platform.h"
#include "app/system/shared_library.h"
#include "app/worker/libraries.h"

namespace gridlens {
namespace {

/// Declared here, so that building needs no OpenBLAS.
struct OpenBlas {
    static constexpr int rowMajor = 101, asItIs = 111;

    using Sgemm = void(int order, int turnA, int turnB, int m, int n, int k, float alpha,
                       const float* a, int aPitch, const float* b, int bPitch, float beta, float* c,
                       int cPitch);
    Sgemm* sgemm;
    void (*setThreads)(int);
    std::string name;
};

/// OpenBLAS knows processors by their model numbers, and on one newer than itself falls back to
/// SSE3, a fraction of the speed. So it is told what the processor can do, unless the user has.
void chooseCore() {
#if defined(__x86_64__) && !defined(_WIN32)
    const bool wide = __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw");
    if (wide || (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))) {
        setenv("OPENBLAS_CORETYPE", wide ? "SkylakeX" : "Haswell", 0);
    }
#endif
}

const OpenBlas& openBlas() {
    static const OpenBlas loaded = [] {
        chooseCore();
        const char* file = isWindows ? "libopenblas.dll" : "libopenblas.so.0";
        const auto library = SharedLibrary::open(file);
        if (!library) throw LibraryAbsent(message("library.missing", "OpenBLAS", file));
        // "OpenBLAS 0.3.21" and its build flags. The core says which of its kernels it chose.
        const std::string build = library->function<const char*()>("openblas_get_config")();
        const std::string core = library->function<const char*()>("openblas_get_corename")();
        const std::string release = build.substr(0, build.find(' ', build.find(' ') + 1));
        return OpenBlas{library->function<OpenBlas::Sgemm>("cblas_sgemm"),
                        library->function<void(int)>("openblas_set_num_threads"),
                        "cblas_sgemm, " + release + " (" + core + ")"};
    }();
    return loaded;
}

void multiply(const kernels::CpuCall& call) {
    const auto a = call.matrix<const float>(0);
    const auto b = call.matrix<const float>(1);
    const auto c = call.matrix<float>(2);
    const auto width = static_cast<int>(c.width);
    const auto depth = static_cast<int>(a.width);
    openBlas().setThreads(call.threads);
    openBlas().sgemm(OpenBlas::rowMajor, OpenBlas::asItIs, OpenBlas::asItIs,
                     static_cast<int>(c.height), width, depth, 1, a.cells, depth, b.cells, width, 0,
                     c.cells, width);
}

}  // namespace

LibraryCall<kernels::CpuVersion> cpuLibraryCall() {
    return {openBlas().name, multiply};
}

}  // namespace gridlens
