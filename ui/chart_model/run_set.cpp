#include "ui/chart_model/run_set.h"

#include <QFileInfo>

#include <algorithm>

#include "app/timing/recorded.h"
#include "app/timing/results_file.h"
#include "app/timing/statistics.h"

namespace gridlens {
namespace {

bool sameId(const Results& a, const Results& b) {
    return !a.runId.empty() && a.runId == b.runId;
}

/// Two sweeps never agree in every sample, so equal points mean a copy, even with another id.
bool areCopies(const Results& a, const Results& b) {
    return sameId(a, b) || (a.points == b.points && std::ranges::any_of(a.points, &Point::hasTime));
}

bool sameLaunch(const Point& a, const Point& b) {
    return a.timer == b.timer && a.size == b.size && a.block == b.block && a.kernel == b.kernel;
}

/// The middle run's point, whose phases are stretched to add up to the median of all.
Point pooledPoint(std::vector<Point> points) {
    std::ranges::sort(points, {}, &Point::milliseconds);
    Point pool = points[points.size() / 2];
    pool.milliseconds.clear();
    for (const Point& point : points) pool.milliseconds.push_back(point.milliseconds.front());
    pool.stop.reset();
    pool.ceilings.reset();
    if (auto& parts = pool.phases; parts && parts->total() > 0) {
        const double stretch = summarise(pool.milliseconds).median / parts->total();
        for (double* part :
             {&parts->allocate, &parts->copyIn, &parts->kernel, &parts->copyOut, &parts->free}) {
            *part *= stretch;
        }
    }
    return pool;
}

std::optional<Ceilings> medianCeilings(const std::vector<const Results*>& runs) {
    std::vector<double> bytes, flops;
    for (const Results* run : runs) {
        if (const auto ceilings = run->ceilings()) {
            bytes.push_back(ceilings->gigabytesPerSecond);
            flops.push_back(ceilings->gigaflops);
        }
    }
    if (bytes.empty()) return std::nullopt;
    return Ceilings{summarise(bytes).median, summarise(flops).median};
}

}  // namespace

void RunSet::add(Results results, const QString& file) {
    Run added{std::move(results), file};
    const auto original = std::ranges::find_if(runs_, [&](const Run& run) {
        return !run.duplicateOf && areCopies(run.results, added.results);
    });
    if (original != runs_.end()) {
        const std::size_t number = original - runs_.begin();
        if (original->results.points.size() >= added.results.points.size()) {
            added.duplicateOf = number;
        } else {  // The earlier copy was saved while the sweep still ran.
            for (Run& run : runs_) {
                if (&run == &*original || run.duplicateOf == number) run.duplicateOf = runs_.size();
            }
        }
    }
    runs_.push_back(std::move(added));
}

void RunSet::open(const QString& path) {
    add(loadResults(QFile::encodeName(path).toStdString()), QFileInfo(path).fileName());
}

void RunSet::addEstimates(Results estimates) {
    const std::vector<Point> known = points();
    std::erase_if(estimates.points, [&known](const Point& point) {
        return std::ranges::any_of(known, [&point](const Point& other) {
            return other.hasTime() && sameLaunch(point, other);
        });
    });
    if (estimates.points.empty()) return;
    gaps_.clear();
    add(std::move(estimates));
}

std::vector<Point> RunSet::points() const {
    std::vector<Point> all;
    for (const Run& run : runs_)
        all.insert(all.end(), run.results.points.begin(), run.results.points.end());
    return all;
}

void RunSet::addRecordings(const Sweep& sweep) {
    for (Results& recording : recordedFor(sweep).runs) {
        const auto same = [&](const Run& run) { return sameId(run.results, recording); };
        if (std::ranges::none_of(runs_, same)) add(std::move(recording));
    }
}

void RunSet::setByline(const QString& title, const QString& author) {
    const auto isMeasured = [](const Run& run) { return run.results.origin == Origin::Measured; };
    const auto own = std::ranges::find_if(runs_, isMeasured);
    if (own == runs_.end()) return;
    const bool opened = !own->file.isEmpty();
    if (opened && std::ranges::count_if(runs_, isMeasured) > 1) return;
    if (!title.isEmpty()) own->results.title = title.toStdString();
    if (!author.isEmpty() && (!opened || own->results.author.empty()))
        own->results.author = author.toStdString();
}

bool RunSet::hasGpu() const {
    return std::ranges::any_of(runs_, [](const Run& run) { return run.results.machine.gpu(); });
}

std::vector<std::string> RunSet::kernels() const {
    std::vector<std::string> ids;
    for (const Run& run : runs_) {
        for (const Point& point : run.results.points) {
            if (std::ranges::find(ids, point.kernel) == ids.end()) ids.push_back(point.kernel);
        }
    }
    return ids;
}

Results pooled(const std::vector<const Results*>& runs) {
    std::vector<std::vector<Point>> groups;
    for (const Results* run : runs) {
        for (Point point : run->points) {
            if (!point.hasTime()) continue;
            point.milliseconds = {summarise(point.milliseconds).median};
            auto group = std::ranges::find_if(
                groups, [&](const auto& other) { return sameLaunch(other.front(), point); });
            if (group == groups.end()) group = groups.emplace(group);
            group->push_back(std::move(point));
        }
    }
    Results pool{.machine = {.cpuThreads = 0}};
    for (auto& group : groups) pool.points.push_back(pooledPoint(std::move(group)));
    if (!pool.points.empty()) pool.points.front().ceilings = medianCeilings(runs);
    return pool;
}

}  // namespace gridlens
