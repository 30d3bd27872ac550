#include <gmock/gmock.h>

#include "app/exercises/achievements.h"
#include "app/exercises/grading.h"
#include "app/system/files.h"
#include "tests/support/as_utf16.h"
#include "tests/support/refusal.h"
#include "tests/support/replaced.h"
#include "tests/system/scratch_folder.h"

namespace gridlens::exercises {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const std::string samples = GRIDLENS_SOURCE_DIR "/tests/exercises/";

TEST(PuzzleFile, Format1IsStillRead) {
    const Judge judge(findPuzzle(samples + "puzzle_format_1.toml"));
    const Judgement judgement = judge.judge(judge.compile(judge.puzzle()->solution, "a.cu"));
    EXPECT_EQ(judgement.passed(), 3);
    const Launch second = resolve(judgement.cases[1].scene);
    EXPECT_EQ(second.grid, (Dim3{3, 4}));
    EXPECT_EQ(second.buffers[0].fill.kind, Fill::Kind::Random);
    EXPECT_EQ(second.buffers[1].fill.kind, Fill::Kind::List);
    EXPECT_EQ(second.buffers[1].shape, Dim3{7});
    EXPECT_EQ(resolve(judge.openingScene()).buffers[0].fill.perRow, 1);
}

TEST(PuzzleFile, MayGiveIntegersATolerance) {
    const auto passes = [](const std::string& key, const std::string& statement) {
        const std::string head = "__global__ void k(int* A, int* C, int n) { int i = threadIdx.x; ";
        const std::string text = "format = 1\ntitle = 't'\ntask = 't'\nstarter = ''\n" + key +
                                 "\nsolution = '" + head +
                                 "C[i] = A[i] / 3; }'\n[[case]]\nsize = '32'\nblock = '32'\n";
        const Judge judge(readPuzzle(TomlTable::parse(text, "p", 1), "p"));
        return judge.judge(judge.compile(head + statement + " }", "a.cu")).passed() == 1;
    };
    EXPECT_FALSE(passes("", "C[i] = A[i] / 3 + 1;"));
    EXPECT_TRUE(passes("integer_tolerance = 1", "C[i] = A[i] / 3 + i % 3 - 1;"));
    EXPECT_FALSE(passes("integer_tolerance = 1", "C[i] = A[i] / 3 - 2;"));
    EXPECT_FALSE(passes("integer_tolerance = 1", "C[i] = A[i]++ / 3;"));
}

TEST(PuzzleFile, ItsSolutionIncludesNoFileOutsideItsFolder) {
    const ScratchFolder folder;
    saveAtomically(folder / "outside.h", "__global__ void k(int* C) { *C = 1; }");
    std::filesystem::create_directory(folder / "puzzle");
    saveAtomically(folder / "puzzle/p.toml",
                   "format = 1\ntitle = 't'\ntask = 't'\nstarter = ''\n"
                   "solution = '#include \"" +
                       folder / "outside.h\"'\n[[case]]\nsize = '1'\nblock = '1'\n");
    EXPECT_THAT(refusal([&] { const Judge judge(findPuzzle(folder / "puzzle/p.toml")); }),
                HasSubstr("|5|compiler.forbidden-include|"));
}

TEST(PuzzleFile, WhatIsWrongIsGivenWithItsLine) {
    const std::string good = readFile(samples + "puzzle_format_1.toml");
    const auto after = [&good](const std::string& from, const std::string& to) {
        return refusal([&] {
            const Judge judge(readPuzzle(TomlTable::parse(replaced(good, from, to), "p", 1), "p"));
        });
    };
    EXPECT_THAT(after("hint =", "hnit ="), StartsWith("file.on-line|p|4|toml.unknown-key|hnit"));
    EXPECT_EQ(after("1e-6", "-1"), "file.on-line|p|7|puzzle.not-an-amount|tolerance|0");
    EXPECT_THAT(after("scale * W", "scale * V"), StartsWith("file.on-line|p|15|"));
    EXPECT_EQ(after("W = [", "V = ["), "file.on-line|p|25|scene.unknown-matrix|weigh|V");
    EXPECT_EQ(after("ix < nx && ", ""), "file.on-line|p|36|puzzle.bad-solution|out-of-bounds|5");
    EXPECT_EQ(after("64x16", "4096x4096"), "file.on-line|p|43|puzzle.too-large");
    EXPECT_THAT(after("global_store_sectors", "speed"), HasSubstr("|45|toml.unknown-key|speed"));
    EXPECT_THAT(refusal([] { findPuzzle("triple"); }), StartsWith("puzzle.unknown|triple|double,"));
}

TEST(Grading, EveryFileGetsItsOwnRow) {
    const Judge judge(findPuzzle("double"));
    const std::string& right = judge.puzzle()->solution;
    const ScratchFolder folder;
    std::filesystem::create_directories(folder / "late");
    for (const auto& [name, text] :
         std::map<std::string, std::string>{{"=1+1,a.cu", right},
                                            {"broken.cu", replaced(right, "A[i];", "A[i]")},
                                            {"empty.cu", ""},
                                            {"endless.cu", replaced(right, "if (", "while (")},
                                            {"late/unguarded.cu", replaced(right, "i < n", "true")},
                                            {"notes.docx", "words"},
                                            {".hidden.cu", right},
                                            {"utf16.cu", asUtf16(right)},
                                            {"zeros.cu", std::string(6, '\0')},
                                            {"\xD7\xF7.cu", right},
                                            {"作业.cu", right}})
        saveAtomically(folder / name, text);
    const std::string csv = gradesCsv(gradeFolder(judge, folder / ""),
                                      [](const Message& description) { return description.id; });
    std::vector<std::string> rows;
    std::istringstream lines(csv);
    for (std::string line; std::getline(lines, line);) rows.push_back(line);
    EXPECT_THAT(rows, testing::ElementsAre(
                          std::string(byteOrderMark) +
                              "file,result,cases_passed,cases,size,block,kind,line,message",
                          "\"'=1+1,a.cu\",passed,6,6,,,,,",
                          StartsWith("broken.cu,does-not-compile,0,6,,,,6,"),
                          "empty.cu,does-not-compile,0,6,,,,,compiler.no-kernel",
                          StartsWith("endless.cu,failed,0,6,16,8,step-limit,"),
                          StartsWith("late/unguarded.cu,failed,1,6,21,8,out-of-bounds,5,"),
                          "notes.docx,skipped,0,6,,,,,grade.not-source", "utf16.cu,passed,6,6,,,,,",
                          StartsWith("zeros.cu,unreadable,0,6,"), "%D7%F7.cu,passed,6,6,,,,,",
                          "作业.cu,passed,6,6,,,,,"));
    EXPECT_THAT(refusal([&] { gradeFolder(judge, folder / "absent"); }),
                StartsWith("grade.no-folder"));
}

TEST(ProgressFile, Format1IsStillReadAndWrittenTheSame) {
    const ScratchFolder folder;
    const std::string sample = readFile(samples + "progress_format_1.toml");
    saveAtomically(folder / "p.toml", sample);
    ProgressFile file(folder / "p.toml");
    EXPECT_EQ(file.tally("cell"), (Achievements::Tally{7, 5}));
    EXPECT_EQ(file.puzzle("double"), (Achievements::OfPuzzle{true, "// 两倍\n"}));
    EXPECT_EQ(file.puzzle("file: Weigh each row").text, "// \xC1\xBD\xB1\xB6");
    file.change([](Achievements& all) { ++all.questions["cell"].answered; });
    file.save();
    EXPECT_EQ(readFile(folder / "p.toml"), replaced(sample, "answered = 7", "answered = 8"));
}

TEST(ProgressFile, TwoWindowsKeepEachOthersWork) {
    const ScratchFolder folder;
    ProgressFile first(folder / "new/p.toml");
    ProgressFile second(folder / "new/p.toml");
    first.change([](Achievements& all) { all.puzzles["blur"].solved = true; });
    second.change([](Achievements& all) { all.puzzles["a \"b\""].text = "'''"; });
    first.save();
    second.save();
    const ProgressFile later(folder / "new/p.toml");
    EXPECT_TRUE(later.puzzle("blur").solved);
    EXPECT_EQ(later.puzzle("a \"b\"").text, "'''");
}

TEST(ProgressFile, ADamagedOrNewerOneIsNeverOverwritten) {
    const ScratchFolder folder;
    for (const auto& [text, why] :
         {std::pair("format = 2\n", "|1|toml.newer"),
          std::pair("format = 1\n[puz", "|2|toml.damaged"),
          std::pair("format = 1\n[puzzles.a]\nsolved = 3\n", "|3|toml.not-a-flag")}) {
        saveAtomically(folder / "p.toml", text);
        ProgressFile file(folder / "p.toml");
        file.change([](Achievements& all) { all.puzzles["blur"].solved = true; });
        file.save();
        EXPECT_THAT(spelledOut(file.problem().value()), HasSubstr(why));
        EXPECT_TRUE(file.puzzle("blur").solved);
        EXPECT_EQ(readFile(folder / "p.toml"), text);
    }
}

}  // namespace
}  // namespace gridlens::exercises
