// The commands that compile, when they are interrupted, when the machine fails, and on odd sources.
#include <gmock/gmock.h>

#include <csignal>

#include "tests/cli/program.h"
#include "tests/support/replaced.h"
#include "tests/system/scratch_folder.h"

namespace gridlens {
namespace {

class Compiling : public testing::Test {
protected:
    Compiling() {
        for (const char* name : {"class", "tmp", "bin"})
            std::filesystem::create_directory(folder / name);
        const std::string kernel =
            "__global__ void twice(const float* A, float* C, int n) {\n"
            "    int i = threadIdx.x + blockIdx.x * blockDim.x;\n"
            "    if (i < n) C[i] = 2 * A[i];\n}\n";
        saveAtomically(folder / "class/a.cu", kernel);
        // Only nvcc works out a template's types from a launch.
        saveAtomically(folder / "class/b.cu",
                       "template <class T> " + replaced(kernel, "float* C", "T* C") +
                           "int main() { twice<<<1, 1>>>(0, (float*)0, 0); }\n");
        saveAtomically(folder / "class/c.cu", kernel);
    }

    /// Runs the program in the folder, after a line of shell. Its process id is in $PROGRAM.
    ChildProcess::Ending run(const std::string& before, const std::string& arguments) {
        ChildProcess shell(
            {"sh", "-c", before + "\nexport PROGRAM=$$; exec \"$0\" " + arguments,
             programFolder() / "gridlens"},
            {.folder = folder / "",
             .environment = {{"TMPDIR", folder / "tmp"}, {"XDG_CACHE_HOME", folder / "cache"}}});
        auto ending = shell.wait();
        printed.clear();
        while (const auto line = shell.readLine()) printed += *line + "\n";
        EXPECT_TRUE(std::filesystem::is_empty(folder / "tmp")) << arguments;
        return ending;
    }

    /// The line of shell that makes nvcc run `script` as its host compiler.
    std::string withHostCompiler(const std::string& script) const {
        saveAtomically(folder / "bin/gcc", "#!/bin/sh\n" + script + "\n");
        std::filesystem::permissions(folder / "bin/gcc", std::filesystem::perms::owner_all);
        return "PATH=$PWD/bin:$PATH";
    }

    std::string signalledInNvcc(const std::string& signal) const {
        return withHostCompiler("kill -" + signal + " $PROGRAM; sleep 1000");
    }

    const ScratchFolder folder;
    std::string printed;
};

TEST_F(Compiling, CtrlCSavesTheGradesThatAreFinished) {
    const auto ending = run(signalledInNvcc("INT"), "grade double class --out grades.csv");
    EXPECT_EQ(ending.code, 130);
    EXPECT_THAT(ending.errors, testing::HasSubstr("The grades are partial. Files not graded: 2."));
    EXPECT_THAT(
        readFile(folder / "grades.csv"),
        testing::ContainsRegex("a.cu,passed,.*b.cu,not-graded,.*c.cu,not-graded,.*was stopped"));
}

TEST_F(Compiling, ASignalLeavesNoTemporaryFiles) {
    EXPECT_EQ(run(signalledInNvcc("INT"), "check class/b.cu").signalNumber, SIGINT);
    EXPECT_EQ(run(signalledInNvcc("TERM"), "exec class/b.cu").errors,
              "gridlens: The build was stopped. The program did not run.\n");
}

TEST_F(Compiling, AProgramThatIsToldToEndHasNotCrashed) {
    saveAtomically(folder / "ends.cu", "#include <signal.h>\nint main() { raise(SIGTERM); }\n");
    EXPECT_THAT(run("", "exec ends.cu").errors, testing::HasSubstr("The program was stopped."));
}

TEST_F(Compiling, AFaultOfTheMachineIsNamedAndIsNoGrade) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"TMPDIR=/no/such/folder", "cannot be written in /no/such/folder: No such file"},
        {"ulimit -f 200", "Temporary files cannot be written in"},
        {withHostCompiler("exit 1"), "Install g++"}};
    for (const auto& [fault, words] : faults) {
        for (const char* command :
             {"exec class/b.cu", "check class/b.cu", "grade double class --out grades.csv"}) {
            const auto ending = run(fault, command);
            EXPECT_EQ(ending.code, 3) << fault << ": " << command;
            EXPECT_THAT(ending.errors, testing::HasSubstr(words));
        }
        EXPECT_THAT(readFile(folder / "grades.csv"),
                    testing::ContainsRegex("a.cu,passed,.*b.cu,not-graded,.*c.cu,passed,"));
    }
}

TEST_F(Compiling, AnAnswerCannotPassItsErrorOffAsTheMachines) {
    saveAtomically(folder / "class/b.cu", "#error No space left on device\nint main() {}\n");
    EXPECT_EQ(run("", "grade double class").code, 0);
    EXPECT_THAT(printed, testing::HasSubstr("does-not-compile"));
}

TEST_F(Compiling, AnAnswerCannotBeAnotherAnswer) {
    saveAtomically(folder / "class/b.cu", "#include \"a.cu\"\n");
    std::filesystem::create_symlink("a.cu", folder / "class/d.cu");
    EXPECT_EQ(run("", "grade double class --out grades.csv").code, 0);
    EXPECT_THAT(readFile(folder / "grades.csv"),
                testing::ContainsRegex(
                    "b.cu,does-not-compile,.*cannot include.*d.cu,unreadable,.*is a link"));
}

TEST_F(Compiling, ASceneIncludesOnlyTheHeadersBesideIt) {
    const auto check = [this](const std::string& header) {
        saveAtomically(folder / "class/scene.toml",
                       "format = 1\nsource = '#include \"" + header + "\"'\n");
        return run("", "check class/scene.toml");
    };
    for (const char* name : {"class/beside.h", "outside.h"})
        saveAtomically(folder / name, "__global__ void k() {}\n");
    EXPECT_EQ(check("beside.h").code, 0);
    EXPECT_THAT(check("../outside.h").errors,
                testing::HasSubstr("cannot include \"../outside.h\""));
    EXPECT_THAT(check("outside.h").errors, testing::HasSubstr("cannot include \"outside.h\""));
}

TEST_F(Compiling, GbkInAStringIsPrintedAsItIs) {
    const std::string gbk = "\xC4\xE3\xBA\xC3\x95\x5C";  // The last byte is that of a backslash.
    const std::string kernel =
        "#include <stdio.h>\n__global__ void k() { printf(\"" + gbk + "\"); endLine(); }\n";
    const std::string helper =
        "#include <stdio.h>\n__device__ void endLine() { printf(\"中\\n\"); }\n";
    saveAtomically(folder / "kernel.cu", helper + kernel);
    run("", "run kernel.cu --grid 1 --block 1");
    EXPECT_THAT(printed, testing::HasSubstr(gbk + "中\n"));

    saveAtomically(folder / "words.h", "#define WORDS \"\xC4\xE3\"\n");
    saveAtomically(folder / "program.cu",
                   helper + kernel +
                       "#include \"words.h\"\n"
                       "int main() { k<<<1, 1>>>(); cudaDeviceSynchronize(); puts(\"" +
                       gbk + "\" WORDS); }\n");
    EXPECT_EQ(run("", "exec program.cu").code, 0);
    EXPECT_EQ(printed, gbk + "中\n" + gbk + "\xC4\xE3\n");
}

}  // namespace
}  // namespace gridlens
