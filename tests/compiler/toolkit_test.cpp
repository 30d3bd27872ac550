#include "app/toolkit/toolkit.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>

#include "tests/system/scratch_folder.h"

namespace gridlens {
namespace {

namespace fs = std::filesystem;

/// A toolkit of empty files, which is the only one that the program sees during a test.
class MadeUpToolkit : public testing::Test {
protected:
    void SetUp() override {
        if (const char* chosen = std::getenv(variable)) usual = chosen;
        setenv(variable, (folder / "").c_str(), 1);
        add("bin/nvcc");
        add("lib/libnvrtc.so.12");
    }

    void TearDown() override { setenv(variable, usual.c_str(), 1); }

    void add(const std::string& name, const std::string& text = "") const {
        fs::create_directories(fs::path(folder / name).parent_path());
        std::ofstream(folder / name) << text;
    }

    static constexpr const char* variable = "CUDAToolkit_ROOT";
    ScratchFolder folder;
    std::string usual;
};

TEST_F(MadeUpToolkit, IsTakenFromVersion12On) {
    add("include/cuda.h", "#define CUDA_VERSION 11080\n");
    EXPECT_EQ(findToolkitProgram("nvcc"), std::nullopt);
    add("include/cuda.h", "#define CUDA_VERSION 12000\n");
    EXPECT_EQ(findToolkitProgram("nvcc"), fs::path(folder / "bin/nvcc"));
}

TEST_F(MadeUpToolkit, HasItsHeadersUnderTargetsInConda) {
    add("include/zlib.h");
    EXPECT_EQ(findNvrtc().headers, fs::path(folder / "include"));
    add("targets/x86_64-linux/include/cuda.h", "#define CUDA_VERSION 12040\n");
    EXPECT_EQ(findNvrtc().headers, fs::path(folder / "targets/x86_64-linux/include"));
}

}  // namespace
}  // namespace gridlens
