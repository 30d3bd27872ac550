#include "ui/program/stream_chart.h"

#include <cmath>
#include <set>

#include "app/timing/statistics.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

using StepKind = TimelineStep::Kind;

constexpr int namesWidth = 104;
constexpr int rightMargin = 10;
constexpr int axisHeight = 20;
constexpr int heightOfRows = 150;
constexpr double pixelsBetweenTicks = 90;
constexpr double narrowestBar = 2;
constexpr double narrowestLabelled = 32;

QString microsecondsText(double microseconds, int digits = 3) {
    return fromUtf8(durationText(microseconds / 1000, digits));
}

double xOfTime(double time, const StreamChart::View& view) {
    return namesWidth + (time - view.span.start) / (view.span.end - view.span.start) *
                            (view.width - namesWidth - rightMargin);
}

/// The smallest of 1, 2 or 5 times a power of ten that is not less.
double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

void setTextPixels(QPainter& painter, int pixels) {
    QFont font = painter.font();
    font.setPixelSize(pixels);
    painter.setFont(font);
}

bool runsKernels(const TimelineStep& step) {
    return step.kind == StepKind::Launch || step.kind == StepKind::Library;
}

bool isChildLaunch(const Trace& trace, const TimelineStep& step) {
    return step.launch >= 0 && trace.launches[step.launch].device.parent != 0;
}

bool isOnHost(const Trace& trace, RegionOffset end) {
    return end.region < 0 || trace.regions.at(end.region).isOnHost();
}

}  // namespace

StreamChart::StreamChart(TracePtr trace) : trace_(std::move(trace)) {
    std::set<int> used;
    for (const TimelineStep& step : trace_->steps) {
        if (step.times.stream >= 0) used.insert(step.times.stream);
    }
    hasMoreStreams_ = used.size() > mostStreams;
    streams_.assign(used.begin(), used.end());
    streams_.resize(std::min<std::size_t>(used.size(), mostStreams));
    bool hasWork = false;
    std::set<std::string> launched;
    for (int at = 0; at < std::ssize(trace_->steps); ++at) {
        const auto& [onHost, stream, onGpu] = trace_->steps[at].times;
        if (onHost.end > 0) bars_.push_back({at, 0, onHost});
        whole_.end = std::max({whole_.end, onHost.end, onGpu.end});
        if (stream < 0) continue;
        const int launch = trace_->steps[at].launch;
        if (launch >= 0 && launched.insert(trace_->launches[launch].entry).second)
            firstLaunches_.insert(at);
        const auto row = std::ranges::upper_bound(streams_, stream) - streams_.begin();
        bars_.push_back({at, static_cast<int>(row), onGpu});
        if (!std::exchange(hasWork, true)) busy_.start = onHost.start;
        busy_.end = std::max(busy_.end, onGpu.end);
    }
}

int StreamChart::rowHeight() const {
    return std::clamp(heightOfRows / static_cast<int>(streams_.size() + 1), 12, 24);
}

int StreamChart::height() const {
    return axisHeight + rowHeight() * static_cast<int>(streams_.size() + 1) + 2;
}

double StreamChart::timeAt(double x, const View& view) {
    return std::lerp(view.span.start, view.span.end,
                     (x - namesWidth) / (view.width - namesWidth - rightMargin));
}

QRectF StreamChart::rectOf(const Bar& bar, const View& view) const {
    // Far outside the widget, a rectangle's edges would overflow the painter's integers.
    const double left = std::max(xOfTime(bar.time.start, view), -10.0);
    const double right = std::min(xOfTime(bar.time.end, view), view.width + 10.0);
    const double gap = rowHeight() < 16 ? 1 : 3;
    QRectF rect(left, axisHeight + bar.row * rowHeight() + gap,
                std::max(narrowestBar, right - left), rowHeight() - 2 * gap);
    // A child runs within its parent's time, and must not hide its name.
    if (isChildLaunch(*trace_, trace_->steps[bar.step])) rect.setTop(rect.bottom() - 4);
    return rect;
}

QString StreamChart::labelOf(const Bar& bar) const {
    const TimelineStep& step = trace_->steps[bar.step];
    if (bar.row == 0 && step.kind == StepKind::Launch) {
        return (firstLaunches_.contains(bar.step) ? tr("load and launch %1") : tr("launch %1"))
            .arg(fromUtf8(step.call));
    }
    if (bar.row == 0 || runsKernels(step)) return fromUtf8(step.call);
    if (step.kind != StepKind::Copy) return step.kind == StepKind::Set ? tr("memset") : QString();
    const bool fromHost = isOnHost(*trace_, step.from);
    return fromHost == isOnHost(*trace_, step.to) ? tr("copy")
           : fromHost                             ? tr("to device")
                                                  : tr("to host");
}

QColor StreamChart::colourOf(const Bar& bar, const Theme& theme) const {
    const TimelineStep& step = trace_->steps[bar.step];
    if (bar.row == 0)
        return theme.faded(theme.faintInk.rgb(), step.kind == StepKind::Wait ? 0.8 : 0.6);
    if (runsKernels(step)) return theme.category(isChildLaunch(*trace_, step) ? 5 : 0);
    if (step.kind != StepKind::Copy) return theme.faintInk;
    return theme.category(isOnHost(*trace_, step.to) ? 1 : 2);
}

void StreamChart::drawAxis(QPainter& painter, const View& view, const Theme& theme) const {
    const double step = roundStep(timeAt(pixelsBetweenTicks, view) - timeAt(0, view));
    // Times count from the GPU's first work, so that their labels stay short.
    const auto first = static_cast<std::int64_t>(std::ceil((view.span.start - busy_.start) / step));
    for (std::int64_t tick = first;; ++tick) {
        const double time = static_cast<double>(tick) * step;
        const double x = std::round(xOfTime(busy_.start + time, view));
        if (x > view.width) break;
        painter.fillRect(QRectF(x, 4, 1, height() - 4), theme.rule);
        painter.setPen(theme.faintInk);
        const bool isShort = std::abs(time) < 1000 || step < 1;
        const QString text = tick == 0 ? "0"
                             : isShort ? tr("%1 µs").arg(time, 0, 'g', 10)
                                       : tr("%1 ms").arg(time / 1000, 0, 'g', 10);
        const QRectF room(x + 4, 0, view.width - x - 4, axisHeight);
        if (painter.fontMetrics().horizontalAdvance(text) <= room.width())
            painter.drawText(room, Qt::AlignVCenter, text);
    }
}

void StreamChart::drawRowNames(QPainter& painter, const View& view, const Theme& theme) const {
    painter.setPen(theme.faintInk);
    painter.drawText(QRectF(8, 0, namesWidth - 8, axisHeight), Qt::AlignVCenter,
                     tr("Estimated time"));
    painter.setPen(theme.ink);
    for (int row = 0; row <= std::ssize(streams_); ++row) {
        const int top = axisHeight + row * rowHeight();
        if (row % 2 == 0)
            painter.fillRect(0, top, view.width, rowHeight(),
                             QColor(theme.faded(theme.rule.rgb(), 0.7)));
        const QString name = row == 0                                         ? tr("Host")
                             : hasMoreStreams_ && row == std::ssize(streams_) ? tr("Other streams")
                             : streams_[row - 1] == 0                         ? tr("Default stream")
                                                      : tr("Stream %1").arg(streams_[row - 1]);
        painter.drawText(QRectF(8, top, namesWidth - 8, rowHeight()), Qt::AlignVCenter, name);
    }
}

void StreamChart::drawBar(QPainter& painter, const Bar& bar, QRectF rect,
                          const Theme& theme) const {
    if (bar.row > 0 && trace_->steps[bar.step].kind == StepKind::Event) {
        const QPointF middle(rect.right(), rect.center().y());
        const double reach = rect.height() / 3;
        painter.setPen(theme.paper);
        painter.setBrush(theme.ink);
        return painter.drawPolygon(
            QPolygonF({middle + QPointF(-reach, 0), middle + QPointF(0, -reach),
                       middle + QPointF(reach, 0), middle + QPointF(0, reach)}));
    }
    const QColor colour = colourOf(bar, theme);
    // A gap keeps two bars apart that follow each other at once.
    painter.fillRect(rect.width() > 2 * narrowestBar ? rect.adjusted(0, 0, -1, 0) : rect, colour);
    rect.setLeft(std::max<double>(rect.left(), namesWidth) + 3);
    if (rect.width() + 3 < narrowestLabelled || rect.height() < 10) return;
    painter.setPen(Theme::inkOn(colour.rgb()));
    painter.drawText(rect, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(labelOf(bar), Qt::ElideRight,
                                                      static_cast<int>(rect.width()) - 3));
}

/// A short kernel's name goes before its bar, if its row is free there.
void StreamChart::drawNameBefore(QPainter& painter, const Bar& bar, QRectF rect, double freeFrom,
                                 const Theme& theme) const {
    const double room = rect.left() - std::max<double>(freeFrom, namesWidth);
    if (rect.width() >= narrowestLabelled || room < narrowestLabelled || rect.height() < 10) return;
    const QString name = labelOf(bar);
    if (painter.fontMetrics().horizontalAdvance(name) + 10 > room) return;
    painter.setPen(theme.ink);
    painter.drawText(QRectF(rect.left() - room, rect.top(), room - 4, rect.height()),
                     Qt::AlignRight | Qt::AlignVCenter, name);
}

/// Outlines the call and its work, and joins them.
void StreamChart::drawSelection(QPainter& painter, const View& view, const Theme& theme) const {
    std::optional<QRectF> call;
    painter.setPen(QPen(theme.ink, 1.5));
    painter.setBrush(Qt::NoBrush);
    for (const Bar& bar : std::ranges::equal_range(bars_, view.selected, {}, &Bar::step)) {
        const QRectF rect = rectOf(bar, view).adjusted(-1, -1, 0, 1);
        painter.drawRect(rect);
        if (call) painter.drawLine(call->bottomLeft(), rect.topLeft());
        call = rect;
    }
}

void StreamChart::draw(QPainter& painter, const View& view, const Theme& theme,
                       const std::function<bool(int)>& hasFinding) const {
    painter.fillRect(0, 0, view.width, height(), theme.paper);
    painter.fillRect(0, height() - 1, view.width, 1, theme.rule);
    setTextPixels(painter, 11);
    drawRowNames(painter, view, theme);
    painter.setClipRect(namesWidth, 0, view.width, height());
    drawAxis(painter, view, theme);
    painter.setRenderHint(QPainter::Antialiasing);
    // Events go over the other bars. Of many bars on one pixel, only the first is drawn.
    for (const bool drawsEvents : {false, true}) {
        std::vector<double> drawnTo(streams_.size() + 1, -1);
        for (const Bar& bar : bars_) {
            if (bar.time.end < view.span.start || bar.time.start > timeAt(view.width, view) ||
                drawsEvents != (trace_->steps[bar.step].kind == StepKind::Event))
                continue;
            const QRectF rect = rectOf(bar, view);
            if (rect.width() > narrowestBar || std::abs(rect.right() - drawnTo[bar.row]) >= 1) {
                if (bar.row > 0 && runsKernels(trace_->steps[bar.step]))
                    drawNameBefore(painter, bar, rect, drawnTo[bar.row], theme);
                drawnTo[bar.row] = rect.right();
                drawBar(painter, bar, rect, theme);
            }
            if (hasFinding(bar.step))
                painter.fillRect(QRectF(rect.left(), rect.bottom(), rect.width(), 2.5),
                                 theme.error);
        }
    }
    drawSelection(painter, view, theme);
}

int StreamChart::stepAt(QPointF point, const View& view) const {
    int nearest = -1;
    double least = 5;
    for (const Bar& bar : bars_) {
        const QRectF rect = rectOf(bar, view);
        if (point.x() < namesWidth || point.y() < rect.top() - 2 || point.y() > rect.bottom() + 2)
            continue;
        if (bar.time.end < view.span.start) continue;
        const double distance = std::max({0.0, rect.left() - point.x(), point.x() - rect.right()});
        if (distance < least) std::tie(nearest, least) = std::pair(bar.step, distance);
    }
    return nearest;
}

QString StreamChart::timesOf(const TimelineStep& step) {
    const auto& [onHost, stream, onGpu] = step.times;
    if (onHost.end <= 0) return {};
    const QString call = microsecondsText(onHost.end - onHost.start, 2);
    if (stream < 0 || step.kind == StepKind::Event)
        return tr("Estimated: the host spends %1 in this call.").arg(call);
    return tr("Estimated: the host spends %1 in this call, and the GPU %2 on its work.")
        .arg(call, microsecondsText(onGpu.end - onGpu.start, 2));
}

QString StreamChart::summaryOf(const Trace& trace) {
    double kernels = 0;
    double copies = 0;
    std::vector<TimeSpan> spans;
    for (const TimelineStep& step : trace.steps) {
        if (step.kind != StepKind::Launch && step.kind != StepKind::Copy) continue;
        if (step.times.onHost.end == 0) continue;  // A kernel made it, and that one's time has it.
        const TimeSpan span = spans.emplace_back(step.times.onGpu);
        (step.kind == StepKind::Launch ? kernels : copies) += span.end - span.start;
    }
    std::ranges::sort(spans, {}, &TimeSpan::start);
    double overlap = 0;
    for (double reached = 0; const TimeSpan span : spans) {
        overlap += std::max(0.0, std::min(reached, span.end) - span.start);
        reached = std::max(reached, span.end);
    }
    if (copies <= 0 && overlap <= 0.01)
        return tr("Estimated: kernels %1.").arg(microsecondsText(kernels));
    const auto text = [](double time) { return time > 0 ? microsecondsText(time) : "0"; };
    return (overlap > 0.01 ? tr("Estimated: kernels %1, copies %2, and overlap saves %3.")
                                 .arg(text(kernels), text(copies), text(overlap))
                           : tr("Estimated: kernels %1, copies %2, with no overlap.")
                                 .arg(text(kernels), text(copies)));
}

}  // namespace gridlens
