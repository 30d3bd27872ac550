#include <gmock/gmock.h>

#include "tests/fuzz/exercise.h"

namespace gridlens {
namespace {

std::string kernelWith(const std::string& body) {
    return ".entry k(.param .u64 out) { .reg .b32 %r<9>; .reg .b64 %rd<9>; .reg .pred %p<3>;\n" +
           body + "\n}\n";
}

TEST(Fuzz, SoundTextGetsAsFarAsRunning) {
    EXPECT_EQ(exercisePtx(kernelWith("ld.param.u64 %rd1, [out]; st.u32 [%rd1], 7;")), 1);
    EXPECT_EQ(exercisePtx(kernelWith("again: bra again;")), 1);
    EXPECT_EQ(exercisePtx(kernelWith("frob;")), 0);
}

TEST(Fuzz, AVariableMayBeNamedLikeASpecialRegister) {
    EXPECT_EQ(exercisePtx(".global .b8 %table[4];" + kernelWith("mov.u64 %rd1, %table;")), 1);
}

TEST(Fuzz, AnArgumentMayHaveNoBytes) {
    EXPECT_EQ(exercisePtx(".func f(.param .b8 x[0]) { ret; }" +
                          kernelWith(".param .b8 a[0]; call f, (a);")),
              1);
}

}  // namespace
}  // namespace gridlens
