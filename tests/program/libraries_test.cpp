// cuBLAS and cuRAND in whole programs.
#include <gmock/gmock.h>

#include "app/blas/product.h"
#include "app/streams/work_times.h"
#include "tests/program/running.h"

namespace gridlens {
namespace {

/// With the header that a toolkit without cuBLAS gets.
ProgramPtr usesOfLibraries() {
    static const ProgramPtr program = buildProgram(
        {{{programFile("libraries/uses.cu")}}, {}, {GRIDLENS_SOURCE_DIR "/resources/headers"}});
    return program;
}

TEST(Libraries, MistakesGetTheirFindingsAndTheAdviceMendsThem) {
    const auto scenarios = scenariosIn("libraries/uses.cu");
    ASSERT_GT(scenarios.size(), 20);
    for (const auto& [name, findings] : scenarios) {
        const ProgramRun run = runWith(usesOfLibraries(), {{name}});
        EXPECT_THAT(findingsOf(*run.trace), testing::UnorderedElementsAreArray(findings))
            << name << ": " << descriptionIn(*run.trace);
        EXPECT_EQ(descriptionIn(*runWith(usesOfLibraries(), {{name, "mended"}}).trace), "") << name;
    }
}

TEST(Libraries, AStatusThatIsCheckedGetsANoteOfItsCause) {
    EXPECT_EQ(descriptionIn(*runWith(usesOfLibraries(), {{"checkedStatus"}}).trace),
              "call.fails|cublasSgemv|CUBLAS_STATUS_INVALID_VALUE|call.short-column|lda|3|4|A|m\n");
}

TEST(Libraries, ACapturedCallRunsAtEachLaunchOfItsGraph) {
    EXPECT_EQ(runWith(usesOfLibraries(), {{"capturedInGraph", "mended"}}).output,
              "80.0 cudaSuccess\n");
}

TEST(Libraries, ACallIsOnTheTimelineWithItsMemoryAndItsStream) {
    const TracePtr trace = runWith(usesOfLibraries(), {{"otherStream", "mended"}}).trace;
    const auto step = std::ranges::find(trace->steps, "cublasSscal", &TimelineStep::call);
    ASSERT_NE(step, trace->steps.end());
    EXPECT_EQ(step->times.stream, 1);
    EXPECT_GE(step->times.onGpu.start, step[-1].times.onGpu.end);
    ASSERT_EQ(step->memory.size(), 1);
    EXPECT_TRUE(step->memory.front().read);
    EXPECT_EQ(step->memory.front().writtenEnd, 4000);
}

TEST(Libraries, ProgramsOfACoursePrintWhatAGpuPrints) {
    for (const auto& [name, findings] : {std::pair<std::string, std::string>("catering_quotes", ""),
                                         {"pantry_stock", ""},
                                         {"thrust", ""},
                                         {"menu_nutrients",
                                          "call.failure-ignored|cublasSgemm|CUBLAS_STATUS_INVALID_"
                                          "VALUE|call.short-column|ldc|3|6|C|m\n"}}) {
        const ProgramRun run = runWith(built("libraries/" + name + ".cu"));
        EXPECT_EQ(run.output, readText(programFile("libraries/" + name + ".out")));
        EXPECT_EQ(descriptionIn(*run.trace), findings);
    }
}

TEST(Libraries, AMistakeInACallOfThrustIsToldInTheCallersTerms) {
    for (const auto& [cells, id] :
         {std::pair("50", "program.library-overrun"), {"0", "program.library-pointer"}}) {
        const TracePtr trace = runWith(built("libraries/thrust.cu"), {{cells}}).trace;
        ASSERT_EQ(findingsOf(*trace), std::vector<std::string>{"19 error: out-of-bounds"});
        EXPECT_EQ(trace->findings[0].description.id, id);
        EXPECT_THAT(trace->launches.back().kernel, testing::MatchesRegex("[a-zA-Z_]+"));
    }
}

TEST(Libraries, TheStandInForCublasLtsHeaderGivesTheSameAnswers) {
    const ProgramPtr program = buildProgram({{{programFile("libraries/cublas_lt.cu")}},
                                             {},
                                             {GRIDLENS_SOURCE_DIR "/resources/headers"}});
    EXPECT_EQ(runWith(program).output, readText(programFile("libraries/cublas_lt.out")));
}

TEST(Libraries, CallsGetNvidiasOwnAnswers) {
    for (const std::string name : {"libraries/cublas", "libraries/cublas_lt", "libraries/curand"})
        EXPECT_EQ(runWith(built(name + ".cu")).output, readText(programFile(name + ".out")));
}

TEST(Libraries, EstimatesOfProductsAreNearTheRecordedTimes) {
    using Work = streams::LibraryWork;
    const std::map<std::string, Work::Unit> units{
        {"float", Work::Unit::Float}, {"double", Work::Unit::Double},
        {"half", Work::Unit::Half},   {"half-float", Work::Unit::HalfToFloat},
        {"tf32", Work::Unit::Tf32},   {"int8", Work::Unit::Int8}};
    streams::WorkTimes times(findProfile("h200"));
    std::vector<double> ratios;
    for (const std::string& line : splitAt(readText(programFile("libraries/times.tsv")), '\n')) {
        const auto row = splitAt(line, '\t');
        if (row[0] == "type") continue;
        const Work work{Work::Kind::Product, units.at(row[0]),  std::stoi(row[1]),
                        std::stoi(row[2]),   std::stoi(row[3]), std::stoi(row[4])};
        const double ratio =
            std::max(work.microsecondsOnHost(), times.ofLibrary(work).microseconds) /
            std::stod(row[5]);
        ratios.push_back(std::max(ratio, 1 / ratio));
        if (std::stod(row[5]) > 50) {
            EXPECT_LT(ratios.back(), 1.2) << line;
        }
    }
    std::ranges::sort(ratios);
    EXPECT_LT(ratios.at(ratios.size() / 2), 1.15);
}

TEST(Libraries, AProductIsTheSameWithoutOpenBlas) {
    constexpr int m = 520, n = 3, k = 530;  // More than one tile.
    std::vector<float> a(std::size_t{m} * k), b(std::size_t{k} * n);
    for (std::size_t i = 0; i < a.size(); ++i) a[i] = b[i % b.size()] = static_cast<float>(i % 11);
    const auto productBy = [&](const blas::OpenBlas* library) {
        std::vector<float> c(std::size_t{m} * n, 1);
        const auto matrixOf = [](std::vector<float>& cells, int rows, int columns) {
            return blas::Matrix{blas::CellType::Float,
                                reinterpret_cast<std::byte*>(cells.data()),
                                rows,
                                columns,
                                1,
                                rows};
        };
        blas::multiply({2, matrixOf(a, k, m).transposed(), matrixOf(b, k, n), 3, matrixOf(c, m, n)},
                       library);
        return c;
    };
    ASSERT_NE(blas::openBlas(), nullptr);
    EXPECT_EQ(productBy(nullptr), productBy(blas::openBlas()));
}

TEST(Libraries, ALargeProductIsDoneAgainOnlyIfACellHasChanged) {
    constexpr int side = 512;
    std::vector<float> in(std::size_t{side} * side, 1), out(in.size());
    const auto squareOf = [](std::vector<float>& cells) {
        return blas::Matrix{
            blas::CellType::Float, reinterpret_cast<std::byte*>(cells.data()), side, side, 1, side};
    };
    blas::RepeatedProducts products;
    const auto square = [&] {
        return products.multiply({1, squareOf(in), squareOf(in), 0, squareOf(out)},
                                 blas::openBlas());
    };
    EXPECT_TRUE(square());
    EXPECT_FALSE(square());
    out.back() = 0;
    EXPECT_TRUE(square());
    in.back() = 2;
    EXPECT_TRUE(square());
    EXPECT_EQ(out.back(), side + 3);
}

}  // namespace
}  // namespace gridlens
