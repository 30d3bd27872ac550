#include "app/runtime/launch/launch_findings.h"

#include <utility>

#include "app/system/address_space.h"

namespace gridlens::runtime {
namespace {

class LaunchReporter {
public:
    LaunchReporter(Runtime& runtime, const Call& call, const FinishedLaunch& launch)
        : runtime_(runtime), recorder_(runtime.recorder), call_(call), launch_(launch) {}

    void run() {
        if (launch_.record.isFromLibrary()) {
            reportForLibrary();
        } else if (!explainStray(launch_.prepared, launch_.result.stray)) {
            reportFindings(launch_.result.findings);
        }
        endWith(launch_.prepared, launch_.result);
    }

private:
    /// A line of the kernel, or the launch's own if there is none.
    Call atLine(int line) const {
        if (line == 0 || launch_.record.isFromLibrary()) return call_;
        return {recorder_.placeOf({callStack(), launch_.record.unit, launch_.record.entry}, line),
                call_.step};
    }

    /// The names and lines inside Thrust or CUB mean nothing to its caller.
    void reportForLibrary() {
        if (const std::int64_t strays = launch_.result.stray.count; strays > 0) {
            return recorder_.report(FindingKind::OutOfBounds, call_,
                                    message("program.library-pointer"), true, strays);
        }
        for (const Finding& finding : launch_.result.findings) {
            const bool isInBuffer =
                finding.matrix >= 0 && finding.matrix < std::ssize(launch_.result.uses);
            if (finding.kind == FindingKind::UninitializedRead) {
                reportUnwrittenRead(finding);
            } else if (finding.kind == FindingKind::OutOfBounds && isInBuffer) {
                const ByteCount bytes{launch_.reached[finding.matrix]->region.bytes};
                report(finding, message("program.library-overrun", bytes));
            } else {
                report(finding, describe(finding));
            }
        }
    }

    /// True if the host gave the kernel a bad pointer, from which all its other findings follow.
    bool explainStray(const PreparedLaunch& prepared, const MemoryWatch::Stray& stray) {
        if (stray.count == 0) return false;
        const Argument* nearest = nullptr;
        for (const Argument& argument : prepared.launch().arguments) {
            const std::uint64_t distance = stray.address - argument.bits;
            if (!argument.isPointer() && argument.type.bytes == 8 && distance < 1U << 30 &&
                (nearest == nullptr || argument.bits > nearest->bits))
                nearest = &argument;
        }
        const auto report = [&](FindingKind kind, Message description) {
            recorder_.report({.kind = kind,
                              .place = call_.place,
                              .count = stray.count,
                              .description = std::move(description),
                              .step = call_.step,
                              .isHostsPointer = true});
            return true;
        };
        const bool wasStored = launch_.function.followsPointers;
        const auto* freed = runtime_.heap.freedAt(stray.address);
        if (freed != nullptr && (nearest != nullptr || wasStored)) {
            return report(FindingKind::OutOfBounds,
                          freed->place
                              ? message("program.kernel-uses-freed", freed->name,
                                        Recorder::lineOf(*freed->place), stray.line)
                              : message("program.kernel-uses-reset", freed->name, stray.line));
        }
        if (nearest != nullptr && nearest->bits == 0)
            return report(FindingKind::OutOfBounds,
                          message("program.null-argument", nearest->name, stray.line));
        const std::uint64_t start = nearest != nullptr ? nearest->bits : stray.address;
        // Under a sanitizer, the addresses of shared and local memory are mapped too.
        const bool isOnChip = start >= sim::addressMap::sharedWindow &&
                              start < sim::addressMap::localWindow + sim::addressMap::reach;
        if (isOnChip || DeviceHeap::isInWindow(start) || !addressSpace::isMapped(start))
            return false;
        return report(FindingKind::HostPointer,
                      nearest != nullptr
                          ? message("program.host-argument", nearest->name, stray.line)
                          : message("program.host-pointer-stored", stray.line));
    }

    /// Where both forms show a mistake, the debug form's finding says more, and is the one kept.
    /// That holds too for a later launch of a loop, which may not get the debug form's checks.
    void reportFindings(const std::vector<Finding>& ofRun) {
        auto& known = launch_.function.history.descriptions;
        const auto keyOf = [this](const Finding& finding) {
            return std::tuple(call_.place.site, finding.line, finding.kind, finding.isError);
        };
        for (const Finding& finding : launch_.foundBefore)
            report(finding, known[keyOf(finding)] = describe(finding));
        for (const Finding& finding : ofRun) {
            if (finding.kind == FindingKind::UninitializedRead) {
                reportUnwrittenRead(finding);
            } else if (std::ranges::count(launch_.foundBefore, finding.kind, &Finding::kind) == 0) {
                const auto earlier = known.find(keyOf(finding));
                report(finding, earlier != known.end() ? earlier->second : describe(finding));
            }
        }
    }

    void report(const Finding& finding, const Message& description) {
        recorder_.report(finding.kind, atLine(finding.line), description, finding.isError,
                         finding.count);
    }

    void reportUnwrittenRead(const Finding& read) {
        Allocation& allocation = *launch_.reached[read.matrix];
        const std::string name = recorder_.nameOf(allocation);
        if (const auto fetch = std::exchange(allocation.blankFetch, std::nullopt))
            recorder_.report(FindingKind::BadCopy, *fetch,
                             message("program.input-copied-backwards", name));
        const auto explains = [&read](const Finding& other) {
            return other.matrix == read.matrix && other.kind == FindingKind::GlobalRace;
        };
        if (std::ranges::any_of(launch_.foundBefore, explains)) return;
        const auto [thread, block] = read.launch.placeTexts(read.thread);
        // The host's own writes are known only by the page, and fresh pages are zero in practice.
        recorder_.report({read.kind, !allocation.hostCanUse(), atLine(read.line).place, read.count,
                          message("program.uninitialized-read", thread, block,
                                  read.as<UnwrittenRead>()->cell, name),
                          call_.step, allocation.number});
    }

    void endWith(const PreparedLaunch& prepared, const RunResult& result) {
        const auto& halt = result.halt;
        if (result.stray.count > 0) {
            runtime_.fault = cudaErrorIllegalAddress;
        } else if (result.misaligned) {
            runtime_.fault = cudaErrorMisalignedAddress;
        } else if (halt) {
            Finding finding = findingOf(prepared, *halt);
            if (halt->reason == sim::Halt::Reason::StepLimit)
                std::get<Halted>(finding.detail).limit = prepared.launch().stepBudget;
            report(finding, describe(finding));
            if (finding.kind == FindingKind::StepLimit ||
                finding.kind == FindingKind::DivergentBarrier)
                runtime_.abandon();
            runtime_.fault = halt->reason == sim::Halt::Reason::Assertion ? cudaErrorAssert
                                                                          : cudaErrorLaunchFailure;
        }
        runtime_.anyLaunchFailed = runtime_.anyLaunchFailed || runtime_.fault != cudaSuccess;
    }

    Runtime& runtime_;
    Recorder& recorder_;
    const Call& call_;
    const FinishedLaunch& launch_;
};

}  // namespace

void reportLaunch(Runtime& runtime, const Call& call, const FinishedLaunch& launch) {
    LaunchReporter(runtime, call, launch).run();
}

}  // namespace gridlens::runtime
