#pragma once

#include <QCoreApplication>
#include <QStringList>

#include "app/timing/series.h"

namespace gridlens {

/// Results in words, the same in the window, on a chart and in a terminal.
struct Captions {
    Q_DECLARE_TR_FUNCTIONS(Captions)

public:
    static QString timer(Timer timer, const Machine& machine, const CpuCode& code);
    /// What a series times, in a sentence.
    static QString meaning(Timer timer, const CpuCode& code = {});
    static QString size(Dim3 size);
    static QString duration(double milliseconds, int digits = 4);
    /// Three digits, or all those before the point: "0.0123", "41.2", "510,000".
    static QString number(double value);

    /// Why sampling ended.
    static QString stop(const Point& point);

    /// What follows a GPU series's name: "overtakes the CPU between ...".
    static QString verdict(const Crossover& crossover, const QString& cpu);

    /// Each reason why points have no time, once, each size that was not itself verified, and
    /// other load on the GPU.
    static QStringList gaps(const Results& results);

    /// A sentence if the CPU's threads seem to have waited for other programs, or else nothing.
    static QString busyCpu(const Results& results);
};

}  // namespace gridlens
