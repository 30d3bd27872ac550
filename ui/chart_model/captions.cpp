#include "ui/chart_model/captions.h"

#include <QLocale>

#include <algorithm>

#include "ui/words/words.h"

namespace gridlens {
namespace {

QString timesText(double ratio) {
    return QString::number(ratio, 'f', ratio < 10 ? 1 : 0);
}

}  // namespace

QString Captions::timer(Timer timer, const Machine& machine, const CpuCode& code) {
    if (code != CpuCode()) {
        const QString place = Captions::timer(timer, machine, {});
        return code.isKernelInLoops ? tr("%1, kernel in loops").arg(place)
                                    : tr("%1, your %2").arg(place, fromUtf8(code.function));
    }
    switch (timer) {
        case Timer::CpuPlainLoop: return tr("CPU, plain loop");
        case Timer::CpuOneThread: return tr("CPU, one thread");
        case Timer::CpuAllThreads:
            return machine.cpuThreads > 0 ? tr("CPU, all threads (%1)").arg(machine.cpuThreads)
                                          : tr("CPU, all threads");
        case Timer::CpuLibrary: return tr("CPU, OpenBLAS");
        case Timer::CpuClock: return tr("CPU, all threads by clock()");
        case Timer::GpuKernel: return tr("GPU kernel");
        case Timer::GpuLibrary: return tr("GPU library");
        case Timer::HostSynchronized: return tr("GPU by host timer");
        case Timer::HostUnsynchronized: return tr("GPU by host timer, no synchronize");
        case Timer::ColdLaunch: return tr("GPU, first cold launch");
        case Timer::GpuWithCopies: return tr("GPU with copies");
        case Timer::GpuWithPinnedCopies: return tr("GPU with pinned copies");
        case Timer::GpuWholeCall: return tr("GPU, whole call");
    }
    return {};
}

QString Captions::meaning(Timer timer, const CpuCode& code) {
    if (code.isKernelInLoops)
        return tr(
            "The kernel's own code, compiled for the CPU and called for each thread in turn. A "
            "loop written for the CPU may be faster.");
    if (!code.function.empty())
        return tr("Your function %1, compiled with -O3.").arg(fromUtf8(code.function));
    switch (timer) {
        case Timer::CpuPlainLoop: return tr("A textbook's loop, with no vector instructions.");
        case Timer::CpuOneThread: return tr("The same work on one core, with vector instructions.");
        case Timer::CpuAllThreads: return tr("The same work on every core, through OpenMP.");
        case Timer::CpuLibrary: return tr("The same work by a tuned library, on every core.");
        case Timer::CpuClock: return tr("clock() adds up the time of every thread.");
        case Timer::GpuKernel: return tr("One launch, with the matrices already on the GPU.");
        case Timer::GpuLibrary: return tr("The same work by NVIDIA's own code, CUB or cuBLAS.");
        case Timer::HostSynchronized:
            return tr("The CPU's clock around a launch and the wait for its end.");
        case Timer::HostUnsynchronized:
            return tr("The CPU's clock around a launch, which returns before the kernel has run.");
        case Timer::ColdLaunch: return tr("A first launch, which also loads the kernel.");
        case Timer::GpuWithCopies:
            return tr("Copying the inputs to the GPU, the launch, and copying the result back.");
        case Timer::GpuWithPinnedCopies:
            return tr("The copies and the launch, from page-locked memory, which copies faster.");
        case Timer::GpuWholeCall:
            return tr("Allocating on the GPU, the copies, the launch, and freeing.");
    }
    return {};
}

QString Captions::size(Dim3 size) {
    return fromUtf8(size.axes() == 1 ? groupedDigits(size.x) : toText(size));
}

QString Captions::duration(double milliseconds, int digits) {
    return fromUtf8(durationText(milliseconds, digits));
}

QString Captions::number(double value) {
    if (value >= 100) return QLocale(QLocale::English).toString(value, 'f', 0);
    return QString::number(value, 'g', 3);
}

QString Captions::stop(const Point& point) {
    if (!point.stop) return {};
    switch (*point.stop) {
        case Stop::Settled: return tr("settled");
        case Stop::Budget: return tr("time budget");
        case Stop::Count: return tr("sample limit");
        case Stop::Once: return tr("one launch");
    }
    return {};
}

QString Captions::verdict(const Crossover& crossover, const QString& cpu) {
    const QString largest = size(crossover.largest);
    switch (crossover.kind) {
        case Crossover::Kind::Overtakes:
            return tr("overtakes %1 between %2 and %3, and is %4× as fast at %5.")
                .arg(cpu, size(crossover.lastBehind), size(crossover.firstAhead),
                     timesText(crossover.speedUp), largest);
        case Crossover::Kind::AlwaysAhead:
            return tr("beats %1 at every size timed, and is %2× as fast at %3.")
                .arg(cpu, timesText(crossover.speedUp), largest);
        case Crossover::Kind::EndsBehind:
            return tr("loses to %1, taking %2× as long at %3.")
                .arg(cpu, timesText(1 / crossover.speedUp), largest);
    }
    return {};
}

QStringList Captions::gaps(const Results& results) {
    QStringList sentences;
    for (const Point& point : results.points) {
        const QString where = tr("%1 at %2").arg(fromUtf8(point.kernel), size(point.size));
        if (point.blame && point.whyNoTime) {
            sentences << tr("%1: %2").arg(where, wordsFor(*point.whyNoTime));
        } else if (point.whyNoTime) {
            sentences << tr("%1, %2: %3")
                             .arg(where, timer(point.timer, results.machine, point.cpuCode),
                                  wordsFor(*point.whyNoTime));
        } else if (point.cpuCode != CpuCode()) {
            continue;  // The user's own CPU code is not verified against anything.
        } else if (!point.verifiedAt) {
            sentences << tr("%1 has no CPU version, so its results were not verified.")
                             .arg(fromUtf8(point.kernel));
        } else if (point.verifiedAt != point.size) {
            sentences << tr("%1: verified at %2 instead, since the CPU would take too long.")
                             .arg(where, size(*point.verifiedAt));
        }
        if (point.otherGpuProcesses > 0) {
            sentences << tr("Other programs had the GPU open, and may have slowed %1.")
                             .arg(fromUtf8(point.kernel));
        }
    }
    sentences.removeDuplicates();
    return sentences;
}

QString Captions::busyCpu(const Results& results) {
    // Waking threads takes microseconds on idle cores, and a time slice on busy ones.
    constexpr double timeSlice = 1, slowdown = 20;
    const auto all = seriesOf({&results, 1});
    for (const Series& many : all) {
        const auto one = std::ranges::find_if(all, [&](const Series& other) {
            return other.timer == Timer::CpuOneThread && other.kernel == many.kernel;
        });
        if (many.timer != Timer::CpuAllThreads || one == all.end()) continue;
        for (const Series::Value& value : many.values) {
            const auto same = std::ranges::find(one->values, value.size, &Series::Value::size);
            if (same != one->values.end() &&
                value.milliseconds > std::max(timeSlice, slowdown * same->milliseconds)) {
                return tr(
                    "All threads took far longer than one: other programs were probably "
                    "using the CPU. Close them and measure again.");
            }
        }
    }
    return {};
}

}  // namespace gridlens
