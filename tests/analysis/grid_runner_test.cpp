#include <gmock/gmock.h>

#include <latch>
#include <set>

#include "app/execution/print_log.h"
#include "tests/support/from_source.h"

namespace gridlens {
namespace {

Launch launchOfBlocks(const std::string& body, std::int64_t blocks) {
    return resolve(
        {compileSource(
             {"__global__ void k(int* out) {\nint i = threadIdx.x + blockIdx.x * blockDim.x;\n" +
              body + "\n}"}),
         Dim3{32 * blocks}, Dim3{32}});
}

/// Lists the blocks that it sees. If `meeting` is set, the blocks in `meetingBlocks` wait for each
/// other, so they are sure to be on different CPU threads.
struct BlockList : sim::Observer {
    void onBlockStart(BlockIndex block) override {
        blocks.insert(block.x);
        if (meeting != nullptr && meetingBlocks.contains(block.x) && !meeting->try_wait())
            meeting->arrive_and_wait();
    }
    void absorb(const BlockList& other) { blocks.insert(other.blocks.begin(), other.blocks.end()); }

    std::multiset<std::int64_t> blocks;
    std::latch* meeting = nullptr;
    std::set<std::int64_t> meetingBlocks;
};

TEST(GridRunner, BlocksThatRanAfterAHaltLeaveNoTrace) {
    const PreparedLaunch prepared(launchOfBlocks("assert(blockIdx.x != 2); out[i] = i;", 8),
                                  Form::Debug);
    // Blocks 0 and 1 are on two threads, and so are 2 and 3. So the thread of 3 also ran 0 or 1.
    std::latch early(2);
    std::latch late(2);
    BlockList first;
    first.meeting = &early;
    first.meetingBlocks = {0, 1};
    BlockList second;
    second.meeting = &late;
    second.meetingBlocks = {2, 3};
    const auto halt = runGrid(prepared, {&first, &second}, {.threads = 2});
    ASSERT_TRUE(halt);
    EXPECT_EQ(halt->block.x, 2);
    EXPECT_THAT(first.blocks, testing::ElementsAre(0, 1, 2));
}

TEST(GridRunner, BlocksThatDependOnEachOtherAreUndoneAndRunInOrder) {
    const Launch launch = launchOfBlocks("out[i] = i < 32 ? 1 : out[i - 32] + 1;", 64);
    HostData data = generateData(launch);
    const PreparedLaunch prepared(launch, Form::Optimised, &data);
    std::latch meeting(2);
    BlockList list;
    list.meeting = &meeting;
    list.meetingBlocks = {0, 1};
    int undone = 0;
    EXPECT_FALSE(runGrid(prepared, {&list}, {.threads = 2, .undo = [&undone] { ++undone; }}));
    EXPECT_EQ(undone, 1);
    EXPECT_EQ(list.blocks.size(), 64);
    EXPECT_EQ(valuesOf(launch, data, 0).back(), 64);
}

TEST(GridRunner, IndependentBlocksRunOnce) {
    const Launch launch = launchOfBlocks("out[i] = i;", 64);
    HostData data = generateData(launch);
    const PreparedLaunch prepared(launch, Form::Optimised, &data);
    EXPECT_FALSE(runGrid(prepared, {}, {.threads = 3, .undo = [] { ADD_FAILURE() << "undone"; }}));
    EXPECT_EQ(valuesOf(launch, data, 0).back(), 2047);
}

TEST(GridRunner, AFloodEndsAtTheSameThreadWithTheSameTextOnAnyNumberOfCores) {
    // Each printf counts as 8 lines, so the limit is passed in block 7812.
    const PreparedLaunch prepared(launchOfBlocks("printf(\"%900d\", i); out[i] = i;", 10'000),
                                  Form::Optimised);
    for (const int threads : {1, 3}) {
        PrintLog printed(prepared, 100 * (900 + sizeof(PrintedText)));
        const auto halt =
            runGrid(prepared, {&printed}, {.threads = threads, .limitsPrinting = true});
        ASSERT_TRUE(halt);
        EXPECT_EQ(halt->reason, sim::Halt::Reason::LaunchPrintLimit);
        EXPECT_EQ(prepared.threadNumber(halt->block, halt->thread), ThreadNumber{250'000});
        EXPECT_EQ(printed.texts().size(), 100);
    }
}

TEST(GridRunner, TheTextThatIsKeptIsTheFirstOnAnyNumberOfCores) {
    const PreparedLaunch prepared(launchOfBlocks("printf(\"%4d\", i); out[i] = i;", 64),
                                  Form::Optimised);
    std::latch meeting(2);
    BlockList list;
    list.meeting = &meeting;
    list.meetingBlocks = {0, 1};
    PrintLog printed(prepared, 40 * (4 + sizeof(PrintedText)));
    EXPECT_FALSE(runGrid(prepared, {&list, &printed}, {.threads = 2}));
    EXPECT_TRUE(printed.overflowed());
    ASSERT_EQ(printed.texts().size(), 40);
    EXPECT_EQ(printed.texts().back().text, "  39");
}

}  // namespace
}  // namespace gridlens
