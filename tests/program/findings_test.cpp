#include <gmock/gmock.h>

#include "tests/program/running.h"

namespace gridlens {
namespace {

using testing::Contains;
using testing::EndsWith;

struct Scenario {
    std::string name;
    std::vector<std::string> findings;
};

/// scenario.h says how they are marked.
std::vector<Scenario> scenariosIn(const std::string& file) {
    std::vector<Scenario> all(1);
    int number = 0;
    for (const std::string& line : splitAt(readText(programFile(file)), '\n')) {
        ++number;
        if (line.starts_with("SCENARIO(")) all.back().name = line.substr(9, line.find(')') - 9);
        if (const auto mark = line.find(";  //"); mark != std::string::npos) {
            for (const std::string& finding : splitAt(line.substr(mark + 5), ','))
                all.back().findings.push_back(std::to_string(number) + finding);
        }
        if (line == "}" && !all.back().name.empty()) all.emplace_back();
    }
    all.pop_back();
    return all;
}

TEST(Scenarios, CorrectOnesPrintWhatAGpuPrintsAndGetNoFinding) {
    std::string output;
    for (const Scenario& scenario : scenariosIn("scenarios/correct.cu")) {
        const ProgramRun run = runWith(built("scenarios/correct.cu"), {{scenario.name}});
        EXPECT_EQ(toldIn(*run.trace), "") << scenario.name;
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
            << name << ": " << toldIn(*run.trace);
    }
}

class Beginner : public testing::TestWithParam<std::vector<std::string>> {};

TEST_P(Beginner, GetsItsFindingOrPrintsWhatAGpuPrints) {
    const std::string name = "beginners/" + GetParam().at(0);
    const std::string& kind = GetParam().at(1);
    const ProgramRun run = runWith(built(name + ".cu"));
    if (kind == "none" || kind == "wrong-result-only") {
        EXPECT_EQ(run.output, readText(programFile(name + ".out")));
        EXPECT_EQ(toldIn(*run.trace), "");
        return;
    }
    // GPUs put up with threads that exit before a barrier.
    const std::string severity = kind == "divergent-barrier" ? " warning: " : " error: ";
    EXPECT_THAT(findingsOf(*run.trace), Contains(EndsWith(severity + kind))) << toldIn(*run.trace);
}

/// Each takes seconds to compile, so most wait for --gtest_also_run_disabled_tests.
auto beginners(bool quick) {
    std::vector<std::vector<std::string>> rows;
    for (const std::string& line : splitAt(readText(programFile("beginners/index.tsv")), '\n')) {
        const auto row = splitAt(line, '\t');
        const bool isQuick = row[0] == "add_pitched" || row[0] == "multiply_tiled_b" ||
                             row[0] == "reverse_chunks" || row[0] == "convolve_1d" ||
                             row[0] == "row_totals";
        if (row[0] != "name" && isQuick == quick) rows.push_back(row);
    }
    return testing::ValuesIn(rows);
}

const auto nameOfRow = [](const auto& row) { return row.param.front(); };
INSTANTIATE_TEST_SUITE_P(Some, Beginner, beginners(true), nameOfRow);
INSTANTIATE_TEST_SUITE_P(DISABLED_Others, Beginner, beginners(false), nameOfRow);

TEST(Conformance, CallsGetCudasOwnAnswers) {
    EXPECT_EQ(runWith(built("conformance/calls.cu")).output,
              readText(programFile("conformance/calls.out")));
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
