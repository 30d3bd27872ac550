#include <gmock/gmock.h>

#include <thread>

#include "app/compiler/kernel_file.h"
#include "tests/support/refusal.h"

namespace gridlens {
namespace {

/// The parameter is a last line, which decides the compiler: nvcc takes a file with a `main`.
class EndlessCompile : public testing::TestWithParam<const char*> {
protected:
    /// Its macros expand to 10^15 statements.
    static KernelSource endless(CompileLimits limits) {
        std::string text = "#define M0 *C += 1;\n";
        for (int level = 1; level <= 15; ++level) {
            text += "#define M" + std::to_string(level);
            for (int copy = 0; copy < 10; ++copy) text += " M" + std::to_string(level - 1);
            text += "\n";
        }
        return {.text = text + "__global__ void k(int* C) { M15 }\n" + GetParam(),
                .limits = limits};
    }

    void TearDown() override {
        EXPECT_EQ(compileSource({"__global__ void next() {}"})->title, "next");
    }

    static constexpr std::chrono::hours noTimeLimit{1};
    static constexpr std::int64_t noMemoryLimit = std::int64_t{1} << 40;
};

INSTANTIATE_TEST_SUITE_P(Compilers, EndlessCompile, testing::Values("", "int main() {}"),
                         [](const auto& each) { return each.index == 0 ? "Nvrtc" : "Nvcc"; });

TEST_P(EndlessCompile, FailsAtTheTimeLimit) {
    EXPECT_EQ(refusal([] { compileSource(endless({std::chrono::seconds(1), noMemoryLimit})); }),
              "compiler.too-slow|kernel.cu|1");
}

TEST_P(EndlessCompile, FailsAtTheMemoryLimit) {
    EXPECT_EQ(refusal([] { compileSource(endless({noTimeLimit, 1 << 20})); }),
              "compiler.too-much-memory|kernel.cu|1.0 MiB");
}

TEST_P(EndlessCompile, CanBeAbandoned) {
    std::stop_source stop;
    // The result is the same whenever the stop comes. The pause only lets the compiler start.
    const std::jthread user([&stop] {
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        stop.request_stop();
    });
    EXPECT_THROW(compileSource(endless({noTimeLimit, noMemoryLimit}), {stop.get_token()}),
                 Cancelled);
}

}  // namespace
}  // namespace gridlens
