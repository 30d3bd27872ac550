#include <gmock/gmock.h>

#include "app/system/child_process.h"
#include "app/system/files.h"
#include "tests/program/running.h"

namespace gridlens {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::StartsWith;

class Build : public testing::Test {
protected:
    Build() { fs::create_directory(folder_); }

    fs::path save(const std::string& name, const std::string& text) {
        fs::create_directories((folder_ / name).parent_path());
        saveAtomically(folder_ / name, text);
        return folder_ / name;
    }

    /// With the folder left out of the message.
    std::string refusalOf(const std::string& name, const std::string& text) {
        std::string description = refusal([&] { buildProgram({{{save(name, text)}}}); });
        const std::string folder = folder_ / "";
        for (std::size_t at = 0; (at = description.find(folder)) != std::string::npos;)
            description.erase(at, folder.size());
        return description;
    }

private:
    TemporaryFolder scratch_;
    fs::path folder_ = scratch_.path() / "week 1, $(draft) 'a' 作业";
};

TEST_F(Build, TakesSeveralFilesAsTutorialsWriteThem) {
    const auto kernels = save("my kernels;.cu",
                              "\xEF\xBB\xBF#include \"../common/common.h\"\r\n"
                              "#include \"fill.cuh\"\r\n"
                              "void start(int* cells) {\r\n"
                              "    fill<< <1, 4>> >(cells);\r\n"
                              "    CHECK(cudaThreadSynchronize());\r\n"
                              "}\r\n");
    save("fill.cuh",
         "#include <factor.h>\n__global__ void fill(int* cells) {\n    cells[threadIdx.x + 1] = "
         "FACTOR;\n}\n");
    const auto factor = save("include/factor.h", "#define FACTOR 6\n");
    const auto main =
        save("main.cpp",
             "#include <omp.h>\n#include <stdio.h>\nvoid start(int*);\n"
             "void main() {\n"
             "    int *cells, threads = 0;\n"
             "    cudaDeviceProp device;\n"
             "    cudaGetDeviceProperties(&device, 0);\n"
             "    cudaMallocManaged(&cells, 16);\n"
             "    start(cells);\n"
             "#pragma omp parallel num_threads(3) reduction(+ : threads)\n"
             "    threads += 1;\n"
             "    printf(\"%s %d %d %d\\n\", WORD, cells[3], threads, device.deviceOverlap);\n"
             "    return;\n"
             "}\n");
    const BuildRequest request{{{main}, {kernels}}, {"WORD=\"a, $b `c`\""}, {factor.parent_path()}};
    const auto [trace, output] = runWith(buildProgram(request));
    EXPECT_EQ(output, "a, $b `c` 6 3 1\n");
    EXPECT_FALSE(trace->program->wasCached);
    EXPECT_THAT(descriptionIn(*trace),
                testing::AllOf(HasSubstr("program.void-main"),
                               HasSubstr("program.stand-in|../common/common.h"),
                               HasSubstr("program.retired|cudaThreadSynchronize")));
    const ProgramFinding& overrun = trace->findings.at(0);
    EXPECT_EQ(trace->program->files.at(overrun.place.file).path.filename(), "fill.cuh");
    EXPECT_EQ(overrun.place.line, 3);

    const ProgramPtr again = buildProgram(request);
    EXPECT_TRUE(again->wasCached);
    EXPECT_EQ(again->files.at(runWith(again).trace->steps.at(0).place.file).path, main);
    save("include/factor.h", "#define FACTOR 7\n");
    EXPECT_THAT(runWith(buildProgram(request)).output, HasSubstr(" 7 3"));
}

TEST_F(Build, BuildsAgainIfACachedFileIsDamaged) {
    const BuildRequest request{
        {{save("one.cu", "__global__ void k() {}\nint main() { k<<<1, 1>>>(); }")}}};
    const fs::path cache = save("cache/empty", "").parent_path();
    const char* usual = std::getenv("XDG_CACHE_HOME");
    const std::string usualCache = usual != nullptr ? usual : "";
    setenv("XDG_CACHE_HOME", cache.c_str(), 1);
    buildProgram(request);
    for (const char* ending : {"program", ".ptx"}) {
        EXPECT_TRUE(buildProgram(request)->wasCached);
        for (const auto& file : fs::recursive_directory_iterator(cache)) {
            if (file.path().string().ends_with(ending)) fs::resize_file(file, file.file_size() / 2);
        }
        const ProgramPtr again = buildProgram(request);
        EXPECT_FALSE(again->wasCached) << ending;
        EXPECT_EQ(runWith(again).trace->launches.at(0).blocksChecked, 1);
    }
    setenv("XDG_CACHE_HOME", usualCache.c_str(), 1);
}

TEST_F(Build, HasAllThatAQuickBuildLeavesOut) {
    const std::string start =
        "#include <stdio.h>\n#define ON_GPU __device__\n"
        "template <class F> __global__ void call(F f) { f(); }\n";
    const auto outputOf = [&](const std::string& body) {
        const auto file =
            save("a.cu", start + "int main() {" + body + "cudaDeviceSynchronize(); }");
        return runWith(buildProgram({{{file}}})).output;
    };
    EXPECT_EQ(outputOf(R"(call<<<1, 1>>>([] ON_GPU() { printf("lambda"); });)"), "lambda");
    EXPECT_EQ(outputOf(R"(printf("%g", std::hermite(2, 3.0));)"), "34");
    EXPECT_THAT(refusalOf("b.cu", "using namespace std;\nint beta;\nint main() { return beta; }"),
                HasSubstr("ambiguous"));
}

TEST_F(Build, JoinsFilesThatShareDeviceCode) {
    const auto helper = save("helper.cu", "__device__ int square(int x) { return x * x; }\n");
    const auto main = save("main.cu",
                           "#include <stdio.h>\n__device__ int square(int);\n"
                           "__global__ void say() { printf(\"%d\\n\", square(9)); }\n"
                           "int main() { say<<<1, 1>>>(); cudaDeviceSynchronize(); }\n");
    EXPECT_EQ(runWith(buildProgram({{{main}, {helper}}})).output, "81\n");
}

TEST_F(Build, AcceptsOldNamesInHeaders) {
    save("common/all.h", "#include \"all2.h\"\n");
    save("common/all2.h",
         "inline bool hasClock(cudaDeviceProp* gpu) { return gpu->clockRate > 0; }\n"
         "__device__ int next(int value) { return __shfl_down(value, 1); }\n");
    const auto main = save("a.cu", R"(#include <stdio.h>
        #include "common/all.h"
        __global__ void say() { int got = next(threadIdx.x); if (threadIdx.x == 4) printf("%d", got); }
        int main() {
            cudaDeviceProp gpu;
            cudaGetDeviceProperties(&gpu, 0);
            if (hasClock(&gpu)) say<<<1, 32>>>();
            cudaDeviceSynchronize();
        })");
    const auto [trace, output] = runWith(buildProgram({{{main}}}));
    EXPECT_EQ(output, "5");
    EXPECT_EQ(descriptionIn(*trace),
              "program.retired-in-header|clockRate|all2.h\nprogram.retired-in-header|__shfl_down|"
              "all2.h\n");
    EXPECT_EQ(trace->notes.at(0).place.line, 2);

    save("common/all2.h",
         "inline bool hasClock(cudaDeviceProp*) { return true; }\n"
         "__device__ int __shfl_down(int value) { return value + 3; }\n"
         "__device__ int next(int value) { return __shfl_down(value); }\n");
    EXPECT_EQ(runWith(buildProgram({{{main}}})).output, "7");
}

TEST_F(Build, SuppliesTheStopwatchOfNvidiasSamples) {
    const ProgramPtr program = buildProgram({{{save("a.cu", R"(#include <helper_timer.h>
        #include <helper_functions.h>
        __global__ void nothing() {}
        int main(int argc, char**) {
            StopWatchInterface* timer = NULL;
            sdkCreateTimer(&timer);
            for (int round = 0; round < 2; ++round) {
                sdkStartTimer(&timer);
                nothing<<<1, 1>>>();
                if (argc > 1) checkCudaErrors(cudaDeviceSynchronize());
                sdkStopTimer(&timer);
            }
            float all = sdkGetTimerValue(&timer), each = sdkGetAverageTimerValue(&timer);
            sdkResetTimer(&timer);
            printf("%d %d %g", each > 0, all == 2 * each, sdkGetTimerValue(&timer));
            sdkDeleteTimer(&timer);
        })")}}});
    const auto [trace, output] = runWith(program, {{"waits"}});
    EXPECT_EQ(output, "1 1 0");
    EXPECT_THAT(findingsOf(*trace), testing::IsEmpty());
    EXPECT_THAT(findingsOf(*runWith(program).trace), testing::ElementsAre("11 error: bad-timing"));
}

TEST_F(Build, LinksTheHostsLibrariesAndLeavesOutNvidias) {
    const auto source = save("lib/answer.c", "int answer() { return 42; }");
    ChildProcess({"gcc", "-shared", "-fPIC", source.string(), "-o",
                  (source.parent_path() / "libanswer.so").string()},
                 {.kind = ProcessOptions::Kind::Task})
        .wait();
    const auto main = save("a.cpp", "extern \"C\" int answer();\nint main() { return answer(); }");
    BuildRequest request{.sources = {{main}}, .libraries = {"cublas", "answer", "cudart"}};
    EXPECT_EQ(refusal([&] { buildProgram(request); }), "program.library-not-found|answer");
    request.libraryFolders = {source.parent_path()};
    EXPECT_EQ(runWith(buildProgram(request)).trace->ending.exitCode, 42);
}

TEST_F(Build, LinksAChangedObjectFileAgainAndRefusesItsKernels) {
    const auto main = save("a.cpp", "extern \"C\" int answer();\nint main() { return answer(); }");
    const fs::path object = main.parent_path() / "answer.o";
    const auto buildWith = [&](const std::string& text) {
        ChildProcess({"gcc", "-c", save("answer.c", text).string(), "-o", object.string()},
                     {.kind = ProcessOptions::Kind::Task})
            .wait();
        return buildProgram({{{main}, {object}}});
    };
    EXPECT_EQ(runWith(buildWith("int answer() { return 5; }")).trace->ending.exitCode, 5);
    EXPECT_EQ(runWith(buildWith("int answer() { return 7; }")).trace->ending.exitCode, 7);
    const std::string withKernels =
        "int code __attribute__((section(\".nv_fatbin\"))) = 1; int answer() { return 9; }";
    EXPECT_EQ(refusal([&] { buildWith(withKernels); }),
              "program.compiled-kernels|" + object.string());
}

TEST_F(Build, NamesWhatIsMissingOnItsLine) {
    EXPECT_EQ(
        refusalOf("a.cpp", "extern \"C\" int MPI_Finalize();\nint main() { MPI_Finalize(); }"),
        "program.host-library|a.cpp|1|MPI_Finalize|MPI");
    EXPECT_EQ(refusalOf("a.cpp", "\n#include \"timer.h\"\n"),
              "program.missing-header|a.cpp|2|timer.h");
    EXPECT_THAT(refusalOf("a.cpp", "#include \"common.h\"\nint cells[SIZE];"),
                StartsWith("program.stand-in-lacks|a.cpp|1|common.h|2|"));
    EXPECT_EQ(refusalOf("a.cpp", "#include <Windows.h>\n"),
              "program.windows-header|a.cpp|1|Windows.h");
    EXPECT_EQ(
        refusalOf("a.cpp", "extern \"C\" int cublasStrsm_v2();\nint main() { cublasStrsm_v2(); }"),
        "call.not-in-cublas|a.cpp|2|cublasStrsm");
    save("plan.h",
         "extern \"C\" int cufftPlan1d();\n#define PLAN cufftPlan1d()\n"
         "inline void plan() {\n PLAN; }\n");
    const auto user = save("user.cpp", "#include \"plan.h\"\nint main() { plan(); }\n");
    EXPECT_THAT(refusal([&] { buildProgram({{{user}}}); }),
                testing::EndsWith("plan.h|4|cufftPlan1d|cuFFT"));
    EXPECT_EQ(refusalOf("a.cpp", "int main() {\n cudaUserObjectRetain(0); }"),
              "program.no-call|a.cpp|2|cudaUserObjectRetain");
    EXPECT_EQ(refusalOf("a.cpp", "void start(int);\nint main() { start(1); }"),
              "program.undefined|a.cpp|1|start");
    EXPECT_EQ(refusalOf("a.cu", "int main() {}\ntexture<float, 2> image;"),
              "program.texture-reference|a.cu|2");
    EXPECT_EQ(refusalOf("a.cpp", "void start() {}"), "program.no-main|a.cpp");
    EXPECT_THAT(refusalOf("a b.cpp", "int main() {\n return x; }"), HasSubstr("a b.cpp:2:"));
    EXPECT_THAT(refusalOf("a.cu", "int main() {\n int n = 1\n return n; }"),
                HasSubstr("a.cu(3): error: expected a"));
    EXPECT_THAT(refusalOf("a.cpp", "int main() {\n puts(“hi”); }"),
                StartsWith("compiler.lookalike|a.cpp|2|"));
}

TEST_F(Build, RefusesWhatPtxasRefuses) {
    EXPECT_EQ(refusalOf("a.cu", "__constant__ float table[32768];\nint main() {}"),
              "sim.constant-bytes|131,072|65536");
}

TEST_F(Build, RefusesABadRequestBeforeCompiling) {
    const ProgramFile source{"a.cu", "int main() {}"};
    EXPECT_EQ(refusal([&] { buildProgram({{source}, {"1=2"}}); }), "program.bad-define|1=2");
    EXPECT_EQ(refusal([&] { buildProgram({{source}, {}, {"nowhere"}}); }),
              "program.no-folder|nowhere");
    EXPECT_EQ(refusal([&] { buildProgram({{{"a.h", ""}}}); }), "program.no-source");
}

}  // namespace
}  // namespace gridlens
