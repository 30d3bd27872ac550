#include "ui/document/simulation.h"

#include <QThread>

#include <atomic>
#include <future>

namespace gridlens {
namespace {

/// Matrices of up to this many cells in all are surveyed whole, once, whatever the view.
constexpr std::int64_t fewCells = 200'000;
/// The window's checks keep its memory small, and end within about half a minute.
constexpr CheckLimits backgroundLimits{.storedBytes = 64 << 20};

bool isSmall(const Launch& launch) {
    std::int64_t cells = 0;
    for (const Buffer& buffer : launch.buffers) cells += buffer.cells();
    return cells <= fewCells;
}

bool covers(const Survey& survey, const std::vector<Area>& areas) {
    return std::ranges::equal(survey.rasters, areas, [](const Raster& raster, const Area& area) {
        return raster.area.covers(area);
    });
}

std::int64_t spotsIn(const Survey& survey) {
    std::int64_t spots = 0;
    for (const auto& [area, records] : survey.rasters)
        spots += area.columns * area.rows * area.stride * area.stride;
    return spots;
}

/// A long sweep gives way to whatever the user looks at meanwhile, and so do its workers. It gets
/// a thread of its own, since the window would otherwise wait to join a thread that is starved.
/// Nor does it report to the window itself, or it could starve while it holds the event queue's
/// lock.
std::shared_ptr<const CheckReport> checkGently(const Prepared& prepared,
                                               const Simulation::ExtraCheck& extra,
                                               const Progress& progress) {
    std::atomic<double> share = 0;
    const Progress quiet{progress.stop, [&share](double done) { share = done; }};
    const auto sweep = [&] {
        if (prepared.footprints->stepsInGrid() > quickSteps) {
            QThread::currentThread()->setPriority(QThread::IdlePriority);
        }
        auto found = std::make_shared<CheckReport>(
            check(prepared.stage->launch(), *prepared.footprints, backgroundLimits, quiet));
        if (extra) extra(*prepared.stage, *prepared.footprints, *found, {progress.stop});
        return found;
    };
    auto report = std::async(std::launch::async, sweep);
    while (report.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
        progress.report(share);
    return report.get();
}

}  // namespace

Prepared prepare(const Launch& launch, const Progress& progress) {
    Prepared prepared{std::make_shared<Stage>(launch, Form::Debug)};
    prepared.footprints = std::make_shared<Footprints>(*prepared.stage, progress);
    if (prepared.footprints->endlessLoop()) {
        prepared.stage =
            std::make_shared<Stage>(prepared.footprints->withoutLongWaits(launch), Form::Debug);
    }
    if (prepared.stage->matrices().size() > launch.buffers.size()) {
        prepared.firstBlock = std::make_shared<Recording>(record(*prepared.stage, {}, progress));
    }
    return prepared;
}

Simulation::Simulation() {
    for (LatestJob* job : {&preparing_, &viewing_, &checking_}) {
        connect(job, &LatestJob::failed, this, &Simulation::failed);
        connect(job, &LatestJob::runningChanged, this, [this] {
            if (checkDue_ && !isDrawing()) startCheck();
            Q_EMIT activityChanged();
        });
    }
    connect(&checking_, &LatestJob::progressed, this, &Simulation::checkProgressed);
}

void Simulation::cancel() {
    checkDue_ = false;
    for (LatestJob* job : {&preparing_, &viewing_, &checking_}) job->cancel();
}

void Simulation::start(const Launch& launch) {
    cancel();
    if (std::exchange(report_, nullptr))
        Q_EMIT reportChanged();  // Its verdict was on another launch.
    preparing_.restart([this, launch](const Progress& progress, const LatestJob::Deliver& deliver) {
        const Prepared prepared = prepare(launch, progress);
        if (!isSmall(launch)) return deliver([this, prepared] { adopt(prepared); });
        const auto publish = [&](const SurveyPtr& whole) {
            deliver([this, prepared, whole] {
                if (prepared_.stage != prepared.stage) adopt(prepared);
                show(whole);
            });
        };
        survey(*prepared.stage, *prepared.footprints, nullptr, wholeView(*prepared.stage), publish,
               progress);
    });
}

void Simulation::adopt(const Prepared& prepared) {
    viewing_.cancel();
    prepared_ = prepared;
    surveys_.clear();
    request_ = {};
    report_.reset();
    checkDue_ = true;
    Q_EMIT stageChanged();
    Q_EMIT reportChanged();
}

void Simulation::show(const SurveyPtr& survey) {
    // Behind the new one stay the widest so far and the latest finished one.
    std::vector<SurveyPtr> kept{survey};
    const auto finished =
        std::ranges::find_if(surveys_, [](const SurveyPtr& earlier) { return earlier->finished; });
    if (finished != surveys_.end() && !survey->finished) kept.push_back(*finished);
    const auto widest = std::ranges::max_element(surveys_, {}, [](const SurveyPtr& earlier) {
        return std::pair(spotsIn(*earlier), earlier->blocksRun);
    });
    if (widest != surveys_.end() && *widest != kept.back() && spotsIn(**widest) > spotsIn(*survey))
        kept.push_back(*widest);
    surveys_ = std::move(kept);
    Q_EMIT surveyChanged();
}

void Simulation::requestView(const SurveyRequest& request) {
    if (!stage() || request == request_) return;
    request_ = request;
    if (isSmall(stage()->launch()) && prepared_.footprints->stepsInGrid() <= quickSteps) return;
    const bool shown = !surveys_.empty() && surveys_.front()->finished &&
                       covers(*surveys_.front(), request.areas) &&
                       !(request.showsValues && surveys_.front()->sketched);
    if (shown && request.blocks.empty()) return viewing_.cancel();
    startView();
}

void Simulation::startView() {
    viewing_.restart([this, prepared = prepared_, known = index(), request = request_](
                         const Progress& progress, const LatestJob::Deliver& deliver) {
        const auto publish = [&](const SurveyPtr& part) { deliver([this, part] { show(part); }); };
        survey(*prepared.stage, *prepared.footprints, known.get(), request, publish, progress);
    });
}

void Simulation::startCheck() {
    checkDue_ = false;
    checking_.restart([this, prepared = prepared_, extra = extraCheck_](
                          const Progress& progress, const LatestJob::Deliver& deliver) {
        const auto report = checkGently(prepared, extra, progress);
        deliver([this, report] {
            report_ = report;
            Q_EMIT reportChanged();
            const bool inexact = !surveys_.empty() && !surveys_.front()->exact;
            if (inexact && report->index && !request_.areas.empty()) startView();
        });
    });
}

}  // namespace gridlens
