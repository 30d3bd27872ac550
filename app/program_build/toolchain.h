#pragma once

#include "app/program_build/build_plan.h"

namespace gridlens {

struct Toolchain {
    std::filesystem::path nvcc;
    std::filesystem::path runtime;  ///< Our library, in place of libcudart.

    /// Throws a Failure with Blame::Machine that says which is missing.
    static Toolchain find(const BuildPlan& plan);

    /// Leaves the executable and the PTX in `product`. Returns the user's headers that were read,
    /// by their names in the build.
    std::vector<std::string> build(const BuildPlan& plan, const std::filesystem::path& product,
                                   const Progress& progress) const;
};

/// Says what a failed compile's or link's log means.
[[noreturn]] void failCompile(const BuildPlan& plan, const BuildPlan::Source& source,
                              std::string log);
[[noreturn]] void failLink(const BuildPlan& plan, const std::string& log);

}  // namespace gridlens
