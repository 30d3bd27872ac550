#include <gmock/gmock.h>

#include "app/compiler/diagnostics.h"
#include "app/compiler/kernel_file.h"
#include "app/system/files.h"
#include "tests/support/refusal.h"
#include "tests/system/scratch_folder.h"

namespace gridlens {
namespace {

constexpr const char* plainKernel = "__global__ void k(int* C) { *C = ONE; }\n";
/// Only nvcc works out a template's types from a launch.
constexpr const char* kernelForNvcc =
    "template <class T> __global__ void k(T* C) { *C = ONE; }\nint main() { k<<<1, "
    "1>>>((short*)0); }\n";

/// The parameter is the kernel. It needs ONE from a header, so no header can be left out.
class HandedInText : public testing::TestWithParam<const char*> {
protected:
    HandedInText() {
        namespace fs = std::filesystem;
        for (const char* folder : {"class/bob", "class/include"})
            fs::create_directories(scratch / folder);
        for (const char* name : {"outside.h", "class/classmate.cu", "class/bob/answer.cu",
                                 "class/bob/work.h", "class/puzzle.toml", "linked.h"})
            saveAtomically(scratch / name, "#error SECRET\n");
        saveAtomically(scratch / "class/include/one.h", "#define ONE 1\n");
        saveAtomically(scratch / "class/own.cuh", "#include \"include/one.h\"\n");
        saveAtomically(scratch / "class/through.h", "#include \"classmate.cu\"\n");
        fs::create_symlink("classmate.cu", scratch / "class/soft.h");
        fs::create_directory_symlink("..", scratch / "class/up");
        fs::create_hard_link(scratch / "linked.h", scratch / "class/hard.h");
    }

    KernelSource answer(const std::string& firstLines) const {
        const std::string path = scratch / "class/answer.cu";
        return {
            .text = firstLines + "\n" + GetParam(), .path = path, .handedIn = HandedIn::from(path)};
    }

    const ScratchFolder scratch;
};

INSTANTIATE_TEST_SUITE_P(Compilers, HandedInText, testing::Values(plainKernel, kernelForNvcc),
                         [](const auto& each) { return each.index == 0 ? "Nvrtc" : "Nvcc"; });

TEST_P(HandedInText, MayIncludeItsOwnHeadersAndTheToolkits) {
    EXPECT_EQ(compileSource(answer("#include <cstdio>\n#include <cuda_fp16.h>\n"
                                   "#include \"own.cuh\"\nstatic_assert(ONE == 1);"))
                  ->title,
              GetParam() == plainKernel ? "k" : "k<short>");
}

TEST_P(HandedInText, IncludesNothingElseHoweverItIsSpelt) {
    for (const std::string& lines : std::vector<std::string>{
             "#include \"classmate.cu\"", "#include \"bob/work.h\"", "#include \"puzzle.toml\"",
             "#include \"../outside.h\"", "#include <" + scratch / "outside.h>",
             "#include <../../../../../../../../.." + scratch / "outside.h>",
             "#define NAME(x) #x\n%:inc\\\nlude NAME(classmate.cu)",
             "#include_next \"classmate.cu\"", "#include \"through.h\"", "#include \"soft.h\"",
             "#include \"hard.h\"", "#include \"up/outside.h\"", "#include \"missing.h\""}) {
        EXPECT_THAT(refusal([&] { compileSource(answer(lines)); }),
                    testing::AllOf(testing::StartsWith("compiler.forbidden-include|"),
                                   testing::Not(testing::HasSubstr("SECRET"))))
            << lines;
    }
}

TEST_P(HandedInText, CannotMakeTheCompilerQuoteAFile) {
    for (const char* mistake : {"#error here", "__device__ int a = here;"}) {
        const std::string lines = "#line 1 \"" + scratch / "outside.h\"\n" + mistake;
        EXPECT_THAT(
            refusal([&] { compileSource(answer(lines)); }),
            testing::AllOf(testing::HasSubstr("here"), testing::Not(testing::HasSubstr("SECRET"))));
    }
}

TEST_P(HandedInText, IsNeverAssembledForTheHost) {
    const KernelPtr kernel =
        compileSource(answer("#define ONE 1\n#ifndef __CUDACC_RTC__\nasm(\".incbin \\\"" +
                             scratch / "outside.h\\\"\");\n#endif"));
    EXPECT_THAT(kernel->debugPtx + kernel->optimisedPtx,
                testing::Not(testing::HasSubstr("SECRET")));
}

TEST_P(HandedInText, IsTheOnlyKindThatIsRestricted) {
    KernelSource own = answer("#include \"../outside.h\"");
    EXPECT_THAT(refusal([&] { compileSource(own); }),
                testing::StartsWith("compiler.forbidden-include|"));
    own.handedIn.reset();
    EXPECT_THAT(refusal([&] { compileSource(own); }), testing::HasSubstr("SECRET"));
}

TEST(HandedInKernel, CannotAskWhetherAForbiddenFileExists) {
    const ScratchFolder folder;
    saveAtomically(folder / "classmate.cu", "");
    KernelSource source{
        "#if __has_include(\"classmate.cu\")\n__global__ void seen() {}\n#else\n"
        "__global__ void unseen() {}\n#endif\n",
        folder / "answer.cu"};
    EXPECT_EQ(compileSource(source)->title, "seen");
    source.handedIn = HandedIn::from(source.path);
    EXPECT_EQ(compileSource(source)->title, "unseen");
}

}  // namespace
}  // namespace gridlens
