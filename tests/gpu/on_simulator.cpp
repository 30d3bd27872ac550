#include "app/checks/simulate.h"
#include "tests/gpu/must_give.h"

namespace gridlens {
namespace {

RunReport onSimulator(const Scene& scene) {
    return runAndVerify(resolve(scene), simulate);
}

INSTANTIATE_TEST_SUITE_P(Simulator, MustGive, testing::Values(&onSimulator));

}  // namespace
}  // namespace gridlens
