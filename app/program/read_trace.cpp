#include "app/program/read_trace.h"

#include <csignal>

#include "app/program/copy_checks.h"
#include "app/program/places.h"
#include "app/program/source_checks.h"

namespace gridlens {
namespace {

/// The name in the source is the last part of a mangled one: "mask" in _ZN5blur4maskE.
std::string variableName(const std::string& symbol) {
    std::string name = symbol;
    for (std::size_t at = 0; symbol.starts_with("_Z") && at < symbol.size(); ++at) {
        if (std::isdigit(symbol[at]) == 0) continue;
        std::size_t digits = 0;
        const std::size_t length = std::stoul(symbol.substr(at, 6), &digits);
        name = symbol.substr(at + digits, length);
        at += digits + length - 1;
    }
    return name;
}

class TraceReader {
public:
    explicit TraceReader(Trace& trace) : trace_(trace), text_(*trace.program) {}

    void read(const ChildProcess::Ending& ending) {
        spool::read(trace_.spool.path() / spool::recordsFile, [this](spool::Record&& record) {
            std::visit([this](auto& body) { add(std::move(body)); }, record);
        });
        Crash crash;
        std::ifstream(trace_.spool.path() / spool::crashFile, std::ios::binary)
            .read(reinterpret_cast<char*>(&crash), sizeof crash);
        sites_.push_back({crash.stack});
        places_ = placesOf(*trace_.program, sites_);
        for (auto& region : trace_.regions) locate(region.place);
        for (auto& step : trace_.steps) locate(step.place);
        joinHostRegions();
        nameRegions();
        for (auto& note : notes_) {
            locate(note.place);
            fillIn(note.description);
            trace_.ranOutOfMemory = trace_.ranOutOfMemory || note.lacksMemory;
            trace_.notes.push_back(note);
        }
        for (auto& [key, finding] : spooled_) {
            locate(finding.place);
            fillIn(finding.description);
            if (int& region = finding.unwrittenRegion; region >= 0) region = renumbered_.at(region);
            addFinding(finding);
        }
        end(ending, crash);
        checkAgainstSource();
        std::ranges::stable_sort(trace_.findings, {}, [](const ProgramFinding& finding) {
            return std::tuple(!finding.isError, static_cast<unsigned>(finding.step),
                              finding.place.line);
        });
    }

private:
    void checkAgainstSource() {
        for (const auto& finding : checkSpelling(trace_, text_)) {
            // The spelling is the cause of whatever the runtime saw of that copy.
            std::erase_if(trace_.findings, [&finding](const ProgramFinding& seen) {
                return seen.kind == finding.kind && seen.step == finding.step;
            });
            addFinding(finding);
        }
        explainRowCopies(trace_, text_);
        if (trace_.ending.kind != ProgramEnding::Kind::Stopped && trace_.stepsLeftOut == 0 &&
            !wasCutShort()) {
            for (const auto& finding : checkCopies(trace_, text_)) addFinding(finding);
        }
        for (EarlyReading& reading : readings_) {
            for (SourcePlace* place :
                 {&reading.start, &reading.stop, &reading.afterWait, &reading.work})
                locate(*place);
            if (const auto finding = checkReading(reading, text_)) addFinding(*finding);
        }
        for (UnaskedFailure& call : failedCalls_) {
            locate(call.place);
            const auto isOnItsLine = [&call](const ProgramFinding& other) {
                return other.place.file == call.place.file && other.place.line == call.place.line;
            };
            if (std::ranges::any_of(trace_.findings, isOnItsLine)) continue;
            if (const auto finding = checkFailure(call, text_, !trace_.ending.description)) {
                addFinding(*finding);
            } else if (!call.libraryCall
                            .empty()) {  // A status does not say which argument is wrong.
                trace_.notes.push_back(
                    {call.place, message("call.fails", call.libraryCall, call.error, call.cause)});
            }
        }
    }

    void add(const EarlyReading& reading) { readings_.push_back(reading); }
    void add(UnaskedFailure call) { failedCalls_.push_back(std::move(call)); }
    void add(const spool::TimesOfStep& timed) { trace_.steps.at(timed.index).times = timed.times; }
    void add(spool::Site site) { sites_.push_back(std::move(site)); }
    void add(MemoryRegion region) { trace_.regions.push_back(std::move(region)); }
    void add(TimelineStep step) { trace_.steps.push_back(std::move(step)); }
    void add(ProgramNote note) { notes_.push_back(std::move(note)); }
    void add(const ProgramFinding& finding) { spooled_[finding.identity()] = finding; }
    void add(spool::LaunchState state) {
        int& launch = trace_.steps.at(state.index).launch;
        if (launch < 0) launch = static_cast<int>(trace_.launches.size());
        trace_.launches.resize(launch + 1);
        trace_.launchesMade = state.launch.number;
        trace_.launches[launch] = std::move(state.launch);
    }
    void add(spool::Totals totals) {
        trace_.stepsLeftOut = totals.steps - std::ssize(trace_.steps);
        trace_.launchesMade = totals.launches;
        trace_.timedTheGpu = totals.timedTheGpu;
        trace_.kernelsPrinted = totals.kernelsPrinted;
    }

    void locate(SourcePlace& place) const {
        if (place.site < 0) return;
        const SourcePlace& found = places_.at(place.site);
        place.file = found.file;
        if (found.line != 0) place.line = found.line;
    }

    /// Copies from parts of one array of unknown size come as regions of their own.
    void joinHostRegions() {
        std::vector<MemoryRegion>& regions = trace_.regions;
        std::multimap<std::uint64_t, int> loose;
        std::vector<int> owner(regions.size());
        for (int i = 0; i < std::ssize(regions); ++i) {
            owner[i] = i;
            if (!regions[i].sizeIsKnown) loose.emplace(regions[i].address, i);
        }
        int open = -1;
        for (const auto& [address, index] : loose) {
            if (open < 0 || address >= regions[open].address + regions[open].bytes) open = index;
            owner[index] = open;
            regions[open].bytes = std::max<std::int64_t>(
                regions[open].bytes, address + regions[index].bytes - regions[open].address);
        }
        std::vector<MemoryRegion> kept;
        renumbered_.resize(regions.size());
        for (int i = 0; i < std::ssize(regions); ++i) {
            if (owner[i] != i) continue;
            renumbered_[i] = static_cast<int>(kept.size());
            kept.push_back(regions[i]);
        }
        for (TimelineStep& step : trace_.steps) {
            for (ReachedRegion& reached : step.memory)
                reached.region = renumbered_.at(reached.region);
            for (RegionOffset* end : {&step.to, &step.from}) {
                if (end->region < 0) continue;
                const std::uint64_t shift =
                    regions.at(end->region).address - regions[owner[end->region]].address;
                *end = {renumbered_[owner[end->region]],
                        end->offset + static_cast<std::int64_t>(shift)};
            }
        }
        for (LaunchRecord& launch : trace_.launches) {
            for (ReachedRegion& reached : launch.memory)
                reached.region = renumbered_.at(reached.region);
        }
        regions = std::move(kept);
    }

    void nameRegions() {
        const auto name = [this](const RegionOffset& end, const SourceTokens& argument,
                                 SourcePlace place) {
            if (end.region < 0 || !trace_.regions[end.region].name.empty()) return;
            MemoryRegion& region = trace_.regions[end.region];
            region.name = pointerName(argument);
            if (region.place.file < 0) region.place = place;
        };
        for (MemoryRegion& region : trace_.regions) region.name = variableName(region.symbol);
        for (const TimelineStep& step : trace_.steps) {
            if (step.kind == TimelineStep::Kind::Copy) {
                const CopySpelling spelling = spellingOf(text_, step);
                name(step.to, spelling.to, step.place);
                name(step.from, spelling.from, step.place);
            } else if (const auto& arguments = text_.argumentsAt(step.place, step.call);
                       !arguments.empty()) {
                name(step.to, arguments.front(), step.place);
            }
        }
        for (std::size_t i = 0; i < trace_.regions.size(); ++i) {
            if (trace_.regions[i].name.empty())
                trace_.regions[i].name = "#" + std::to_string(i + 1);
        }
    }

    void fillIn(Message& description) const {
        for (MessageArgument& argument : description.arguments) {
            if (auto* inner = std::get_if<Message>(&argument.value)) fillIn(*inner);
            if (!std::holds_alternative<std::string>(argument.value)) continue;
            auto& text = std::get<std::string>(argument.value);
            for (const char mark : {spool::regionMark, spool::siteMark}) {
                for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos;) {
                    const std::size_t number = std::atoi(&text[at + 1]);
                    const std::string known = mark == spool::siteMark
                                                  ? std::to_string(places_.at(number).line)
                                                  : trace_.regions.at(renumbered_.at(number)).name;
                    text.replace(at, text.find(mark, at + 1) + 1 - at, known);
                }
            }
        }
    }

    /// A line that is reached by several paths has a site for each.
    void addFinding(const ProgramFinding& finding) {
        const auto key = [](const ProgramFinding& one) {
            return std::tie(one.place.file, one.place.line, one.kind, one.description.id);
        };
        const auto same = std::ranges::find(trace_.findings, key(finding), key);
        if (same == trace_.findings.end()) return trace_.findings.push_back(finding);
        same->count += finding.count;
        same->isError = same->isError || finding.isError;
    }

    bool wasCutShort() const {
        return std::ranges::any_of(trace_.findings, [this](const ProgramFinding& finding) {
            const bool hangs = finding.kind == FindingKind::DivergentBarrier && finding.isError &&
                               !trace_.launches.empty() && !trace_.launches.back().ran;
            return hangs || finding.kind == FindingKind::Unsupported ||
                   finding.kind == FindingKind::StepLimit;
        });
    }

    void end(const ChildProcess::Ending& ending, const Crash& crash) {
        using enum ProgramEnding::Kind;
        // A signal to the whole process group may reach the program before it reaches us.
        const int signal = ending.signalNumber;
        if (ending.stopped || signal == SIGINT || signal == SIGTERM || signal == hangUpSignal) {
            trace_.ending = {.kind = Stopped, .description = message("program.stopped")};
        } else if (signal != 0) {
            const bool isNull = crash.signal == SIGSEGV && crash.address < 4096;
            trace_.ranOutOfMemory = trace_.ranOutOfMemory || signal == killSignal;
            trace_.ending = {.kind = Crashed,
                             .place = places_.back(),
                             .description = signal == killSignal ? message("program.killed")
                                            : crash.overflowedStack
                                                ? message("program.stack-overflow")
                                            : isNull ? message("program.null-on-host")
                                                     : message("program.crashed", ending.signal)};
        } else if (ending.code != 0) {
            trace_.ending = {.exitCode = ending.code,
                             .description = wasCutShort()
                                                ? message("program.ended-early")
                                                : message("program.exit-code", ending.code)};
        }
    }

    Trace& trace_;
    CallText text_;
    std::vector<spool::Site> sites_;
    std::vector<SourcePlace> places_;  ///< Of each site, and then of the crash.
    std::vector<int> renumbered_;      ///< From the spool's regions to the trace's.
    std::vector<ProgramNote> notes_;
    std::vector<EarlyReading> readings_;
    std::vector<UnaskedFailure> failedCalls_;
    std::map<ProgramFinding::Identity, ProgramFinding> spooled_;
};

}  // namespace

bool Trace::hasErrors() const {
    return std::ranges::any_of(findings, &ProgramFinding::isError);
}

Message Trace::allClear() const {
    std::map<std::string, bool> wasChecked;
    for (const LaunchRecord& launch : launches) {
        if (launch.ran && !launch.isFromLibrary() &&
            (launch.grid.count() > 1 || launch.block.count() > 1))
            wasChecked[launch.kernel] |= launch.blocksChecked > 0;
    }
    std::string unchecked;
    for (const auto& [kernel, checked] : wasChecked) {
        if (!checked) unchecked.append(unchecked.empty() ? "" : ", ").append(kernel);
    }
    return unchecked.empty() ? message("program.checked")
                             : message("program.checked-but-races", unchecked);
}

void readTrace(Trace& trace, const ChildProcess::Ending& ending) {
    TraceReader(trace).read(ending);
}

}  // namespace gridlens
