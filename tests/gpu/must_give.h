#pragma once

#include <gtest/gtest.h>

#include "app/verification/verification.h"

namespace gridlens {

/// The results that each kernel of the first course must give. A test program says where they are
/// checked, by instantiating the suite with a function that runs a scene there.
class MustGive : public testing::TestWithParam<RunReport (*)(const Scene&)> {
protected:
    /// Also expects a match with the CPU, on the inputs on show and on random ones.
    static RunReport run(const Scene& scene);
};

}  // namespace gridlens
