#include <gmock/gmock.h>

#include <set>

#include "app/catalogue/catalogue.h"
#include "app/checks/check.h"
#include "app/checks/launch_limits.h"
#include "app/compiler/ptxas.h"
#include "app/execution/spread_blocks.h"
#include "tests/support/from_source.h"
#include "tests/support/refusal.h"
#include "tests/support/test_data.h"

// tests/cases/README.md gives the form of a case.
namespace gridlens {
namespace {

namespace fs = std::filesystem;

const fs::path folder = fs::path(GRIDLENS_SOURCE_DIR) / "tests" / "cases";

Scene sceneOf(const std::string& source) {
    Scene scene{compileSource({source})};
    const std::string launch = splitAt(source, '\n').at(1).substr(std::strlen("// launch: "));
    for (const auto& setting : splitAt(launch, ' ')) {
        const auto name = splitAt(setting, '=').at(0);
        const auto value = splitAt(setting, '=').at(1);
        const auto extent = [&] { return value == "0" ? Dim3{0} : parseDimensions(value, name); };
        if (name == "size" || name == "block") {
            (name == "size" ? scene.size : scene.block) = extent();
        } else if (name == "grid") {
            scene.grid = extent();
        } else if (name == "shared") {
            scene.sharedBytes = std::stoi(value);
        } else if (name == "like") {
            scene.kernel = compileSource({.text = source, .original = findKernel(value)});
        } else {
            scene.arguments[name] = value;
        }
    }
    return scene;
}

std::vector<Finding> findingsOf(const Scene& scene, int workers) {
    try {
        const auto prepared = debugLaunch(scene);
        return check(prepared->launch(), GridSample(*prepared), {.workers = workers}).findings;
    } catch (const Failure& failure) {
        return {findingOf(failure).value_or(Finding{.line = -1, .detail = failure.reason()})};
    }
}

/// From "7 error: out-of-bounds" to a count, or to 0 for any.
using Tally = std::map<std::string, std::int64_t>;

Tally expectedIn(const std::string& source) {
    Tally expected;
    int number = 0;
    for (const auto& line : splitAt(source, '\n')) {
        ++number;
        if (line.find("//") == std::string::npos) continue;
        for (const auto& part : splitAt(line.substr(line.find("//") + 2), ',')) {
            std::string severity;
            std::string kind;
            std::int64_t count = 0;
            std::istringstream(part) >> severity >> kind >> count;
            if (severity != "error:" && severity != "warning:") continue;
            const int at = line.starts_with("// anywhere") ? 0 : number;
            expected[std::to_string(at) + " " + severity + " " + kind] = count;
        }
    }
    return expected;
}

std::vector<std::string> descriptionOf(const std::vector<Finding>& findings) {
    std::vector<std::string> description;
    for (const Finding& finding : findings)
        description.push_back(spelledOut(describe(finding)) + " x" + std::to_string(finding.count));
    return description;
}

class Case : public testing::TestWithParam<std::string> {};

TEST_P(Case, GivesItsFindingsAndNoOthers) {
    const std::string source = readText(folder / (GetParam() + ".cu"));
    const Scene scene = sceneOf(source);
    const auto findings = findingsOf(scene, 1);
    const Tally expected = expectedIn(source);
    Tally found;
    for (const Finding& finding : findings) {
        const std::string key = std::to_string(finding.line) +
                                (finding.isError ? " error: " : " warning: ") +
                                std::string(nameOf(finding.kind));
        found[key] += expected.contains(key) && expected.at(key) == 0 ? 0 : finding.count;
    }
    EXPECT_EQ(found, expected) << testing::PrintToString(descriptionOf(findings));
    if (scene.size != Dim3{1}) {
        EXPECT_EQ(descriptionOf(findingsOf(scene, 3)), descriptionOf(findings)) << "on three cores";
    }
}

std::set<std::string> caseNames() {
    std::set<std::string> names;
    for (const auto& file : fs::directory_iterator(folder)) {
        if (file.path().extension() == ".cu") names.insert(file.path().stem());
    }
    return names;
}

INSTANTIATE_TEST_SUITE_P(, Case, testing::ValuesIn(caseNames()),
                         [](const auto& named) { return named.param; });

TEST(Findings, AShortGridIsToldWithItsNumbersAndItsCure) {
    EXPECT_THAT(
        descriptionOf(
            findingsOf({findKernel("add-2d"), Dim3{100, 32}, Dim3{16, 16}, Dim3{6, 2}}, 0)),
        testing::ElementsAre("finding.columns-not-covered|96|99|C|6|16|100|(nx + 15) / 16 x128"));
}

TEST(Findings, EachIsToldByItsCause) {
    for (const auto& [name, description] : std::map<std::string, std::string>{
             {"device_counter_race", "lost-update|(0)|(0)|(1)|(0)|total|"},
             {"device_variable_across_blocks", "race-between-blocks|(0)|(0)|scale|6|(0)|8|(1)"},
             {"grid_rounded_down", "|96|99|C|32|36|6x2|96x32|(nx + 15) / 16|(ny + 15) / 16"},
             {"local_overrun", "local-cell|(0)|(0)|few[4]|few[0]|few[3]"},
             {"local_overrun_among_several", "|(7)|(0)|patch[9][1]|patch[0][0]|patch[1][2]"},
             {"no_guard_reading", "spare-thread-reads|(2,2)|(2,1)|A|48|47|9|8|nx|x"},
             {"no_guard_writing", "wraps-into-next-row"},
             {"reduction_without_barrier", "race-on-one-line"},
             {"row_from_thread", "unwritten-by-collisions|40|48|C|(0,1)"},
             {"shared_by_grid_index", "shared-past-end|(0)|(1)|kept|8|8|kept[7]|8"},
             {"tile_first_barrier_missing", "read-too-early"},
             {"tile_second_barrier_missing", "overwritten-too-early"},
             {"transposed_tall", "wrong-result|(1,0)|(0,0)|C|40|48|(1,0)|"},
             {"transposed_wide", "read-past-rows|(2,0)|(1,0)|B|48|47|8|6"},
             {"x_and_y_swapped", "columns-swapped|4|7|C|8"}}) {
        EXPECT_THAT(descriptionOf(findingsOf(sceneOf(readText(folder / (name + ".cu"))), 1)),
                    testing::Contains(testing::HasSubstr(description)));
    }
}

TEST(Findings, ABlockMustFitTheKernelsRegistersAndItsBounds) {
    const auto refusalOf = [](const std::string& bounds, std::int64_t threads) {
        const KernelPtr kernel =
            compileSource({"__global__ void " + bounds + R"( mix(float* A, int rounds) {
            float held[80];
            for (int i = 0; i < 80; ++i) held[i] = A[i];
            while (rounds-- > 0) {
                #pragma unroll
                for (int i = 0; i < 80; ++i) held[i] = fmaxf(held[i], held[(i + 7) % 80]);
            }
            for (int i = 0; i < 80; ++i) A[i] = held[i];
        })"});
        const auto found =
            findRefusal(resolve({kernel, Dim3{threads}, Dim3{threads}, {}, {{"rounds", "2"}}}),
                        findProfile("h100"), countResources);
        return found ? spelledOut(describe(*found)) : "";
    };
    EXPECT_THAT(refusalOf("", 1024), testing::StartsWith("finding.too-many-registers|1024|"));
    EXPECT_EQ(refusalOf("", 512), "");
    EXPECT_EQ(refusalOf("__launch_bounds__(1024)", 1024), "");
    EXPECT_EQ(refusalOf("__launch_bounds__(128)", 256), "program.launch-bounds|256|256|128");
}

TEST(Findings, DetailsAndCausesAreData) {
    const auto findingIn = [](const std::string& name, FindingKind kind) {
        const auto findings = findingsOf(sceneOf(readText(folder / (name + ".cu"))), 1);
        const auto found = std::ranges::find(findings, kind, &Finding::kind);
        return found == findings.end() ? Finding() : *found;
    };
    const Finding outside = findingIn("no_guard_reading", FindingKind::OutOfBounds);
    const auto overrun = std::get<Overrun>(outside.detail);
    EXPECT_EQ(std::tuple(overrun.array, overrun.kind, overrun.index, overrun.cells),
              std::tuple("A", sim::AccessKind::Read, 48, 48));
    EXPECT_EQ(std::get<SpareThread>(outside.cause).lengthName, "nx");

    const auto race =
        std::get<Race>(findingIn("device_counter_race", FindingKind::WriteConflict).detail);
    EXPECT_TRUE(race.is(Race::Writes::LostUpdate));
    EXPECT_EQ(std::tuple(race.cell, race.write.thread, race.other.thread),
              std::tuple("total", ThreadNumber{0}, ThreadNumber{1}));

    const Finding unwritten = findingIn("grid_rounded_down", FindingKind::NeverWritten);
    EXPECT_EQ(unwritten.cells.front(), (CellRun{96, 4}));
    EXPECT_EQ(std::get<ShortGrid>(unwritten.cause).written, (Dim3{96, 32}));
}

TEST(Findings, ALoopThatNamesTheSameCellsDoesNotFillTheirList) {
    RunList list;
    for (std::size_t i = 0; i < 3 * RunList::mostRuns; ++i)
        list.add({static_cast<std::int64_t>(i % 3) * 4, 2});
    list.add({-2, 2});
    list.tidy();
    EXPECT_EQ(std::vector(list.begin(), list.end()),
              (std::vector<CellRun>{{-2, 4}, {4, 2}, {8, 2}}));
    EXPECT_EQ(list.within({2, 2}).size(), 0U);
    EXPECT_EQ(list.within({1, 4}).size(), 2U);
}

TEST(Findings, ASampleOfBlocksThatDrawFromACounterHasNoConflict) {
    Scene scene = sceneOf(readText(folder / "tickets.cu"));
    scene.size = Dim3{100'000};
    const auto prepared = debugLaunch(scene);
    const CheckReport report = check(prepared->launch(), GridSample(*prepared), {.steps = 20'000});
    EXPECT_THAT(descriptionOf(report.findings), testing::IsEmpty());
    EXPECT_FALSE(report.allRacesChecked);
}

TEST(Findings, ABranchOnVolatileDataInOneWarpAsksForNoFence) {
    const auto prepared =
        debugLaunch(sceneOf(readText(folder / "volatile_steps_with_a_branch.cu")));
    const CheckReport report = check(prepared->launch(), GridSample(*prepared));
    EXPECT_THAT(descriptionOf(report.findings),
                testing::ElementsAre(testing::HasSubstr("finding.race-in-warp")));
}

TEST(SpreadBlocks, AscendFromTheFirstToTheLastAndHaveTheFirstOnesNeighbours) {
    for (const Dim3 grid : {Dim3{1}, Dim3{2}, Dim3{97}, Dim3{9, 7}, Dim3{1, 30}, Dim3{4, 3, 5}}) {
        for (std::int64_t wanted = 0; wanted <= grid.count() + 1; ++wanted) {
            const SpreadBlocks sample(grid, wanted);
            std::vector<std::int64_t> blocks;
            for (std::int64_t at = 0; at < sample.count(); ++at) blocks.push_back(sample(at));
            EXPECT_EQ(std::ranges::adjacent_find(blocks, std::greater_equal()), blocks.end());
            EXPECT_EQ(blocks.back(), grid.count() - 1);
            EXPECT_GE(sample.count(), std::min(wanted, grid.count()));
            for (const BlockIndex near : {BlockIndex{0}, {1}, {0, 1}, {1, 1}, {0, 0, 1}})
                EXPECT_EQ(
                    std::ranges::count(blocks, grid.numberOf(near)) > 0 && grid.contains(near),
                    grid.contains(near));
        }
    }
}

TEST(Findings, ASampleHasTheRacesBetweenNeighbouringBlocks) {
    for (const char* other : {"y * n + x + 1", "(y + 1) * n + x", "x * n + y"}) {
        const auto kernel = compileSource({std::string(R"(
            __global__ void inPlace(float* cells, int n) {
                int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
                bool inside = x + 1 < n && y + 1 < n;
                float value = inside ? cells[)") +
                                           other + R"(] : 0;
                __syncthreads();
                if (inside) cells[y * n + x] = value + 1;
            })"});
        const auto prepared = debugLaunch({kernel,
                                           Dim3{1024, 1024},
                                           Dim3{16, 16},
                                           Dim3{64, 64},
                                           {{"n", "1024"}, {"cells", "index"}}});
        const CheckReport report =
            check(prepared->launch(), GridSample(*prepared), {.steps = 15'000});
        EXPECT_LT(report.blocksChecked, 100);
        EXPECT_TRUE(std::ranges::any_of(report.findings, &Finding::isGlobalRace)) << other;
    }
}

TEST(Findings, ASampleReachesTheLastBlockAndSaysThatItIsOne) {
    const auto prepared =
        debugLaunch({findKernel("add-2d"), Dim3{1000, 1000}, Dim3{16, 16}, {}, {{"ny", "1001"}}});
    const CheckReport report = check(prepared->launch(), GridSample(*prepared), {.steps = 20'000});
    EXPECT_LT(report.blocksChecked, 100);
    EXPECT_FALSE(report.compared);
    ASSERT_FALSE(report.findings.empty());
    for (const Finding& finding : report.findings)
        EXPECT_EQ(finding.kind, FindingKind::OutOfBounds);
}

}  // namespace
}  // namespace gridlens
