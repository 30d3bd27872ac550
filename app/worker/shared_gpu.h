#pragma once

#include <string>

#include "app/system/machine_lock.h"
#include "app/timing/machine.h"

namespace gridlens {

/// The machine's GPU, as something that others use too. With no GPU there is nothing to share.
class SharedGpu {
public:
    explicit SharedGpu(const Machine& machine);

    /// Waits while another worker has the GPU. One that is stuck is waited for only once.
    [[nodiscard]] MachineLock takeTurn();

private:
    std::string busId_;
    bool holderIsStuck_ = false;
};

}  // namespace gridlens
