#include <gmock/gmock.h>

#include "tests/cli/program.h"
#include "tests/system/scratch_folder.h"

namespace gridlens {
namespace {

using testing::HasSubstr;

/// A command line that ends in its output option, and an ending that the option takes.
struct Writer {
    std::vector<std::string> words;
    std::string ending;

    Ran writeTo(const std::string& path) const {
        std::vector<std::string> all = words;
        all.push_back(path);
        return runProgram(all);
    }
};

std::vector<Writer> writersIn(const ScratchFolder& folder) {
    const std::string results = GRIDLENS_SOURCE_DIR "/tests/timing/results_format_1.json";
    std::filesystem::create_directory(folder / "answers");
    saveAtomically(folder / "answers/a.cu", "");
    saveAtomically(folder / "main.cpp", "int main() {}\n");
    setenv("XDG_CACHE_HOME", (folder / "cache").c_str(), 1);
    return {{{"exec", folder / "main.cpp", "--report"}, ".json"},
            {{"bench", "add-2d", "--sizes", "8x8", "--out"}, ".json"},
            {{"bench", "add-2d", "--sizes", "8x8", "--out"}, ".csv"},
            {{"grade", "double", folder / "answers", "--out"}, ".csv"},
            {{"chart", results, "--out"}, ".svg"},
            {{"map", "add-2d", "--out"}, ".png"},
            {{"worksheet", "add-2d", "--out"}, ".pdf"}};
}

void expectKept(const Writer& writer, const std::string& path, const std::string& why) {
    const std::string before = readFile(path);
    const Ran ran = writer.writeTo(path);
    EXPECT_EQ(ran.code, 2) << writer.words.front();
    EXPECT_THAT(ran.errors, HasSubstr(path + why));
    EXPECT_THAT(ran.lines, testing::IsEmpty());
    EXPECT_EQ(readFile(path), before);
}

TEST(Outputs, ReplaceTheirOwnKindAndNoOther) {
    const ScratchFolder folder;
    const std::string otherKind = " already exists and is not the kind of file";
    std::string earlier = folder / "kernels.cu";
    saveAtomically(earlier, "__global__ void k() {}\n");
    int number = 0;
    for (const Writer& writer : writersIn(folder)) {
        const std::string path = folder / (std::to_string(++number) + writer.ending);
        std::filesystem::create_symlink(earlier, path);
        expectKept(writer, path, otherKind);
        std::filesystem::remove(path);
        EXPECT_EQ(writer.writeTo(path).code, 0) << path;
        EXPECT_EQ(writer.writeTo(path).code, 0) << path;
        earlier = path;
    }
}

TEST(Outputs, NeverReplaceAnInputHoweverItIsSpelt) {
    const ScratchFolder folder;
    const Writer exec = writersIn(folder).front();
    std::filesystem::create_symlink("main.cpp", folder / "soft.json");
    std::filesystem::create_hard_link(folder / "main.cpp", folder / "hard.json");
    for (const char* name : {"main.cpp", "answers/../main.cpp", "soft.json", "hard.json"})
        expectKept(exec, folder / name, " is an input of this command");
}

TEST(Outputs, AReportMayHaveAnyNameOrGoToStandardOutput) {
    const ScratchFolder folder;
    const Writer exec = writersIn(folder).front();
    saveAtomically(folder / "empty.txt", "");
    EXPECT_EQ(exec.writeTo(folder / "empty.txt").code, 0);
    EXPECT_THAT(readFile(folder / "empty.txt"), HasSubstr("launches_made"));
    EXPECT_THAT(exec.writeTo("/dev/stdout").lines, testing::Contains(HasSubstr("launches_made")));
}

}  // namespace
}  // namespace gridlens
