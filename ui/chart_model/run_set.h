#pragma once

#include <QString>

#include "app/timing/sweep.h"

namespace gridlens {

/// The timing runs that share a chart and a table: this computer's, opened files and recordings.
class RunSet {
public:
    struct Run {
        Results results;
        QString file;  ///< Its name, if it was opened. It may have been measured anywhere.
        std::optional<std::size_t> duplicateOf;  ///< The run that is drawn in its place.
    };

    void add(Results results, const QString& file = {});

    /// Throws a Failure that names the file.
    void open(const QString& path);

    /// Adds what was recorded of a sweep, unless that recording is here already.
    void addRecordings(const Sweep& sweep);
    /// They fill the gaps, so those are no longer noted.
    void addEstimates(Results estimates);
    void addGap(Message gap) { gaps_.push_back(std::move(gap)); }

    /// Gives this program's own run, or a lone file's, a title and an author. An empty argument
    /// changes nothing, and a file keeps its existing author.
    void setByline(const QString& title, const QString& author);

    const std::vector<Run>& runs() const { return runs_; }
    /// What was asked for and is "not recorded".
    const std::vector<Message>& gaps() const { return gaps_; }

    bool hasGpu() const;
    /// Of all the runs together.
    std::vector<Point> points() const;
    /// The ids that any run has a point of, in order.
    std::vector<std::string> kernels() const;

private:
    std::vector<Run> runs_;
    std::vector<Message> gaps_;
};

/// One run that stands for many: each point's samples are the medians of the runs that have it.
Results pooled(const std::vector<const Results*>& runs);

}  // namespace gridlens
