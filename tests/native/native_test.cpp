#include <fmt/format.h>
#include <gmock/gmock.h>

#include <fstream>

#include "app/catalogue/catalogue.h"
#include "app/checks/block_checks.h"
#include "app/native/compiler.h"
#include "app/native/formulas.h"
#include "app/system/cache.h"
#include "tests/support/from_source.h"
#include "tests/support/ragged_scene.h"

// The fast code and the native code must do just what the program's own ops do.
namespace gridlens {
namespace {

/// Makes a runner use the program's own ops.
struct Stepper : sim::Observer {
    bool wantsSteps() const override { return true; }
};

/// The bytes that a launch reads and writes, however it is told of them.
struct TouchedBytes : sim::Observer {
    sim::Detail detailWanted(const sim::Region& region, sim::AccessKind /*kind*/) const override {
        return region.isGlobal() ? sim::Detail::Bytes : sim::Detail::Nothing;
    }
    bool onBytes(const sim::Region& region, sim::AccessKind kind, std::int64_t first,
                 std::int64_t end) override {
        std::string& marks = bytes[{region.name, kind}];
        marks.resize(region.bytes);
        std::fill(marks.begin() + first, marks.begin() + end, 'x');
        return true;
    }
    void onAccess(const sim::Access& access) override {
        sim::forEachLane(access.lanes != 0 && access.region->isGlobal() ? access.lanes : 0,
                         [&](int lane) {
                             onBytes(*access.region, access.kind, access.offsets[lane],
                                     access.offsets[lane] + access.bytes);
                         });
    }

    std::map<std::pair<std::string, sim::AccessKind>, std::string> bytes;
};

struct Outcome {
    std::vector<std::string> memory;
    decltype(TouchedBytes::bytes) touched;
    std::vector<std::tuple<FindingKind, int, std::int64_t>> faults;
    std::int64_t steps = 0;
};

constexpr int ownOps = -1;
constexpr int fastCode = 0;

/// `way` is one of those two, or the bytes in native code's vectors.
Outcome outcomeOf(const Launch& launch, Form form, int way, bool watches,
                  const std::function<void(HostData&)>& fill = {}) {
    HostData data = generateData(launch);
    if (fill) fill(data);
    const PreparedLaunch prepared(launch, form, &data);
    BoundsCheck bounds(prepared);
    TouchedBytes touched;
    Stepper stepper;
    std::vector<sim::Observer*> observers{&bounds};
    if (watches) observers.push_back(&touched);
    if (way == ownOps) observers.push_back(&stepper);
    sim::BlockRunner runner(prepared.device(), observers);
    if (way > 0) {
        runner.useNativeCode(native::compile(prepared.program(), way));
        EXPECT_NE(runner.nativeCode(), nullptr);
    }
    Outcome outcome;
    for (std::int64_t block = 0; block < launch.grid.count(); ++block) {
        runner.run(launch.grid.at<BlockIndex>(block));
        outcome.steps += runner.steps();
    }
    for (std::size_t i = 0; i < launch.buffers.size(); ++i)
        outcome.memory.emplace_back(reinterpret_cast<const char*>(data.buffers[i].data()),
                                    launch.buffers[i].bytes());
    outcome.touched = touched.bytes;
    for (const Finding& fault : bounds.findings().list())
        outcome.faults.emplace_back(fault.kind, fault.line, fault.count);
    return outcome;
}

std::vector<int> fasterWays() {
    std::vector<int> ways{fastCode};
    for (int bytes = 32; bytes <= native::widestVectors(); bytes *= 2) ways.push_back(bytes);
    return ways;
}

/// Returns how many faults there are.
std::size_t expectSameEveryWay(const Launch& launch, Form form, const std::vector<int>& ways) {
    const Outcome wanted = outcomeOf(launch, form, ownOps, true);
    for (const int way : ways) {
        for (const bool watches : {false, true}) {
            SCOPED_TRACE(fmt::format("way {}, block {}", way, toText(launch.block)));
            const Outcome got = outcomeOf(launch, form, way, watches);
            EXPECT_TRUE(got.memory == wanted.memory);
            EXPECT_TRUE(!watches || got.touched == wanted.touched);
            EXPECT_EQ(got.faults, wanted.faults);
            EXPECT_EQ(got.steps, wanted.steps);
        }
    }
    return wanted.faults.size();
}

TEST(FasterWays, RunTheCatalogueAsItsOwnOpsDo) {
    std::mt19937 random(1);
    const std::vector<int> ways = fasterWays();
    for (std::size_t turn = 0; const KernelPtr& kernel : catalogue()) {
        if (kernel->prints) continue;
        SCOPED_TRACE(kernel->id);
        const Launch launch = resolve(raggedScene(kernel, random)).withRandomInputs();
        expectSameEveryWay(launch, Form::Debug, {fastCode});
        const bool isLong = Code(*kernel, Form::Optimised).program.ops.size() > 400;
        expectSameEveryWay(
            launch, Form::Optimised,
            {fastCode, isLong ? fastCode : ways[ways.size() - 1 - turn++ % 2 % ways.size()]});
    }
}

TEST(FasterWays, FindEveryFaultInRowsAndBroadcasts) {
    const auto kernel = compileSource({R"(
        __device__ __noinline__ int twice(int v) { return v % 3 ? 2 * v : v; }
        __global__ void k(const int* in, int* out, int n, int shift) {
            __shared__ int tile[100];
            int t = threadIdx.y * blockDim.x + threadIdx.x, own[4] = {1, 2, 3, 4};
            int i = (blockIdx.x * blockDim.y + threadIdx.y) * (blockDim.x + 4) + threadIdx.x + shift;
            tile[t + blockIdx.x * 8] = in[i];
            __syncthreads();
            int sum = tile[t] + tile[blockIdx.x * 17] + in[blockIdx.x * 90 + shift];
            for (int k = 0; k < t % 5; ++k) sum += own[(k + t) % 4] + twice(in[i + k]);
            sum += *(const int*)((const char*)in + 4 * i + blockIdx.x % 4);
            sum += ((const long long*)in)[i] >> 32;
            sum += ((const signed char*)in)[i * 4] + ((const int4*)in)[i].y + in[(unsigned)i];
            out[i] = sum + __shfl_xor_sync(~0u, sum, 1);
        })"});
    for (const Dim3 block : {Dim3{16, 4}, Dim3{64}, Dim3{8, 8}}) {
        for (const char* shift : {"-1", "0", "9"}) {
            const Launch launch =
                resolve({kernel, Dim3{500}, block, Dim3{8}, {{"shift", shift}, {"in", "index"}}});
            for (const Form form : {Form::Debug, Form::Optimised})
                EXPECT_GE(expectSameEveryWay(launch, form, fasterWays()), 4);
        }
    }
}

TEST(FasterWays, KeepIdleLanesOutOfNestedIfs) {
    const auto kernel = compileSource({R"(
        __global__ void k(const int* in, int* out, long long* wide, int n) {
            __shared__ int tile[64];
            int t = threadIdx.y * blockDim.x + threadIdx.x, i = blockIdx.x * 64 + t, sum = 1;
            tile[t] = t;
            __syncthreads();
            for (int round = 0; round < 6; ++round) {
                sum += (t + round) % (n / 16 + round);
                if (in[i] % 3 != round && in[i + 1] % 5 != 0) {
                    tile[t] += in[i - round];
                    if (t % 7 > round) wide[i + round] = sum += in[blockIdx.x];
                    if (t >= 40) out[i + 64] = sum;
                }
                __syncthreads();
            }
            if (t % 2) out[i] += tile[63 - t] + sum;
        })"});
    for (const Dim3 block : {Dim3{16, 4}, Dim3{64}, Dim3{50}}) {
        const Launch launch =
            resolve({kernel, Dim3{512}, block, Dim3{8}, {{"in", "index"}, {"n", "512"}}});
        for (const Form form : {Form::Debug, Form::Optimised})
            EXPECT_GE(expectSameEveryWay(launch, form, fasterWays()), 1);
    }
}

/// A line of CUDA that runs the instruction on a, b and c, and stores its result.
std::string trialOf(const std::string& name, const native::Formula& formula, std::size_t number) {
    const auto operand = [](const std::string& type, char letter) {
        return type == "pred"  ? fmt::format("p{}", letter)
               : type == "f32" ? fmt::format("f{}", letter)
               : type == "f64" ? fmt::format("d{}", letter)
                               : fmt::format("{}{}", type.ends_with("64") ? 'l' : 'r', letter);
    };
    std::string text = name + " " + operand(formula.result, 'x');
    for (char letter = 'a'; const std::string& type : formula.operands)
        text += ", " + operand(type, letter++);
    const std::string result = operand(formula.result, 'x');
    const std::string store = result == "px" ? "selp.u32 rx, 1, 0, px; st.global.u32 [%0], rx"
                              : formula.result.ends_with("64") ? "st.global.b64 [%0], " + result
                                                               : "st.global.b32 [%0], " + result;
    return fmt::format("asm volatile(\"{}; {};\" :: \"l\"(out + {} * n + i));\n", text, store,
                       number);
}

TEST(Formulas, GiveTheSimulatorsBitsOnEdgeValues) {
    // Each is read as an integer and as a double, and its upper word as an integer and as a float.
    const std::vector<std::uint64_t> edges{0,
                                           0x8000000000000000,
                                           0x0000000100000001,
                                           0x0000001f0000003f,
                                           0x0000002000000000,
                                           0x0000004000000040,
                                           0x3f800000ffffffff,
                                           0xbff0000000000001,
                                           0x7f7fffff80000000,
                                           0x7f80000000000000,
                                           0xff80000000000000,
                                           0x7fc0000100000000,
                                           0x7ff0000000000000,
                                           0xffffffffffffffff,
                                           0x40490fdb12345678,
                                           0x0100000300000005};
    const auto n = std::ssize(edges) * std::ssize(edges) * 2;
    std::string source = R"(__global__ void k(const long long* in, long long* out, int n) {
        int i = blockIdx.x * blockDim.x + threadIdx.x;
        asm volatile(".reg .pred pa, pb, pc, px; .reg .b32 ra, rb, rc, rx; .reg .f32 fa, fb, fc, fx;"
                     ".reg .b64 la, lb, lc, lx; .reg .f64 da, db, dc, dx;");)";
    for (const auto& [letter, index] :
         {std::pair('a', "i % 16"), {'b', "i / 16 % 16"}, {'c', "(i * 7 + i / 256) % 16"}}) {
        source += fmt::format(
            "asm volatile(\"mov.b64 l{0}, %0; mov.b64 d{0}, %0; mov.b64 {{rx, r{0}}}, %0;"
            "mov.b32 f{0}, r{0}; setp.lt.s32 p{0}, r{0}, 0;\" :: \"l\"(in[{1}]));\n",
            letter, index);
    }
    std::vector<std::string> names;
    for (const auto& [name, formula] : native::formulasByName()) {
        source += trialOf(name, formula, names.size());
        names.push_back(name);
    }
    const Launch launch = resolve({compileSource({source + "}"}),
                                   Dim3{n * std::ssize(names)},
                                   Dim3{64},
                                   Dim3{n / 64},
                                   {{"n", std::to_string(n)}}});
    const auto fill = [&](HostData& data) {
        std::memcpy(data.buffers[0].data(), edges.data(), 8 * edges.size());
    };
    const Outcome wanted = outcomeOf(launch, Form::Optimised, ownOps, false, fill);
    EXPECT_THAT(wanted.faults, testing::IsEmpty());
    for (const int way : fasterWays()) {
        const Outcome got = outcomeOf(launch, Form::Optimised, way, false, fill);
        for (std::size_t i = 0; i < names.size(); ++i) {
            const auto resultsIn = [&](const Outcome& outcome) {
                std::vector<std::uint64_t> results(n);
                std::memcpy(results.data(), &outcome.memory[1][8 * n * i], 8 * n);
                // Of two NaN doubles, either may be passed on.
                for (std::uint64_t& bits : results) {
                    if (names[i].ends_with("f64") && std::isnan(std::bit_cast<double>(bits)))
                        bits = 1;
                }
                return results;
            };
            EXPECT_TRUE(resultsIn(got) == resultsIn(wanted)) << names[i] << ", way " << way;
        }
    }
}

TEST(FasterWays, GiveEx2TheBitsOfTheMathsLibrary) {
    const auto kernel = compileSource({R"(__global__ void k(float* out) {
        unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
        asm("ex2.approx.f32 %0, %1;" : "=f"(out[i]) : "f"(__uint_as_float(i * 4099)));
    })"});
    const Launch launch = resolve({kernel, Dim3{1 << 20}, Dim3{256}, Dim3{4096}});
    const std::string got = outcomeOf(launch, Form::Optimised, fastCode, false).memory[0];
    for (std::uint32_t i = 0; i < 1 << 20; ++i) {
        const auto wanted = static_cast<float>(std::exp2(double{std::bit_cast<float>(i * 4099)}));
        std::uint32_t bits = 0;
        std::memcpy(&bits, &got[i * sizeof bits], sizeof bits);
        ASSERT_EQ(bits, std::isnan(wanted) ? 0x7fffffff : std::bit_cast<std::uint32_t>(wanted))
            << i;
    }
}

TEST(NativeCode, AnEndlessLoopStillEnds) {
    for (const char* body : {"out[1] += 1;", "if (threadIdx.x % 2) out[threadIdx.x] += 1;"}) {
        const auto kernel = compileSource(
            {fmt::format("__global__ void k(int* out) {{ while (out[0] != 7) {} }}", body)});
        Launch launch = resolve({kernel, Dim3{32}, Dim3{32}, Dim3{1}, {{"out", "0"}}});
        launch.stepBudget = 100'000;
        for (const int way : fasterWays())
            EXPECT_THROW(outcomeOf(launch, Form::Debug, way, false), sim::Halt);
    }
}

TEST(NativeCode, ADamagedFileInTheCacheIsCompiledAgain) {
    if (native::widestVectors() == 0) GTEST_SKIP() << "This CPU lacks AVX2.";
    const Launch launch = resolve({findKernel("add-2d")});
    const Outcome wanted = outcomeOf(launch, Form::Debug, 32, false);
    for (const auto& kept : std::filesystem::directory_iterator(cacheFolder("kernels"))) {
        std::filesystem::remove(kept);  // This process may have it loaded.
        std::ofstream(kept.path()) << "damaged";
    }
    EXPECT_TRUE(outcomeOf(launch, Form::Debug, 32, false).memory == wanted.memory);
}

}  // namespace
}  // namespace gridlens
