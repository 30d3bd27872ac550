#pragma once

#include <QCoreApplication>

#include <set>

#include "app/timing/series.h"
#include "ui/chart_model/chart_kinds.h"

namespace gridlens {

/// A series with its name, colour, line style and symbol.
struct StyledSeries : Series {
    QString name;
    int colour = 0, stroke = 0, symbol = 0;
    bool secondary = false;  ///< Hidden unless asked for, so that the chart stays legible.
    bool shown = true;
    QString id, source;
    bool isEstimate = false;

    const Value* at(Dim3 size) const;
    Chart::Curve curve(Chart::Curve::Look look = Chart::Curve::Look::Line) const;
};

/// What every kind of chart starts from: the runs without duplicates. If there are many measured
/// runs, they are pooled into one.
class ChartData {
    Q_DECLARE_TR_FUNCTIONS(ChartData)

public:
    static constexpr std::size_t mostRunsApart = 4;
    static constexpr std::size_t mostCurves = 13;

    /// Both arguments must outlive this object.
    ChartData(const RunSet& runSet, const ChartRequest& request);

    const ChartRequest& request() const { return request_; }
    std::size_t runCount() const { return runs_.size(); }
    const Results& run(const Series& series) const { return runs_.at(series.run); }
    const Point& point(const Series& series, const Series::Value& value) const;
    const std::vector<Series>& series() const { return series_; }
    /// The CPU's series. Kernels that compute the same all get the first one's times, so that the
    /// CPU's noise does not rank them.
    const std::vector<Series>& cpuBaselines() const { return cpuBaselines_; }
    bool isPool(const Series& series) const { return sources_.at(series.run).runs.size() > 1; }

    /// The wanted series, each named by what sets it apart from the others.
    std::vector<StyledSeries> styleSeries(const std::function<bool(const Series&)>& wanted) const;
    /// The series of a sweep over sizes. Comparison-only timers are left out, unless published.
    std::vector<StyledSeries> styleSweep() const;
    /// What the user chose for a curve, or else `usually`.
    bool shows(const QString& id, const QString& name, bool usually) const;

    /// The run whose CPU a GPU series is compared with: its own, or for a recording a measured one.
    /// Of several files that is the one with the most kernels, so that these share one CPU.
    std::size_t cpuRunFor(const Series& series) const;
    /// Of several recordings only the first is shown in full.
    bool isLaterRecording(const Series& series) const;

    /// With several kernels on a chart, one recorded GPU is enough to compare them.
    bool isSurplus(const Series& series) const;
    /// The first kernel here that computes the same, and so has the same CPU and library code.
    std::string workOf(const std::string& kernel) const;

    /// "H100", "measured" or "measured-2": its run, in a curve's id.
    QString runId(const Series& series) const { return sources_.at(series.run).id; }
    /// "H100, recorded".
    QString tag(const Series& series) const {
        return tagOf(series.run, factsOf(series.timer).onGpu);
    }
    QString cpuTag(std::size_t run) const { return tagOf(run, false); }

    /// At (cells, milliseconds), with the quartiles as its spread. The chart then credits its run.
    Chart::Datum datum(const Series& series, const Series::Value& value);
    void credit(std::size_t run) { credited_.insert(run); }
    /// The single runs behind a pooled series.
    std::vector<std::vector<QPointF>> singleRuns(const Series& series) const;

    /// Gives the chart its title, and the notes and credits of the runs that it draws on.
    /// `reading` says how to read it.
    void addCaptions(Chart& chart, const std::vector<StyledSeries>& plotted, const QString& subject,
                     const QString& reading) const;

private:
    struct Source {
        QString number;  ///< "[2] " where there are several measured runs, as the table has it.
        std::vector<const RunSet::Run*> runs;
        QString id;
    };

    void nameSources();
    const Series* originalOf(const Series& series) const;
    bool isSecondary(const Series& series) const;
    QString tagOf(std::size_t run, bool onGpu) const;
    QString noteOf(const Source& source) const;
    QString origins() const;

    const RunSet& runSet_;
    const ChartRequest& request_;
    std::vector<Results> runs_;
    std::vector<Source> sources_;
    std::vector<Series> series_;
    std::vector<Series> cpuBaselines_;
    std::vector<Series> poolMembers_;
    std::set<std::size_t> credited_;
};

}  // namespace gridlens
