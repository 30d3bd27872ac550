#include "ui/chart_model/chart_data.h"

#include <algorithm>

#include "app/catalogue/catalogue.h"
#include "ui/chart_model/captions.h"
#include "ui/chart_model/provenance.h"
#include "ui/words/sentences.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

constexpr std::size_t mostGapsNoted = 2;
constexpr qsizetype mostKernelsInTitle = 4;

struct Looks {
    int colour, stroke, symbol;
};

/// The CPU is dotted or dashed, the GPU alone is solid, and with copies it has dots and dashes.
Looks looksOf(Timer timer) {
    switch (timer) {
        case Timer::CpuPlainLoop: return {7, 0, 7};
        case Timer::CpuOneThread: return {0, 0, 0};
        case Timer::CpuAllThreads: return {1, 1, 1};
        case Timer::CpuLibrary: return {4, 1, 5};
        case Timer::GpuKernel: return {2, 2, 2};
        case Timer::GpuLibrary: return {6, 2, 4};
        case Timer::GpuWithCopies: return {3, 3, 3};
        case Timer::GpuWithPinnedCopies: return {5, 3, 9};
        case Timer::GpuWholeCall: return {7, 4, 6};
        default: return {7, 4, 10};
    }
}

/// The preferred style if it is unused, or else the first unused one of the spares.
int claim(std::set<int>& taken, int wish, std::span<const int> spares) {
    if (taken.size() == spares.size()) taken.clear();
    if (taken.contains(wish))
        wish = *std::ranges::find_if(spares, [&](int spare) { return !taken.contains(spare); });
    taken.insert(wish);
    return wish;
}

/// A timer's first curve keeps its colour and symbol. Further ones, the kernels first, get those
/// that the usual timers leave free, and so look the same on every kind of chart.
void tellApart(std::vector<StyledSeries>& plotted) {
    constexpr std::array colours{5, 4, 7, 6, 3, 1, 0, 2};
    constexpr std::array symbols{5, 9, 8, 6, 11, 10, 12, 7, 4, 3, 1, 0, 2};
    std::set<Timer> seen;
    std::multimap<std::pair<bool, int>, StyledSeries*> queue;
    for (StyledSeries& styled : plotted) {
        if (styled.secondary && !styled.shown) continue;
        const bool first = !styled.secondary && seen.insert(styled.timer).second;
        queue.insert({{styled.secondary, first                              ? 0
                                         : styled.timer == Timer::GpuKernel ? 1
                                                                            : 2},
                      &styled});
    }
    std::set<int> takenColours, takenSymbols;
    for (const auto& [rank, styled] : queue) {
        styled->colour = claim(takenColours, styled->colour, colours);
        styled->symbol = claim(takenSymbols, styled->symbol, symbols);
    }
}

/// Hides curves beyond the chart's limit. The GPU kernel and the CPU's threads are hidden last.
void thinOut(std::vector<StyledSeries>& plotted) {
    std::vector<StyledSeries*> primary;
    for (StyledSeries& styled : plotted) {
        if (!styled.secondary) primary.push_back(&styled);
    }
    std::ranges::stable_sort(primary, {}, [](const StyledSeries* styled) {
        return styled->timer != Timer::GpuKernel && styled->timer != Timer::CpuAllThreads;
    });
    for (std::size_t i = ChartData::mostCurves; i < primary.size(); ++i)
        primary[i]->secondary = true;
}

/// What the series have in common goes in the title, and what sets them apart in their names.
struct Variety {
    QStringList kernels;
    QStringList blocks;

    explicit Variety(const std::vector<StyledSeries>& plotted) {
        for (const StyledSeries& styled : plotted) {
            kernels << fromUtf8(styled.kernel);
            if (styled.block) blocks << fromUtf8(toText(*styled.block));
        }
        kernels.removeDuplicates();
        blocks.removeDuplicates();
    }
};

}  // namespace

const Series::Value* StyledSeries::at(Dim3 size) const {
    const auto found = std::ranges::find(values, size, &Value::size);
    return found != values.end() ? &*found : nullptr;
}

Chart::Curve StyledSeries::curve(Chart::Curve::Look look) const {
    return {.name = name,
            .colour = colour,
            .stroke = stroke,
            .symbol = symbol,
            .look = look,
            .shown = shown,
            .secondary = secondary,
            .id = id,
            .source = source,
            .meaning = Captions::meaning(timer, cpuCode),
            .isEstimate = isEstimate};
}

ChartData::ChartData(const RunSet& runSet, const ChartRequest& request)
    : runSet_(runSet), request_(request) {
    std::vector<const RunSet::Run*> apart, others;
    for (const auto& run : runSet.runs()) {
        if (run.duplicateOf) continue;
        (run.results.origin == Origin::Measured ? apart : others).push_back(&run);
    }
    if (apart.size() > mostRunsApart) {
        std::vector<const Results*> members;
        for (const auto* run : apart) {
            members.push_back(&run->results);
            std::ranges::move(seriesOf({&run->results, 1}), std::back_inserter(poolMembers_));
        }
        runs_.push_back(pooled(members));
        sources_.push_back({{}, std::exchange(apart, {})});
    }
    const bool numbered = apart.size() > 1;
    apart.insert(apart.end(), others.begin(), others.end());
    for (const auto* run : apart) {
        const bool own = numbered && run->results.origin == Origin::Measured;
        const auto number = run - runSet.runs().data() + 1;
        runs_.push_back(run->results);
        sources_.push_back({own ? QStringLiteral("[%1] ").arg(number) : QString(), {run}});
    }
    nameSources();
    series_ = seriesOf(runs_);
    std::erase_if(series_, [&](const Series& series) {
        return !request.timers.empty() && std::ranges::count(request.timers, series.timer) == 0 &&
               run(series).origin != Origin::Published;
    });
    for (const Series& series : series_) {
        if (factsOf(series.timer).onGpu) continue;
        const Series* original = originalOf(series);
        cpuBaselines_.emplace_back(original != nullptr ? *original : series).kernel = series.kernel;
    }
}

void ChartData::nameSources() {
    QStringList names;
    for (std::size_t i = 0; i < runs_.size(); ++i) {
        QString name = runs_[i].origin == Origin::Measured
                           ? QStringLiteral("measured")
                           : Provenance::shortGpuName(runs_[i].machine);
        if (runs_[i].origin == Origin::Estimated) name += "-estimated";
        names << name;
        const auto count = names.count(name);
        sources_[i].id = count == 1 ? name : name + u'-' + QString::number(count);
    }
}

const Point& ChartData::point(const Series& series, const Series::Value& value) const {
    return run(series).points.at(value.point);
}

std::vector<StyledSeries> ChartData::styleSeries(
    const std::function<bool(const Series&)>& wanted) const {
    std::vector<StyledSeries> all;
    for (const Series& series : series_) {
        if (!wanted(series)) continue;
        const auto [colour, stroke, symbol] = looksOf(series.timer);
        constexpr int dotted = 0;
        all.push_back({series,
                       {},
                       colour,
                       run(series).origin == Origin::Estimated ? dotted : stroke,
                       symbol,
                       isSecondary(series)});
    }
    if (request_.timers.empty()) thinOut(all);
    const Variety variety(all);
    for (StyledSeries& styled : all) {
        QString name = Captions::timer(styled.timer, run(styled).machine, styled.cpuCode);
        if (styled.block && variety.blocks.size() > 1) {
            name = tr("%1, block %2").arg(name, fromUtf8(toText(*styled.block)));
        }
        if (variety.kernels.size() > 1) name = tr("%1: %2").arg(fromUtf8(styled.kernel), name);
        if (runs_.size() > 1 || run(styled).origin != Origin::Measured)
            name = tr("%1 · %2").arg(name, tag(styled));
        styled.name = name;
        QStringList parts{fromUtf8(styled.kernel), fromUtf8(factsOf(styled.timer).id)};
        if (styled.block) parts << fromUtf8(toText(*styled.block));
        styled.id = (parts << runId(styled)).join(u' ');
        styled.source = tagOf(styled.run, true);
        styled.isEstimate = run(styled).origin == Origin::Estimated;
        styled.shown = shows(styled.id, name, !styled.secondary);
    }
    tellApart(all);
    return all;
}

std::vector<StyledSeries> ChartData::styleSweep() const {
    return styleSeries([this](const Series& series) {
        return !factsOf(series.timer).forComparison || !request_.timers.empty() ||
               run(series).origin == Origin::Published;
    });
}

bool ChartData::shows(const QString& id, const QString& name, bool usually) const {
    for (const QString& key : {id, name}) {
        if (request_.shown.contains(key)) return request_.shown.at(key);
    }
    return usually;
}

std::size_t ChartData::cpuRunFor(const Series& series) const {
    if (run(series).origin == Origin::Measured || run(series).origin == Origin::Imported)
        return series.run;
    std::map<std::size_t, std::set<std::string>> kernelsOfRun;
    for (const Series& cpu : series_) {
        if (run(cpu).origin == Origin::Measured && !factsOf(cpu.timer).onGpu)
            kernelsOfRun[cpu.run].insert(cpu.kernel);
    }
    std::size_t best = series.run, most = 0;
    for (const auto& [number, kernels] : kernelsOfRun) {
        if (!kernels.contains(series.kernel)) continue;
        if (sources_[number].runs.front()->file.isEmpty()) return number;
        if (kernels.size() > most) {
            best = number;
            most = kernels.size();
        }
    }
    return best;
}

bool ChartData::isLaterRecording(const Series& series) const {
    const auto first = std::ranges::find(runs_, Origin::Recorded, &Results::origin);
    return run(series).origin == Origin::Recorded && &*first != &run(series);
}

bool ChartData::isSurplus(const Series& series) const {
    const auto otherRecorded = [&](const Series& other) {
        return other.kernel != series.kernel && run(other).origin == Origin::Recorded;
    };
    return request_.timers.empty() && std::ranges::any_of(series_, otherRecorded) &&
           (isLaterRecording(series) || run(series).origin == Origin::Published);
}

std::string ChartData::workOf(const std::string& kernel) const {
    const auto own = std::ranges::find(catalogue(), kernel, &Kernel::id);
    if (own == catalogue().end()) return kernel;
    for (const Series& series : series_) {
        const auto other = std::ranges::find(catalogue(), series.kernel, &Kernel::id);
        if (other != catalogue().end() && (*other)->cpu == (*own)->cpu) return series.kernel;
    }
    return kernel;
}

/// The CPU, a library and the copies take as long for one layout of the same work as for another.
/// Returns the first kernel's series if `series` only repeats it, or else null.
const Series* ChartData::originalOf(const Series& series) const {
    const bool recordedCopies =
        run(series).origin == Origin::Recorded && series.timer != Timer::GpuKernel;
    const std::string work = workOf(series.kernel);
    if (work == series.kernel || (series.block && !recordedCopies)) return nullptr;
    const auto found = std::ranges::find_if(series_, [&](const Series& first) {
        const auto covered = [&](const Series::Value& value) {
            return std::ranges::count(first.values, value.size, &Series::Value::size) > 0;
        };
        return first.kernel == work && first.run == series.run && first.timer == series.timer &&
               std::ranges::all_of(series.values, covered);
    });
    return found != series_.end() ? &*found : nullptr;
}

bool ChartData::isSecondary(const Series& series) const {
    if (!request_.timers.empty()) return false;
    if (isSurplus(series) || originalOf(series) != nullptr) return true;
    if (run(series).origin != Origin::Recorded) return false;
    if (series.timer == Timer::GpuKernel) return false;
    if (isLaterRecording(series)) return true;
    const bool usual = std::ranges::count(usualTimers(), series.timer) > 0;
    if (factsOf(series.timer).onGpu) return !usual && series.timer != Timer::GpuLibrary;
    return cpuRunFor(series) != series.run || (!usual && series.timer != Timer::CpuLibrary);
}

QString ChartData::tagOf(std::size_t run, bool onGpu) const {
    const Source& source = sources_.at(run);
    if (source.runs.size() > 1) return tr("measured, pooled");
    return source.number + Provenance::tag(*source.runs.front(), onGpu);
}

Chart::Datum ChartData::datum(const Series& series, const Series::Value& value) {
    credit(series.run);
    const Point& timed = point(series, value);
    const Summary& time = value.summary;
    QString launch = tr("%1 at %2").arg(fromUtf8(series.kernel), Captions::size(value.size));
    if (series.block) launch = tr("%1, block %2").arg(launch, fromUtf8(toText(*series.block)));
    const QString count =
        (isPool(series) ? tr("Runs: %1") : tr("Samples: %1")).arg(timed.milliseconds.size());
    QStringList lines{
        tr("%1 · %2").arg(Captions::timer(series.timer, run(series).machine, series.cpuCode),
                          tag(series)),
        launch,
        tr("Median %1, %2 GB/s")
            .arg(Captions::duration(time.median),
                 Captions::number(gigabytesPerSecond(timed.bytes, time.median))),
        tr("Middle half from %1 to %2")
            .arg(Captions::duration(time.lowerQuartile), Captions::duration(time.upperQuartile)),
        timed.stop ? tr("%1 (%2)").arg(count, Captions::stop(timed)) : count};
    if (timed.range) {
        lines = lines.mid(0, 2) << tr("About %1, likely from %2 to %3")
                                       .arg(Captions::duration(time.median, 2),
                                            Captions::duration(time.least, 2),
                                            Captions::duration(time.greatest, 2));
    }
    if (!timed.library.empty()) lines << fromUtf8(timed.library);
    return {.at = {static_cast<double>(value.size.count()), time.median},
            .low = time.lowerQuartile,
            .high = time.upperQuartile,
            .details = lines.join(u'\n'),
            .launch = TimedLaunch{series.kernel, value.size, series.block}};
}

std::vector<std::vector<QPointF>> ChartData::singleRuns(const Series& series) const {
    std::vector<std::vector<QPointF>> all;
    for (const Series& member : poolMembers_) {
        if (!isPool(series) || member.kernel != series.kernel || member.timer != series.timer ||
            member.block != series.block) {
            continue;
        }
        auto& singleRun = all.emplace_back();
        for (const auto& value : member.values) {
            singleRun.emplace_back(static_cast<double>(value.size.count()), value.milliseconds);
        }
    }
    return all;
}

QString ChartData::noteOf(const Source& source) const {
    if (source.runs.size() > 1) return Provenance::sentenceOfPool(source.runs);
    const RunSet::Run& run = *source.runs.front();
    const QString sentence = Provenance::sentence(run);
    if (source.number.isEmpty()) return sentence;
    const QString owner = run.results.author.empty() ? run.file : fromUtf8(run.results.author);
    return source.number + (owner.isEmpty() ? sentence : tr("%1: %2").arg(owner, sentence));
}

QString ChartData::origins() const {
    QStringList notes;
    for (const std::size_t run : credited_) notes << noteOf(sources_[run]);
    const auto copies = std::ranges::count_if(
        runSet_.runs(), [](const RunSet::Run& run) { return run.duplicateOf.has_value(); });
    if (copies > 0) notes << tr("Duplicate runs left out: %1.").arg(copies);
    const auto& gaps = runSet_.gaps();
    for (std::size_t i = 0; i < std::min(gaps.size(), mostGapsNoted); ++i)
        notes << wordsFor(gaps[i]);
    if (gaps.size() > mostGapsNoted)
        notes << tr("%1 more: not recorded.").arg(gaps.size() - mostGapsNoted);
    return joinSentences(notes);
}

void ChartData::addCaptions(Chart& chart, const std::vector<StyledSeries>& plotted,
                            const QString& subject, const QString& reading) const {
    const Variety variety(plotted);
    QString launch = variety.kernels.size() > mostKernelsInTitle
                         ? tr("%1 kernels").arg(variety.kernels.size())
                         : variety.kernels.join(QStringLiteral(", "));
    if (variety.blocks.size() == 1) launch = tr("%1, block %2").arg(launch, variety.blocks.front());
    const QString plainTitle = tr("%1: %2").arg(launch, subject);
    chart.title = plainTitle;
    if (std::ranges::count(runs_, Origin::Measured, &Results::origin) == 1) {
        if (!runs_[0].title.empty()) chart.title = fromUtf8(runs_[0].title);
        chart.author = fromUtf8(runs_[0].author);
    }
    if (!request_.title.isEmpty()) chart.title = request_.title;
    if (!request_.author.isEmpty()) chart.author = request_.author;
    chart.notes.prepend(origins());
    if (chart.title != plainTitle) chart.notes.prepend(plainTitle);  // It names the launch.

    std::vector<const RunSet::Run*> used;
    for (const std::size_t run : credited_) {
        used.insert(used.end(), sources_[run].runs.begin(), sources_[run].runs.end());
    }
    const bool hasEstimate = std::ranges::any_of(
        chart.curves, [](const Chart::Curve& curve) { return curve.shown && curve.isEstimate; });
    chart.reading =
        hasEstimate ? tr("%1 An estimate is drawn with its likely range.").arg(reading) : reading;
    const auto hidden = std::ranges::count(chart.curves, false, &Chart::Curve::shown);
    if (!chart.author.isEmpty()) chart.credits << tr("By %1.").arg(chart.author);
    chart.credits
        << (hidden > 0 ? tr("%1 Series not shown: %2.").arg(chart.reading, QString::number(hidden))
                       : chart.reading)
        << Provenance::credits(used);
}

}  // namespace gridlens
