// What the build for Windows does in its own way.
#include <gmock/gmock.h>

#include <cstdlib>

#include "app/catalogue/catalogue.h"
#include "app/checks/check.h"
#include "app/inference/infer.h"
#include "app/system/child_process.h"
#include "app/system/command_words.h"
#include "app/system/files.h"
#include "app/system/machine_lock.h"
#include "app/system/temporary_folder.h"
#include "app/timing/sweep.h"
#include "app/toolkit/nvrtc_protocol.h"
#include "tests/support/refusal.h"

namespace gridlens {
namespace {

namespace fs = std::filesystem;
using namespace std::literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class OnWindows : public testing::Test {
protected:
    OnWindows() { fs::create_directory(folder); }

    std::string save(const std::string& name, std::string_view text) const {
        saveAtomically(folder / name, text);
        return (folder / name).string();
    }

    static std::vector<std::string> outcomesOnFakeGpu(const std::string& trouble) {
        static const int added =
            _putenv(("PATH=Z:" GRIDLENS_FAKE_DRIVER_DIR ";"s + std::getenv("PATH")).c_str());
        EXPECT_EQ(added + _putenv(("FAKE_GPU=" + trouble).c_str()), 0);
        WorkerClient worker;
        std::vector<std::string> outcomes;
        for (const Point& point : measure({{findKernel("add-2d")}, {Dim3{8, 8}}}, worker).points)
            outcomes.push_back(point.whyNoTime ? spelledOut(*point.whyNoTime) : "timed");
        return outcomes;
    }

    TemporaryFolder temporary;
    fs::path folder = temporary.path() / "我的 作业";
};

TEST_F(OnWindows, FilesKeepTheirBytesAndTheirEncoding) {
    const std::string path = save("核.cu", "old");
    EXPECT_EQ(readFile(save("核.cu", "a\r\nb\n\x1a.")), "a\r\nb\n\x1a.");
    for (const std::string& bytes : {"\xFF\xFEx\0\xE9\x77"s, "\xFE\xFF\0x\x77\xE9"s}) {
        EXPECT_EQ(readTextFile(save("核.cu", bytes)), "x矩");
        saveMarkedText(path, readMarkedText(path));
        EXPECT_EQ(readFile(path), bytes);
    }
    EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST_F(OnWindows, AProcessGetsItsArgumentsAsTheyAre) {
    // It answers with the library that it could not load.
    const std::string odd = R"(矩 "a\" b\)";
    ChildProcess process({(programFolder() / "gridlens-nvrtc").string(), odd, ""});
    EXPECT_EQ(readNvrtcReply(process.readLine().value()).log, odd);
    EXPECT_EQ(process.wait().code, 1);
    EXPECT_THROW(ChildProcess({"gridlens-absent"}), ProcessNotStarted);
    EXPECT_THAT(commandWords(R"(ssh -i C:\keys\lab "a b")"),
                ElementsAre("ssh", "-i", R"(C:\keys\lab)", "a b"));
}

TEST_F(OnWindows, ALockHasOneHolder) {
    std::optional<MachineLock> first(std::in_place, "gridlens-test", 0ms);
    EXPECT_TRUE(first->isHeld());
    EXPECT_FALSE(MachineLock("gridlens-test", 0ms).isHeld());
    first.reset();
    EXPECT_TRUE(MachineLock("gridlens-test", 0ms).isHeld());
}

TEST_F(OnWindows, AProgramsKernelGetsALaunchWithNvrtcAlone) {
    save("factor.h", "#define FACTOR 2\n");
    const std::string path = save("核 1.cu", R"(#include <cuda_fp16.h>
#include <cstdint>
#include <cstdio>
#include "factor.h"
static_assert(sizeof(int64_t) == 8 && sizeof(size_t) == 8 && INT64_MAX > LONG_MAX);
__global__ void twice(const half* in, half* out, size_t n) {
    int64_t i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) out[i] = __float2half(FACTOR * __half2float(in[i]));
}
int main() { puts("hello"); }
)");
    const Launch launch = resolve({compileAndInfer(readKernelSource(path + ":twice"))});
    EXPECT_EQ(launch.buffers.at(1).shape, launch.size);
    const PreparedLaunch prepared(launch, Form::Debug);
    EXPECT_THAT(findMistakes(prepared, GridSample(prepared), {}), testing::IsEmpty());
}

TEST_F(OnWindows, AnAnswerCannotIncludeAnother) {
    save("classmate.cu", "__global__ void secret(int* a) { a[threadIdx.x] = 1; }\n");
    KernelSource source =
        readKernelSource(save("mine.cu", "#define OTHER \"classmate.cu\"\n#include OTHER\n"));
    EXPECT_EQ(compileSource(source)->title, "secret");
    source.handedIn = HandedIn{folder};
    EXPECT_THAT(refusal([&] { compileSource(source); }), HasSubstr("compiler.forbidden-include"));
}

TEST_F(OnWindows, TheWorkerTimesThroughTheDriver) {
    for (const char* trouble : {"", "gtx-10", "chatty"})
        EXPECT_THAT(outcomesOnFakeGpu(trouble), ElementsAre("timed", "timed", "timed", "timed"));
    EXPECT_EQ(outcomesOnFakeGpu("watchdog").at(2), "gpu.watchdog");
    EXPECT_THAT(outcomesOnFakeGpu("crash").at(2), StartsWith("worker.exited|3|"));
    EXPECT_THAT(outcomesOnFakeGpu("none"), ElementsAre("timed", "timed"));
}

TEST_F(OnWindows, CancelEndsALaunchThatNeverWould) {
    outcomesOnFakeGpu("");
    _putenv("FAKE_GPU=endless");
    WorkerClient worker;
    std::stop_source stop;
    const auto cancelAfterTheCpu = [&stop](const Results& soFar) {
        if (soFar.points.size() == 2) stop.request_stop();
    };
    EXPECT_THROW(measure({{findKernel("add-2d")}, {Dim3{8, 8}}}, worker, cancelAfterTheCpu,
                         {stop.get_token()}),
                 Cancelled);
    EXPECT_EQ(worker.describe().gpus.size(), 1U);
}

}  // namespace

}  // namespace gridlens
