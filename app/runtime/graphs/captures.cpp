#include "app/runtime/graphs/captures.h"

#include <algorithm>
#include <set>
#include <utility>

#include "app/runtime/runtime.h"

namespace gridlens::runtime {
namespace {

thread_local cudaStreamCaptureMode threadsMode = cudaStreamCaptureModeGlobal;

bool isBlocking(const Stream& stream) {
    return (stream.flags & cudaStreamNonBlocking) == 0;
}

bool forbidsUnsafeCalls(const Captures::Capture& capture) {
    if (threadsMode == cudaStreamCaptureModeRelaxed) return false;
    if (capture.thread == std::this_thread::get_id())
        return capture.mode != cudaStreamCaptureModeRelaxed;
    return capture.mode == cudaStreamCaptureModeGlobal && threadsMode == capture.mode;
}

std::string firstLineOf(const Captures::Capture& capture) {
    return Recorder::lineOf(capture.place);
}

void requireUnspoiled(const Captures::Capture& capture) {
    if (capture.isSpoiled) throw Refused{cudaErrorStreamCaptureInvalidated, /*isExplained=*/true};
}

}  // namespace

void submit(Runtime& runtime, cudaStream_t stream, StreamWork work) {
    if (!runtime.captures.claims(stream)) return work(runtime, stream);
    runtime.captures.add(stream,
                         {cudaGraphNodeTypeKernel, runtime.recorder.here(), std::move(work)});
}

void submit(Runtime& runtime, cudaStream_t stream, Task task) {
    if (!runtime.captures.claims(stream)) return task.work(runtime, stream);
    runtime.captures.add(stream, std::move(task));
}

void Captures::begin(cudaStream_t handle, cudaStreamCaptureMode mode, cudaGraph_t graph,
                     NodeList dependencies) {
    const Stream& stream = runtime_.handles.stream(handle);
    require(static_cast<unsigned>(mode) <= cudaStreamCaptureModeRelaxed);
    if (stream.number == 0) {
        runtime_.graphs.noteFailure();
        runtime_.refuse(cudaErrorStreamCaptureUnsupported, message("graph.default-stream"));
    }
    if (const Capture* earlier = of(stream))
        runtime_.refuse(cudaErrorIllegalState, message("graph.begun-twice", firstLineOf(*earlier)));
    cudaGraph_t target = graph != nullptr ? graph : runtime_.graphs.addGraph();
    runtime_.graphs.graph(target).wasCaptured = true;
    open_.push_back({++count_,
                     target,
                     graph == nullptr,
                     stream.number,
                     mode,
                     std::this_thread::get_id(),
                     runtime_.recorder.here(),
                     {{stream.number, std::move(dependencies)}},
                     isBlocking(stream)});
}

/// The work that the first stream does not come after.
std::optional<SourcePlace> Captures::unjoinedWork(const Capture& capture) {
    std::set<cudaGraphNode_t> joined;
    for (NodeList toVisit = capture.tails.at(capture.origin); !toVisit.empty();) {
        cudaGraphNode_t next = toVisit.back();
        toVisit.pop_back();
        if (!joined.insert(next).second) continue;
        const NodeList& earlier = runtime_.graphs.node(next).dependencies;
        toVisit.insert(toVisit.end(), earlier.begin(), earlier.end());
    }
    for (const auto& [stream, tail] : capture.tails) {
        for (cudaGraphNode_t each : tail) {
            if (!joined.contains(each)) return runtime_.graphs.node(each).task.place;
        }
    }
    return std::nullopt;
}

cudaGraph_t Captures::end(cudaStream_t handle) {
    const Stream& stream = runtime_.handles.stream(handle);
    Capture* found = of(stream);
    if (found == nullptr) {
        if (stream.number == 0) throw Refused{cudaErrorIllegalState, runtime_.graphs.hasFailed()};
        runtime_.graphs.noteFailure();
        runtime_.refuse(cudaErrorIllegalState, message("graph.not-begun"));
    }
    if (found->origin != stream.number)
        spoil(*found, cudaErrorStreamCaptureUnmatched,
              message("graph.ended-elsewhere", firstLineOf(*found)));
    Capture capture = std::move(*found);
    open_.remove_if([found](const Capture& each) { return &each == found; });
    try {
        if (capture.mode != cudaStreamCaptureModeRelaxed &&
            capture.thread != std::this_thread::get_id())
            spoil(capture, cudaErrorStreamCaptureWrongThread,
                  message("graph.ended-elsewhere", firstLineOf(capture)));
        requireUnspoiled(capture);
        if (const auto place = unjoinedWork(capture))
            spoil(capture, cudaErrorStreamCaptureUnjoined,
                  message("graph.unjoined", Recorder::lineOf(*place)));
    } catch (const Refused&) {
        if (capture.ownsGraph) runtime_.graphs.destroy(capture.graph);
        throw;
    }
    runtime_.graphs.noteCapture(capture.graph);
    return capture.graph;
}

Captures::Capture* Captures::of(const Stream& stream) {
    const auto found = std::ranges::find_if(
        open_, [&stream](const Capture& each) { return each.tails.contains(stream.number); });
    return found == open_.end() ? nullptr : &*found;
}

Captures::Capture* Captures::withId(unsigned long long id) {
    const auto found = std::ranges::find(open_, id, &Capture::id);
    return found == open_.end() ? nullptr : &*found;
}

/// The default stream waits for every blocking stream, and cannot wait for work that does not run.
Captures::Capture* Captures::blockingDefaultStream() {
    const auto found = std::ranges::find_if(open_, &Capture::hasBlockingStream);
    return found == open_.end() ? nullptr : &*found;
}

Captures::Capture* Captures::askAbout(cudaStream_t handle) {
    const Stream& stream = runtime_.handles.stream(handle);
    require(stream.number != 0 || blockingDefaultStream() == nullptr,
            cudaErrorStreamCaptureImplicit);
    return of(stream);
}

bool Captures::claims(cudaStream_t handle) {
    if (open_.empty() || runtime_.graphLaunch) return false;
    const Stream& stream = runtime_.handles.stream(handle);
    if (Capture* blocking = stream.number == 0 ? blockingDefaultStream() : nullptr)
        spoil(*blocking, cudaErrorStreamCaptureImplicit,
              message("graph.default-stream-used", firstLineOf(*blocking)));
    const Capture* capture = of(stream);
    if (capture != nullptr) requireUnspoiled(*capture);
    return capture != nullptr;
}

void Captures::add(cudaStream_t handle, Task task) {
    const auto* copied = std::get_if<cudaMemcpy3DParms>(&task.parameters);
    if (copied != nullptr && copied->extent.width == 0) return;
    const Stream& stream = runtime_.handles.stream(handle);
    Capture& capture = *of(stream);
    NodeList& tail = capture.tails.at(stream.number);
    tail = {runtime_.graphs.addNode(capture.graph, tail, std::move(task))};
    runtime_.clock.advance(streams::overhead::captureCall);
}

bool Captures::claimsLaunch(cudaStream_t handle, SourcePlace place) {
    if (open_.empty() || runtime_.graphLaunch) return false;
    if (runtime_.handles.stream(handle).number != 0) return claims(handle);
    if (Capture* blocking = blockingDefaultStream())
        spoil(*blocking, cudaErrorStreamCaptureImplicit,
              message("graph.default-stream-used", firstLineOf(*blocking)), place);
    const auto own = std::ranges::find(open_, std::this_thread::get_id(), &Capture::thread);
    if (own != open_.end())
        runtime_.recorder.report(FindingKind::InvalidLaunch, {place},
                                 message("graph.launch-outside", firstLineOf(*own)), false);
    return false;
}

void Captures::noteRefusedLaunch(cudaStream_t handle) {
    Capture* capture = of(runtime_.handles.stream(handle));
    if (capture == nullptr) return;
    capture->isSpoiled = true;
    runtime_.graphs.noteFailure();
}

bool Captures::record(Event& event, cudaStream_t handle) {
    if (!claims(handle)) return false;
    const Stream& stream = runtime_.handles.stream(handle);
    const Capture& capture = *of(stream);
    event.captured = {capture.id, capture.tails.at(stream.number), runtime_.recorder.here()};
    return true;
}

bool Captures::waitFor(const Event& event, cudaStream_t handle) {
    const bool isCaptured = claims(handle);
    const Stream& stream = runtime_.handles.stream(handle);
    Capture* own = isCaptured ? of(stream) : nullptr;
    if (!event.captured) {
        if (own != nullptr && event.latest)
            spoil(*own, cudaErrorStreamCaptureIsolation,
                  message("graph.event-outside", Recorder::lineOf(event.latest->call.place),
                          firstLineOf(*own)));
        return isCaptured;
    }
    Capture* events = withId(event.captured->capture);
    if (events == nullptr)
        runtime_.refuse(cudaErrorInvalidValue,
                        message("graph.event-captured", Recorder::lineOf(event.captured->place)));
    requireUnspoiled(*events);
    if (stream.number == 0)
        spoil(*events, cudaErrorStreamCaptureImplicit,
              message("graph.default-stream-used", firstLineOf(*events)));
    if (own != nullptr && own != events) {
        events->isSpoiled = true;
        spoil(*own, cudaErrorStreamCaptureMerge,
              message("graph.two-captures", firstLineOf(*own), firstLineOf(*events)));
    }
    events->hasBlockingStream = events->hasBlockingStream || isBlocking(stream);
    NodeList& tail = events->tails[stream.number];
    for (cudaGraphNode_t each : event.captured->nodes) {
        if (std::ranges::count(tail, each) == 0) tail.push_back(each);
    }
    return true;
}

void Captures::allow(const char* call, Unsafe what) {
    if (runtime_.graphLaunch && runtime_.graphLaunch->isInHostNode)
        runtime_.refuse(cudaErrorNotPermitted, message("graph.call-in-host-node", call));
    for (Capture& capture : open_) {
        if (what != Unsafe::WaitForAll && !forbidsUnsafeCalls(capture)) continue;
        spoil(capture, cudaErrorStreamCaptureUnsupported,
              message(what == Unsafe::Memory ? "graph.call-in-capture" : "graph.wait-in-capture",
                      call, firstLineOf(capture)));
    }
}

void Captures::allowWait(const char* call, cudaStream_t handle) {
    if (claims(handle)) {
        Capture& capture = *of(runtime_.handles.stream(handle));
        spoil(capture, cudaErrorStreamCaptureUnsupported,
              message("graph.wait-in-capture", call, firstLineOf(capture)));
    }
    allow(call, Unsafe::Wait);
}

void Captures::allowWait(const char* call, const Event& event) {
    if (!event.captured) return allow(call, Unsafe::Wait);
    const Message why = message("graph.event-captured", Recorder::lineOf(event.captured->place));
    if (Capture* capture = withId(event.captured->capture))
        spoil(*capture, cudaErrorCapturedEvent, why);
    runtime_.refuse(cudaErrorInvalidValue, why);
}

void Captures::keepOut(const char* call, cudaStream_t handle) {
    if (!claims(handle)) return;
    Capture& capture = *of(runtime_.handles.stream(handle));
    spoil(capture, cudaErrorStreamCaptureUnsupported,
          message("graph.call-in-capture", call, firstLineOf(capture)));
}

void Captures::spoil(Capture& capture, cudaError_t error, const Message& why,
                     std::optional<SourcePlace> place) {
    capture.isSpoiled = true;
    runtime_.graphs.noteFailure();
    runtime_.recorder.report(FindingKind::FailedCall, {place ? *place : runtime_.recorder.here()},
                             why);
    throw Refused{error};
}

cudaStreamCaptureMode Captures::exchangeMode(cudaStreamCaptureMode mode) {
    return std::exchange(threadsMode, mode);
}

void Captures::finish() {
    for (const Capture& capture : std::exchange(open_, {})) {
        if (!capture.isSpoiled && !runtime_.anyLaunchFailed && !runtime_.graphs.hasFailed())
            runtime_.recorder.report(FindingKind::FailedCall, {capture.place},
                                     message("graph.never-ended"));
    }
}

}  // namespace gridlens::runtime
