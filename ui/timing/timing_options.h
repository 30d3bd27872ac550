#pragma once

#include <QCoreApplication>

#include "ui/chart_model/chart_kinds.h"
#include "ui/chart_view/export.h"

namespace gridlens {

/// What a kind of chart needs measured. Kinds that need the same share one sweep.
enum class Experiment : std::uint8_t { Sizes, Blocks, Timers };

Experiment experimentFor(ChartKind kind);

/// Whether a kind of chart has no place for a CPU's times.
bool showsOnlyGpus(ChartKind kind);

/// What the Timing tab measures and saves, as it was typed.
struct TimingOptions {
    Q_DECLARE_TR_FUNCTIONS(TimingOptions)

public:
    /// These suit one kernel only.
    struct OfKernel {
        QString block;
        QString moreBlocks;
        QString sizes;
        QString moreKernels;

        bool operator==(const OfKernel&) const = default;
    };

    OfKernel ofKernel;
    bool everySeries = false;
    Cache cache = Cache::Flushed;
    QString title;
    // Remembered from one start to the next.
    QString via;
    QString author;
    Page page;

    static TimingOptions remembered();
    void remember() const;

    bool measuresAs(const TimingOptions& other) const {
        return ofKernel == other.ofKernel && everySeries == other.everySeries &&
               cache == other.cache && via == other.via;
    }

    /// Throws a Failure that names what was mistyped.
    Sweep sweepFor(const KernelPtr& kernel, ChartKind kind) const;
};

}  // namespace gridlens
