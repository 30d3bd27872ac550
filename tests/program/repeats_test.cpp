#include <gmock/gmock.h>

#include "tests/program/running.h"

namespace gridlens {
namespace {

using testing::ElementsAre;
using testing::EndsWith;

ProgramRun runRepeats(const std::string& scenario) {
    return runWith(built("scenarios/repeats.cu"), {{scenario}});
}

std::vector<std::int64_t> sameAsIn(const ProgramRun& run) {
    std::vector<std::int64_t> numbers;
    for (const LaunchRecord& launch : run.trace->launches) numbers.push_back(launch.sameAs);
    return numbers;
}

TEST(Repeats, ALaunchRunsAgainOnlyWhenItsInputOrItsConstantChanges) {
    const ProgramRun run = runRepeats("changesItsInputs");
    EXPECT_EQ(run.output, "1111111111");
    EXPECT_THAT(sameAsIn(run), ElementsAre(0, 0, 2, 2, 0, 5, 5, 0, 8, 8));
    const auto& launches = run.trace->launches;
    EXPECT_EQ(launches.at(2).counters.stores.sectors, launches.at(0).counters.stores.sectors);
}

TEST(Repeats, ItsResultMayLieElsewhereEachTimeButMustHaveBeenSet) {
    const ProgramRun run = runRepeats("allocatesEachTime");
    EXPECT_EQ(run.output, "1111");
    EXPECT_THAT(sameAsIn(run), ElementsAre(0, 0, 2, 2, 0));
    EXPECT_THAT(findingsOf(*run.trace), ElementsAre(EndsWith("error: uninitialized-read")));
}

TEST(Repeats, AKernelThatReadsItsOwnResultOrAnAddressAlwaysRuns) {
    for (const char* scenario : {"addsOn", "computesWithAPointer"}) {
        const ProgramRun run = runRepeats(scenario);
        EXPECT_EQ(run.output, "1111") << scenario;
        EXPECT_THAT(sameAsIn(run), ElementsAre(0, 0, 0, 0)) << scenario;
    }
}

TEST(Repeats, ARepeatStillRacesWithAnotherStream) {
    const ProgramRun run = runRepeats("racesAtLast");
    EXPECT_THAT(sameAsIn(run), ElementsAre(0, 0, 2, 2));
    EXPECT_THAT(findingsOf(*run.trace), ElementsAre(EndsWith("error: global-race")));
}

TEST(Repeats, ABadAccessIsMadeEachTimeAndIsOneFinding) {
    const ProgramRun run = runRepeats("overrunsEachTime");
    EXPECT_THAT(sameAsIn(run), ElementsAre(0, 0, 0, 0));
    EXPECT_THAT(findingsOf(*run.trace), ElementsAre(EndsWith("error: out-of-bounds")));
    EXPECT_EQ(run.trace->findings.at(0).count, 4);
}

}  // namespace
}  // namespace gridlens
