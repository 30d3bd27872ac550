#pragma once

#include <functional>
#include <optional>

#include "app/model/host_data.h"

namespace gridlens {

/// A launch on seeded random inputs, with the matrices that all of its timers share.
class Workload {
public:
    explicit Workload(const Launch& launch);

    const Launch& launch() const { return launch_; }
    HostData& data();

    /// Poisons the outputs, so that no timer passes on what the one before left there, and has
    /// `work` fill them. Throws a Failure unless they then equal the CPU version's. False if the
    /// kernel's host function gave no result.
    bool verify(const std::function<void(HostData&)>& work);

private:
    Launch launch_;
    std::optional<HostData> data_;
};

}  // namespace gridlens
