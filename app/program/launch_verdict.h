#pragma once

#include <set>

#include "app/checks/check.h"
#include "app/program/trace.h"

namespace gridlens {

/// What a whole run says of one of its launches. Checked alone, a launch cannot know that the next
/// one writes the other half, that an address is the host's, or that nothing filled its input.
class LaunchVerdict {
public:
    /// `scene` is the launch's launchScene(). No reference to the trace is kept.
    LaunchVerdict(const Trace& trace, int launch, const Scene& scene);

    /// Brings the report of that scene into line with the run. With another block, grid or
    /// argument, only what still holds is applied. Another kernel's report is left alone.
    void amend(const Launch& launch, CheckReport& report) const;

private:
    bool isAsMade(const Launch& launch) const;
    bool hasFewerThreads(const Launch& launch) const;
    void explainBadPointer(std::vector<Finding>& findings) const;

    KernelPtr kernel_;
    LaunchRecord record_;
    std::vector<Finding> own_;           ///< What the run found in this launch.
    std::optional<Finding> badPointer_;  ///< The one caused by a bad pointer from the host.
    std::set<FindingKind> kinds_;        ///< Found in any launch of the kernel.
    bool missesCells_ = false;           ///< It, or a launch like it, has too few threads.
    bool trustsRunOnly_ = false;
};

}  // namespace gridlens
