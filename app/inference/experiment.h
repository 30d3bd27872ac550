#pragma once

#include "app/inference/products.h"
#include "app/inference/scalar_roles.h"
#include "app/inference/trial.h"

namespace gridlens::inference {

/// One reading of the scalars and one block, with the sets of values that they are tried with. Each
/// size is a different multiple of `unit` at each point, so that no two products of them agree.
class Experiment {
public:
    /// With `variesBlock`, the last point has a larger block, which shows what follows blockDim.
    Experiment(const KernelFacts& kernelFacts, ScalarRoles scalarRoles, Dim3 threads,
               std::int64_t sizeUnit, bool variesBlock);

    const KernelFacts& facts;
    ScalarRoles roles;
    std::vector<Parameter> parameters;  ///< The kernel's, with the fills that the trials use.
    Dim3 block;
    std::int64_t unit;
    bool hasTwoBlocks;

    bool isTiedToBlock() const;
    Dim3 blockAt(int point) const;
    /// With `growth`, every size is that many times larger; or only the one called `grown`.
    Trial trialAt(int point, Dim3 grid, std::int64_t growth = 1,
                  const std::string& grown = {}) const;

    /// The sizes and the settings.
    const std::vector<Factor>& variables() const { return variables_; }
    Factor blockDim(int axis) const;
    /// A size that no parameter gives, such as the rows of a kernel that takes one block a row.
    Factor addHiddenSize();
    /// Null for a hidden size.
    const ScalarRole* roleOf(const std::string& name) const;

private:
    const Factor& addSize(const std::string& name, std::int64_t perThread);

    std::vector<Factor> variables_;
};

}  // namespace gridlens::inference
