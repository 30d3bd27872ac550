#include <gmock/gmock.h>

#include "app/checks/simulate.h"
#include "app/costs/request_cost.h"
#include "tests/costs/pattern_scene.h"

namespace gridlens {
namespace {

using Row = std::map<std::string, std::string>;

CounterTable countersOf(const Scene& scene) {
    const Launch launch = resolve(scene);
    HostData data = generateData(launch, {});
    CostCounter counter;
    simulateAndCount(launch, data, &counter, {});
    return counter.table();
}

/// Where ptxas changes a kernel's accesses, its row names the counts that differ, which must do so.
void expectRecordedCounters(const std::string& file, Row row) {
    SCOPED_TRACE(row["kernel"] + " at " + row["size"] + ", block " + row["block"]);
    const Counters total =
        countersOf(patternScene(file, row["kernel"], row["size"], row["grid"], row["block"]))
            .total();
    const std::map<std::string, std::int64_t> counted{
        {"global_load_requests", total.loads.requests},
        {"global_load_sectors", total.loads.sectors},
        {"global_store_requests", total.stores.requests},
        {"global_store_sectors", total.stores.sectors},
        {"shared_wavefronts", total.sharedWavefronts},
        {"shared_wavefronts_ideal", total.sharedWavefrontsIdeal}};
    const std::string excused = row["differs"].substr(0, row["differs"].find(':'));
    for (const auto& [column, count] : counted) {
        if (!excused.empty() && column.starts_with(excused)) {
            EXPECT_NE(count, std::stoll(row[column])) << column;
        } else {
            EXPECT_EQ(count, std::stoll(row[column])) << column;
        }
    }
}

TEST(Counters, EqualNsightComputesOnTheCoursePatterns) {
    const auto rows = testTable("counters.tsv");
    ASSERT_EQ(rows.size(), 23U);
    for (const Row& row : rows) expectRecordedCounters("patterns", row);
}

TEST(Counters, EqualNsightComputesOnTheAwkwardKernels) {
    const auto rows = testTable("awkward.tsv");
    ASSERT_GE(rows.size(), 47U);
    for (const Row& row : rows) expectRecordedCounters("awkward", row);
}

sim::Access accessOf(const Row& row, const sim::Region& region) {
    using enum sim::AccessKind;
    sim::Access access{.kind = row.at("op") == "load"    ? Read
                               : row.at("op") == "store" ? Write
                                                         : Atomic,
                       .region = &region,
                       .bytes = std::stoi(row.at("bytes"))};
    const auto lanes = splitAt(row.at("lanes"), ' ');
    for (int lane = 0; lane < warpSize; ++lane) {
        access.offsets[lane] = std::stoll(lanes.at(lane)) * access.bytes;
        if (access.offsets[lane] >= 0) access.lanes |= 1U << lane;
    }
    sim::forEachLane(access.lanes & access.lanes << 1, [&access](int lane) {
        const std::int64_t step = access.offsets[lane] - access.offsets[lane - 1];
        if (step == 0) access.repeats |= 1U << lane;
        if (step == access.bytes && !sim::hasLane(access.repeats, lane - 1))
            access.follows |= 1U << lane;
    });
    return access;
}

TEST(RequestCost, EqualsNsightComputesOnSingleRequests) {
    const auto rows = testTable("requests.tsv");
    ASSERT_GE(rows.size(), 1528U);
    const sim::Region region;
    for (const Row& row : rows) {
        SCOPED_TRACE(row.at("op") + " of " + row.at("bytes") + " bytes at " + row.at("lanes"));
        const sim::Access access = accessOf(row, region);
        const int recorded = std::stoi(row.at("cost"));
        if (row.at("memory") == "global") {
            EXPECT_EQ(globalCost(access).sectors, recorded);
        } else {
            EXPECT_EQ(sharedCost(access).wavefronts, recorded);
            EXPECT_EQ(sharedCost(access).ideal, std::stoi(row.at("ideal")));
            EXPECT_EQ(std::ranges::max(wavefrontOfEachLane(access)), recorded - 1);
        }
    }
}

TEST(Counters, BelongToTheLinesThatMakeTheRequests) {
    const Scene scene = patternScene("patterns", "add_transposed_tile", "32x32", "1", "32x32");
    const auto lines = splitAt(scene.kernel->source, '\n');
    const CounterTable table = countersOf(scene);
    ASSERT_EQ(table.byLine.size(), 2U);
    const auto& [filling, fills] = *table.byLine.begin();
    const auto& [reading, reads] = *table.byLine.rbegin();
    EXPECT_THAT(lines.at(filling - 1), testing::HasSubstr("tile[threadIdx.y][threadIdx.x] = B"));
    EXPECT_THAT(lines.at(reading - 1), testing::HasSubstr("tile[threadIdx.x][threadIdx.y]"));
    EXPECT_EQ(fills.sharedWavefronts, 32);
    EXPECT_EQ(reads.sharedWavefronts, 32 * 32);
}

TEST(Counters, GiveUsedBytesAndIdleLanes) {
    const Counters total =
        countersOf(patternScene("patterns", "add_2d", "8x6", "2x3", "4x2")).total();
    EXPECT_DOUBLE_EQ(total.usedShare(), 0.5);
    EXPECT_DOUBLE_EQ(total.activeShare(), 0.25);
    EXPECT_EQ(total.global().wastedSectors, 18);
}

TEST(Counters, KeepGlobalAtomicsApart) {
    const Counters total =
        countersOf(patternScene("awkward", "global_atomics", "64x64", "3", "80")).total();
    EXPECT_EQ(total.atomics.requests, 9);  // As Nsight Compute's _op_red metrics had it.
    EXPECT_EQ(total.atomics.sectors, 30);
}

}  // namespace
}  // namespace gridlens
