#include <gmock/gmock.h>
#include <QXmlStreamReader>

#include "tests/cli/program.h"
#include "tests/support/as_utf16.h"
#include "tests/system/scratch_folder.h"

namespace gridlens {
namespace {

const std::string sourceFolder = GRIDLENS_SOURCE_DIR;

TEST(OddInput, AFileInUtf16GivesWhatItGivesInUtf8) {
    const ScratchFolder folder;
    setenv("XDG_CACHE_HOME", (folder / "cache").c_str(), 1);
    const auto expectSame = [&](const std::string& command, const std::string& name,
                                const std::string& text, std::vector<std::string> words = {}) {
        words.insert(words.begin(), {command, folder / name});
        saveAtomically(folder / name, text);
        const Ran plain = runProgram(words);
        saveAtomically(folder / name, asUtf16(text));
        const Ran wide = runProgram(words);
        EXPECT_EQ(wide.code, 0) << wide.errors;
        EXPECT_EQ(wide.lines, plain.lines) << name;
    };
    const auto sample = [](const std::string& path) { return readFile(sourceFolder + path); };
    std::filesystem::create_directory(folder / "answers");
    saveAtomically(folder / "answers/a.cu", "");
    expectSame("map", "k.cu", sample("/kernels/add_2d/kernel.cu"));
    expectSame("exec", "main.cpp", "#include <cstdio>\r\nint main() { puts(\"hello\"); }\r\n");
    expectSame("map", "scene.toml", "format = 1\r\nkernel = 'add-2d'\r\nsize = '3x2'\r\n");
    expectSame("lessons", "lesson.toml", sample("/tests/lessons/lesson_format_1.toml"));
    expectSame("grade", "puzzle.toml", sample("/resources/puzzles/double.toml"),
               {folder / "answers"});
    expectSame("chart", "r.json", sample("/tests/timing/results_format_1.json"),
               {"--out", folder / "r.csv"});
}

TEST(OddInput, ControlCharactersLeaveAnSvgWellFormed) {
    const ScratchFolder folder;
    const Ran ran =
        runProgram({"chart", sourceFolder + "/tests/timing/results_format_1.json", "--author",
                    "Ada\x01Li", "--title", "<Lab>\x1B&\uFFFF\xFF", "--out", folder / "c.svg"});
    ASSERT_EQ(ran.code, 0) << ran.errors;
    const std::string svg = readFile(folder / "c.svg");
    QXmlStreamReader reader(QByteArray::fromStdString(svg));
    while (!reader.atEnd()) reader.readNext();
    EXPECT_FALSE(reader.hasError()) << reader.errorString().toStdString();
    EXPECT_THAT(svg, testing::HasSubstr("Ada Li"));
}

TEST(OddInput, ARunTooLongToSimulateIsRefusedBeforeItsMatricesAreAllocated) {
    // Each matrix takes 1 GiB, so under this limit a later refusal would be about memory.
    ChildProcess run({"sh", "-c",
                      R"(ulimit -d 1000000; "$0" run matmul --size 16384x16384 --on sim 2>&1)",
                      (programFolder() / "gridlens").string()});
    EXPECT_THAT(run.readLine().value(), testing::HasSubstr("the simulator runs at most"));
}

}  // namespace
}  // namespace gridlens
