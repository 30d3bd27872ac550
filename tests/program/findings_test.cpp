#include <gmock/gmock.h>

#include "app/program/launch_scene.h"
#include "app/program/launch_verdict.h"
#include "tests/program/running.h"

namespace gridlens {
namespace {

using testing::Contains;
using testing::EndsWith;

TEST(Scenarios, CorrectOnesPrintWhatAGpuPrintsAndGetNoFinding) {
    std::string output;
    for (const Scenario& scenario : scenariosIn("scenarios/correct.cu")) {
        const ProgramRun run = runWith(built("scenarios/correct.cu"), {{scenario.name}});
        EXPECT_EQ(descriptionIn(*run.trace), "") << scenario.name;
        output += run.output;
    }
    EXPECT_EQ(output, readText(programFile("scenarios/correct.out")));
}

TEST(Scenarios, FaultyOnesGetTheirFindingsAndNoOthers) {
    const auto scenarios = scenariosIn("scenarios/faulty.cu");
    ASSERT_GT(scenarios.size(), 30);
    for (const auto& [name, findings] : scenarios) {
        const ProgramRun run = runWith(built("scenarios/faulty.cu"), {{name}});
        EXPECT_THAT(findingsOf(*run.trace), testing::UnorderedElementsAreArray(findings))
            << name << ": " << descriptionIn(*run.trace);
    }
}

/// Returns what the mended ones print, each under its name.
std::string expectFoundAndMended(const char* file, std::size_t leastScenarios) {
    const auto scenarios = scenariosIn(file);
    EXPECT_GT(scenarios.size(), leastScenarios);
    std::string output;
    for (const auto& [name, findings] : scenarios) {
        if (!findings.empty()) {
            const ProgramRun run = runWith(built(file), {{name}});
            EXPECT_THAT(findingsOf(*run.trace), testing::UnorderedElementsAreArray(findings))
                << name << ": " << descriptionIn(*run.trace);
        }
        const ProgramRun mended = runWith(built(file), {{name, "mended"}});
        EXPECT_EQ(descriptionIn(*mended.trace), "") << name;
        EXPECT_THAT(mended.output, testing::Not(testing::HasSubstr("not timed"))) << name;
        output += "== " + name + "\n" + mended.output;
    }
    return output;
}

TEST(Scenarios, MistakesOfTheHostGetTheirFindingsAndTheAdviceMendsThem) {
    EXPECT_EQ(expectFoundAndMended("scenarios/host.cu", 40),
              readText(programFile("scenarios/host.out")));
}

TEST(Scenarios, MistakesWithGraphsAndTexturesGetTheirFindingsAndTheAdviceMendsThem) {
    for (const char* file : {"scenarios/graphs.cu", "scenarios/textures.cu"})
        expectFoundAndMended(file, 12);
}

TEST(Scenarios, TheAdviceFitsTheFeatureThatIsMisused) {
    for (const auto& [file, scenario, advice] :
         {std::tuple("scenarios/graphs.cu", "argumentLacksItsAddress",
                     "program.argument-without-address|1|"),
          {"scenarios/textures.cu", "plainCopyIntoAnArray", "program.array-as-pointer|cudaMemcpy"},
          {"scenarios/tensor.cu", "sumNeverFilled", "finding.unset-fragment|sum|"},
          {"scenarios/tensor.cu", "rowsOfOddLength", "finding.misaligned-fragment|"},
          {"device/faulty.cu", "barrierInPlaceOfGridSync", "device.race-lacks-grid-sync"}})
        EXPECT_THAT(descriptionIn(*runWith(built(file), {{scenario}}).trace),
                    testing::HasSubstr(advice));
}

TEST(Scenarios, FilesAndResetsBehaveAsCudaSays) {
    const auto outputOf = [](const char* name) {
        return runWith(built("scenarios/host.cu"), {{name}}).output;
    };
    EXPECT_EQ(outputOf("halfIsSavedWhileTheOtherIsInFlight"), "5000 5000 1\n");
    EXPECT_EQ(outputOf("resetRestoresVariables"), "7\n");
    EXPECT_EQ(outputOf("waitForTheStartEvent"), "not timed\n");
}

/// What the map lists for a launch.
std::set<std::string> kindsOnMap(const Trace& trace, int number, const Scene& scene) {
    const Launch launch = resolve(scene);
    CheckReport report = check(launch, GridSample(PreparedLaunch(launch, Form::Debug)));
    LaunchVerdict(trace, number, scene).amend(launch, report);
    std::set<std::string> kinds;
    for (const Finding& finding : report.findings) kinds.emplace(nameOf(finding.kind));
    return kinds;
}

std::set<std::string> kindsInRun(const Trace& trace, int launch) {
    std::set<std::string> kinds;
    for (const ProgramFinding& finding : trace.findings) {
        if (finding.step >= 0 && trace.steps.at(finding.step).launch == launch)
            kinds.emplace(nameOf(finding.kind));
    }
    return kinds;
}

TEST(Scenarios, ALaunchOnTheMapHasTheFindingsThatItHadInTheRun) {
    for (const char* file : {"scenarios/correct.cu", "scenarios/faulty.cu"}) {
        for (const Scenario& scenario : scenariosIn(file)) {
            const TracePtr trace = runWith(built(file), {{scenario.name}}).trace;
            for (int at = 0; at < std::min<int>(2, std::ssize(trace->launches)); ++at) {
                if (!trace->launches[at].ran) continue;
                EXPECT_EQ(kindsOnMap(*trace, at, launchScene(*trace, at)), kindsInRun(*trace, at))
                    << scenario.name << ", launch " << at;
            }
        }
    }
}

TEST(Scenarios, AChunkThatIsTakenOverOwesOnlyItsOwnCells) {
    const TracePtr trace = runWith(built("scenarios/correct.cu"), {{"managedInHalves"}}).trace;
    Scene scene = launchScene(*trace, 0);
    scene.block = Dim3{4};
    EXPECT_THAT(kindsOnMap(*trace, 0, scene), testing::IsEmpty());
}

TEST(DeviceScenarios, GetTheirFindingsAndNoOthers) {
    for (const std::string stem : {"scenarios/device_faulty", "scenarios/device_correct"}) {
        const std::string file = stem + ".cu";
        const std::string onGpu = readText(programFile(stem + ".out"));
        const auto scenarios = scenariosIn(file);
        ASSERT_GT(scenarios.size(), 20);
        for (const auto& [name, findings] : scenarios) {
            const ProgramRun run = runWith(built(file), {{name}});
            EXPECT_THAT(findingsOf(*run.trace), testing::UnorderedElementsAreArray(findings))
                << name << ": " << descriptionIn(*run.trace);
            EXPECT_THAT(run.output, EndsWith("\n")) << name;
            // Other mistakes have no defined result.
            if (findings.empty() || findings.front().ends_with("invalid-launch")) {
                EXPECT_THAT(onGpu, testing::HasSubstr("== " + name + "\n" + run.output));
            }
        }
    }
}

TEST(TensorScenarios, GetTheirFindingsAndTheCpusResults) {
    const auto scenarios = scenariosIn("scenarios/tensor.cu");
    ASSERT_GT(scenarios.size(), 5);
    for (const auto& [name, findings] : scenarios) {
        const ProgramRun run = runWith(built("scenarios/tensor.cu"), {{name}});
        EXPECT_THAT(findingsOf(*run.trace), testing::UnorderedElementsAreArray(findings))
            << name << ": " << descriptionIn(*run.trace);
        if (!findings.empty()) continue;
        EXPECT_THAT(run.output, testing::MatchesRegex("(wrong 0\n)+")) << name;
    }
}

TEST(TensorPrograms, PrintWhatAGpuPrints) {
    for (const std::string name :
         {"tensor/quiz_scores", "tensor/smoothie_vitamins", "tensor/turnstile_visitors"}) {
        const ProgramRun run = runWith(built(name + ".cu"));
        EXPECT_EQ(run.output, readText(programFile(name + ".out")));
        EXPECT_EQ(descriptionIn(*run.trace), "");
    }
}

TEST(Warps, ShufflesInBothArmsAndTooManyRegistersGiveWhatAGpuPrints) {
    for (const std::string name : {"warps/market_haggling", "warps/meter_smoothing"})
        EXPECT_EQ(runWith(built(name + ".cu")).output, readText(programFile(name + ".out")));
}

class Beginner : public testing::TestWithParam<std::vector<std::string>> {};

TEST_P(Beginner, GetsItsFindingOrPrintsWhatAGpuPrints) {
    const std::string name = "beginners/" + GetParam().at(0);
    const std::string& kind = GetParam().at(1);
    const ProgramRun run = runWith(built(name + ".cu"));
    if (kind == "none" || kind == "wrong-result-only") {
        EXPECT_EQ(run.output, readText(programFile(name + ".out")));
        EXPECT_EQ(descriptionIn(*run.trace), "");
        return;
    }
    // GPUs put up with threads that exit before a barrier.
    const std::string severity = kind == "divergent-barrier" ? " warning: " : " error: ";
    EXPECT_THAT(findingsOf(*run.trace), Contains(EndsWith(severity + kind)))
        << descriptionIn(*run.trace);
}

auto beginners() {
    std::vector<std::vector<std::string>> rows;
    for (const std::string& line : splitAt(readText(programFile("beginners/index.tsv")), '\n')) {
        const auto row = splitAt(line, '\t');
        if (row[0] != "name") rows.push_back(row);
    }
    return testing::ValuesIn(rows);
}

const auto nameOfRow = [](const auto& row) { return row.param.front(); };
INSTANTIATE_TEST_SUITE_P(All, Beginner, beginners(), nameOfRow);

TEST(Conformance, CallsGetCudasOwnAnswers) {
    EXPECT_EQ(runWith(built("conformance/calls.cu")).output,
              readText(programFile("conformance/calls.out")));
}

TEST(Conformance, TheSameCallsWaitAsOnAGpu) {
    EXPECT_EQ(runWith(built("conformance/waits.cu")).output,
              readText(programFile("conformance/waits.out")));
}

TEST(Conformance, FaultsShowAtTheNextWaitAndStick) {
    std::string output;
    for (const char* fault : {"0", "1", "2", "3", "4"})
        output += runWith(built("conformance/calls.cu"), {{fault}}).output;
    EXPECT_EQ(output, readText(programFile("conformance/faults.out")));
}

TEST(Conformance, ErrorsHaveCudasNamesAndStrings) {
    EXPECT_EQ(runWith(built("conformance/calls.cu"), {{"names"}}).output,
              readText(GRIDLENS_SOURCE_DIR "/resources/recorded/cuda_errors.tsv"));
}

}  // namespace
}  // namespace gridlens
