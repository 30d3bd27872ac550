#include "ui/chart_model/provenance.h"

#include <QRegularExpression>

#include <algorithm>

#include "ui/words/words.h"

namespace gridlens {
namespace {

constexpr qsizetype mostMachinesNamed = 4;

/// "Intel Core i7-9700" for "Intel(R) Core(TM) i7-9700 CPU @ 3.00GHz".
QString shortCpuName(const Machine& machine) {
    static const QRegularExpression frills(
        QStringLiteral(R"(\((R|TM)\)|( CPU)? @ [\d.]+GHz$|( \d+-Core)? Processor$)"));
    return fromUtf8(machine.cpu).remove(frills);
}

QString dayOf(const Results& results) {
    return fromUtf8(results.date).section(u'T', 0, 0);
}

/// "RTX 3060 (12), RTX 4090 (3)", the commonest first.
QString tally(const QStringList& names) {
    QStringList kinds = names;
    kinds.removeDuplicates();
    std::ranges::stable_sort(kinds, std::greater(),
                             [&](const QString& kind) { return names.count(kind); });
    QStringList parts;
    for (const QString& kind : kinds.mid(0, mostMachinesNamed)) {
        parts << QStringLiteral("%1 (%2)").arg(kind, QString::number(names.count(kind)));
    }
    if (kinds.size() > parts.size()) {
        parts << Provenance::tr("%1 more").arg(kinds.size() - parts.size());
    }
    return parts.join(QStringLiteral(", "));
}

QString methodOf(const Results& results) {
    const Method& method = results.method;
    QString text =
        Provenance::tr("Method: %1 warm-up runs, then the median of up to %2 samples or %3 s")
            .arg(method.warmUps)
            .arg(method.samples)
            .arg(method.budgetSeconds);
    if (method.noiseTarget > 0) {
        text += Provenance::tr(", or until the noise is below %1%").arg(method.noiseTarget * 100);
    }
    text = Provenance::tr("%1.").arg(text);
    if (!results.machine.gpu()) return text;
    return Provenance::tr("%1 On the GPU: %2, %3.")
        .arg(
            text,
            method.cache == Cache::Flushed ? Provenance::tr("L2 flushed")
                                           : Provenance::tr("L2 warm"),
            method.holdsStream ? Provenance::tr("stream held") : Provenance::tr("stream not held"));
}

QStringList versionsOf(const Results& results) {
    QStringList versions{QStringLiteral("GridLens ") + fromUtf8(results.version)};
    if (!results.machine.driver.empty()) {
        versions << Provenance::tr("driver for CUDA %1").arg(fromUtf8(results.machine.driver));
    }
    for (const Point& point : results.points) {
        if (!point.library.empty()) versions << fromUtf8(point.library);
    }
    return versions;
}

}  // namespace

QString Provenance::shortGpuName(const Machine& machine) {
    static const QRegularExpression frills(QStringLiteral(R"(^(NVIDIA |GeForce )+| \d+GB.*$)"));
    return machine.gpu() ? fromUtf8(machine.gpu()->name).remove(frills) : QString();
}

QString Provenance::how(const Run& run) {
    if (run.results.origin == Origin::Recorded) return tr("recorded");
    if (run.results.origin == Origin::Published) return tr("published");
    if (run.results.origin == Origin::Estimated) return tr("estimated");
    if (run.results.origin == Origin::Imported) return tr("imported");
    const QString where = !run.results.via.empty() ? tr("measured remotely")
                          : run.file.isEmpty()     ? tr("measured here")
                                                   : tr("measured");
    return run.results.partial ? tr("%1, partial").arg(where) : where;
}

QString Provenance::tag(const Run& run, bool onGpu) {
    const QString gpu = shortGpuName(run.results.machine);
    if (gpu.isEmpty() || run.results.origin == Origin::Imported ||
        (!onGpu && run.results.origin == Origin::Measured))
        return how(run);
    return (onGpu ? tr("%1, %2") : tr("%1's host, %2")).arg(gpu, how(run));
}

QString Provenance::sentence(const Run& run) {
    const Results& results = run.results;
    const GpuInfo* gpu = results.machine.gpu();
    const QString cpu = shortCpuName(results.machine);
    const QString card = gpu != nullptr ? fromUtf8(gpu->name) : QString();
    const QString machine = gpu != nullptr ? tr("%1 and %2").arg(card, cpu) : cpu;
    const QString day = dayOf(results);
    if (results.origin == Origin::Published) return tr("Published by others, for %1.").arg(card);
    if (results.origin == Origin::Imported)
        return tr("Imported from %1, and not measured by GridLens.").arg(run.file);
    if (results.origin == Origin::Estimated) {
        return (results.isCalibrated
                    ? tr("Estimated for the %1, and not measured.")
                    : tr("Estimated for the %1 from its published figures, and not measured."))
            .arg(card);
    }
    if (results.origin == Origin::Recorded) return tr("Recorded %1 on %2.").arg(day, machine);
    const QString text =
        !results.via.empty()
            ? tr("Measured %1 through \"%3\" on %2").arg(day, machine, fromUtf8(results.via))
        : run.file.isEmpty() ? tr("Measured here %1 on %2").arg(day, machine)
                             : tr("Measured %1 on %2").arg(day, machine);
    const QString whole = (gpu != nullptr ? tr("%1.") : tr("%1: CPU times only.")).arg(text);
    return results.partial ? tr("%1 Partial: not all points were measured.").arg(whole) : whole;
}

QString Provenance::sentenceOfPool(const std::vector<const Run*>& runs) {
    QStringList gpus, cpus, days;
    for (const Run* run : runs) {
        const Machine& machine = run->results.machine;
        gpus << (machine.gpu() ? shortGpuName(machine) : tr("no GPU"));
        cpus << shortCpuName(machine);
        days << dayOf(run->results);
    }
    days.sort();
    const QString when =
        days.front() == days.back() ? days.front() : tr("%1 to %2").arg(days.front(), days.back());
    const QString text = tr("Medians across the machines of %1 runs, measured %2 on %3, with %4.")
                             .arg(QString::number(runs.size()), when, tally(gpus), tally(cpus));
    const auto partial =
        std::ranges::count_if(runs, [](auto* run) { return run->results.partial; });
    return partial > 0 ? tr("%1 Partial runs: %2.").arg(text, QString::number(partial)) : text;
}

QStringList Provenance::credits(const std::vector<const Run*>& runs) {
    QStringList ids, versions, methods, sources;
    for (const Run* run : runs) {
        const Results& results = run->results;
        if (results.origin == Origin::Published) {
            sources << tr("%1: %2").arg(shortGpuName(results.machine), fromUtf8(results.credit));
            continue;
        }
        if (results.origin == Origin::Estimated || results.origin == Origin::Imported) continue;
        const QString id = fromUtf8(results.runId);
        ids << (std::ssize(runs) > 2 * mostMachinesNamed
                    ? id
                    : tr("%1 (%2, %3)").arg(id, tag(*run, true), fromUtf8(results.date)));
        versions << versionsOf(results);
        methods << methodOf(results);
    }
    if (ids.isEmpty()) return sources;
    versions.removeDuplicates();
    methods.removeDuplicates();
    QStringList lines{
        tr("Run %1. %2.").arg(ids.join(QStringLiteral(", ")), versions.join(QStringLiteral("; ")))};
    for (const QString& method : methods) {  // A CPU's method is the start of a GPU's.
        const auto says = [&](const QString& other) { return other.startsWith(method); };
        if (std::ranges::count_if(methods, says) == 1) lines << method;
    }
    return lines + sources;
}

}  // namespace gridlens
