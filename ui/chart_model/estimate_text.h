#pragma once

#include <QCoreApplication>

#include "app/estimates/tuning.h"

namespace gridlens {

/// Estimates in words, the same in the window and in a terminal.
struct EstimateText {
    Q_DECLARE_TR_FUNCTIONS(EstimateText)

public:
    /// "Estimated for the H100 at 8192x8192: about 0.31 ms (0.22 ms to 0.43 ms)."
    static QString headline(const Estimate& estimate, const DeviceProfile& gpu, Dim3 size);
    static QString nameOf(Bound bound);
    /// "3.1× as long as block 32x8." `what` names the other launch.
    static QString change(double milliseconds, double before, const QString& what);
    /// A heading, and then a row for each block.
    static std::vector<QStringList> table(const std::vector<RankedBlock>& ranked);
};

}  // namespace gridlens
