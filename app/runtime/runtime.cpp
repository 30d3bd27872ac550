#include "app/runtime/runtime.h"

#include <cstdio>
#include <utility>

#include "app/runtime/host_heap.h"
#include "app/runtime/unwritten.h"
#include "app/system/address_space.h"

namespace gridlens::runtime {
namespace {

constexpr std::size_t mostPrintedBytesHeld = 1 << 20;

thread_local cudaError_t latestError = cudaSuccess;

/// It is never destroyed, since a program's own destructors still make calls.
struct Process {
    std::recursive_mutex mutex;
    Runtime runtime;
};

Process* start() {
    const char* folder = std::getenv(spool::folderVariable);
    const char* snapshotBytes = std::getenv(spool::snapshotsVariable);
    if (folder == nullptr || snapshotBytes == nullptr) std::_Exit(static_cast<int>(Blame::Usage));
    if (std::getenv(spool::unbufferedVariable) != nullptr) std::setvbuf(stdout, nullptr, _IONBF, 0);
    becomeExpendable();
    watchForCrash(std::filesystem::path(folder) / spool::crashFile,
                  {[](const Crash& crash) {
                       return DeviceHeap::isInWindow(crash.address) && Entry()->recoverFrom(crash);
                   },
                   [](const Crash& crash) {
                       std::fflush(stdout);
                       Entry()->explain(crash);
                   }});
    return new Process{.runtime = {folder, std::atoll(snapshotBytes)}};
}

Process& process() {
    static Process* const one = start();
    return *one;
}

/// A library's objects are made before the program's, and destroyed after them.
const struct Lifetime {
    Lifetime() { process(); }
    ~Lifetime() { Entry()->finish(); }
} lifetime;

}  // namespace

Entry::Entry() : lock_(process().mutex), runtime_(&process().runtime) {}

cudaError_t answerAlways(const std::function<void(Runtime&)>& call) {
    const Entry entry;
    try {
        call(*entry);
        return cudaSuccess;
    } catch (const Refused& refused) {
        return latestError = refused.error;
    } catch (const Failure& failure) {
        entry->recorder.report(FindingKind::Unsupported, {entry->recorder.here()},
                               failure.reason());
    } catch (const std::bad_alloc&) {
        entry->recorder.note(entry->recorder.here(), message("program.memory-ran-out"), true);
    } catch (const std::exception& error) {
        entry->recorder.note(entry->recorder.here(), message("job.unexpected", error.what()));
    }
    entry->abandon();
}

cudaError_t answer(const std::function<void(Runtime&)>& call) {
    return answerAlways([&call](Runtime& runtime) {
        require(!runtime.faultIsSeen, runtime.fault);
        call(runtime);
    });
}

cudaError_t answerStep(TimelineStep::Kind kind, const char* name,
                       const std::function<void(Runtime&)>& call) {
    return answerAlways([&](Runtime& runtime) {
        if (!runtime.faultIsSeen) return call(runtime);
        runtime.recorder.add({.kind = kind,
                              .call = name,
                              .place = runtime.recorder.here(),
                              .error = cudaGetErrorName(runtime.fault)});
        throw Refused{runtime.fault};
    });
}

cudaError_t lastError(bool clear) {
    if (latestError != cudaSuccess) Entry()->uncheckedRefusal.reset();
    return clear ? std::exchange(latestError, cudaSuccess) : latestError;
}

void Runtime::wait() {
    completeInFlight();
    print(true);
    faultIsSeen = fault != cudaSuccess;
    require(!faultIsSeen, fault);
}

void Runtime::print(bool all) {
    if (!all && printed.size() < mostPrintedBytesHeld) return;
    std::fwrite(printed.data(), 1, printed.size(), stdout);
    printed.clear();
}

void Runtime::setInFlight(Allocation& allocation, ByteRange range, const Call& call) {
    if (!allocation.hostCanUse() || allocation.isRegistered || range.isEmpty()) return;
    allocation.inFlight.cover(range);
    inFlight_[&allocation] = call;
}

void Runtime::protectInFlight(bool protect) {
    for (const auto& [allocation, call] : inFlight_)
        addressSpace::bar(allocation->region.address, allocation->region.bytes, protect);
}

void Runtime::completeInFlight() {
    protectInFlight(false);
    for (const auto& [allocation, call] : inFlight_) allocation->inFlight = {};
    inFlight_.clear();
}

bool Runtime::recoverFrom(const Crash& crash) {
    Allocation* allocation = heap.at(crash.address);
    if (allocation == nullptr || !allocation->hostCanUse()) return false;
    const auto offset = static_cast<std::int64_t>(crash.address - allocation->region.address);
    const bool wasProtected = inFlight_.contains(allocation);
    if (wasProtected && offset >= allocation->inFlight.first && offset < allocation->inFlight.end) {
        const Call writer = inFlight_[allocation];
        recorder.report(FindingKind::GlobalRace, {recorder.placeOf({crash.stack}), writer.step},
                        message("program.no-wait", recorder.nameOf(*allocation),
                                Recorder::lineOf(writer.place)));
    }
    completeInFlight();
    return true;
}

void Runtime::explain(const Crash& crash) {
    const Call call{recorder.placeOf({crash.stack})};
    // free() looks just before its pointer.
    constexpr std::int64_t slack = 1 << 20;
    if (const auto* freed = heap.freedAt(crash.address); freed != nullptr) {
        recorder.report(FindingKind::OutOfBounds, call,
                        freed->place ? message("program.host-uses-freed", freed->name,
                                               Recorder::lineOf(*freed->place))
                                     : message("program.host-uses-reset", freed->name));
    } else if (Allocation* near = heap.at(crash.address, slack);
               near != nullptr && !near->isRegistered) {
        const std::string name = recorder.nameOf(*near);
        if (near->hostCanUse()) {
            recorder.report(FindingKind::OutOfBounds, call,
                            message("program.host-overrun", name, near->region.bytes));
        } else {
            recorder.report(FindingKind::HostPointer, call,
                            message("program.device-pointer-on-host", name));
        }
    }
    finish();
}

void Runtime::release(Allocation& allocation, std::optional<SourcePlace> place) {
    completeInFlight();
    judgeUnwritten(*this, allocation);
    heap.release(allocation, allocation.number >= 0 ? recorder.nameOf(allocation) : "?", place);
}

void Runtime::noteShortage(std::int64_t bytes) {
    recorder.note(recorder.here(),
                  message("program.memory-short", ByteCount{bytes},
                          ByteCount{hostHeap::bytesInAll() - hostHeap::bytesLeft()},
                          ByteCount{hostHeap::bytesLeft()}),
                  true);
}

void Runtime::finish() {
    if (std::exchange(isFinished_, true)) return;
    completeInFlight();
    for (Allocation* allocation : heap.all()) judgeUnwritten(*this, *allocation);
    if (uncheckedRefusal) {
        recorder.report(FindingKind::InvalidLaunch, *uncheckedRefusal,
                        message("program.unchecked-launch"), false);
    }
    if (!printed.empty()) recorder.note(printer, message("program.printing-lost"));
    recorder.finish();
}

void Runtime::abandon() {
    anyLaunchFailed = true;
    print(true);
    std::fflush(nullptr);
    finish();
    std::_Exit(static_cast<int>(Blame::Kernel));
}

}  // namespace gridlens::runtime
