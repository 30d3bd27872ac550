#pragma once

#include <QCoreApplication>
#include <QStringList>

#include "ui/chart_model/run_set.h"

namespace gridlens {

/// Where times come from, in words. Only a sweep of this program's own is "measured here".
struct Provenance {
    Q_DECLARE_TR_FUNCTIONS(Provenance)

public:
    using Run = RunSet::Run;

    /// "H100" for "NVIDIA H100 80GB HBM3".
    static QString shortGpuName(const Machine& machine);

    /// "measured here", "measured remotely", "measured", "recorded" or "published".
    static QString how(const Run& run);

    /// For a series: "H100, recorded".
    static QString tag(const Run& run, bool onGpu);

    /// A sentence on when and on what.
    static QString sentence(const Run& run);
    static QString sentenceOfPool(const std::vector<const Run*>& runs);

    /// The runs' ids, dates, versions and methods, with what they share said once.
    static QStringList credits(const std::vector<const Run*>& runs);
};

}  // namespace gridlens
