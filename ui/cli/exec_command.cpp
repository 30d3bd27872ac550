#include <QJsonDocument>

#include <iostream>

#include "app/program/run.h"
#include "app/system/interruption.h"

#include "ui/cli/commands.h"
#include "ui/command_parts/json_forms.h"
#include "ui/command_parts/outputs.h"
#include "ui/command_parts/scene_options.h"
#include "ui/command_parts/terminal.h"
#include "ui/words/words.h"

namespace gridlens {
namespace {

constexpr auto timeBetweenProgress = std::chrono::seconds(3);

BuildRequest buildRequestFrom(const Arguments& arguments, const DeviceProfile& gpu) {
    BuildRequest request{.defines = arguments.values("-D"), .gpuArchitecture = gpu.architecture()};
    for (const auto& path : arguments.values("SOURCE")) request.sources.push_back({path});
    for (const auto& path : arguments.values("-I")) request.includeFolders.emplace_back(path);
    request.libraries = arguments.values("-l");
    for (const auto& path : arguments.values("-L")) request.libraryFolders.emplace_back(path);
    return request;
}

QString fileOf(const Trace& trace, SourcePlace place) {
    return place.file < 0 ? QString() : fromUtf8(trace.program->files[place.file].path.string());
}

/// The program has the same terminal, and may have left its last line unfinished.
void startFreshLine() {
    std::cerr << '\n';
}

/// As compilers print it, so that an editor can jump there.
void printAt(const Trace& trace, SourcePlace place, const QString& words) {
    printMessage(place.file < 0
                     ? words
                     : QStringLiteral("%1:%2: %3")
                           .arg(fileOf(trace, place), QString::number(place.line), words));
}

void printCoverage(const Trace& trace) {
    std::map<std::string, const LaunchRecord*> best;
    const auto shareOf = [](const LaunchRecord& launch) {
        return static_cast<double>(launch.blocksChecked) / static_cast<double>(launch.grid.count());
    };
    for (const LaunchRecord& launch : trace.launches) {
        const LaunchRecord*& kept = best[launch.entry];
        if (launch.ran && (kept == nullptr || launch.blocksChecked > kept->blocksChecked))
            kept = &launch;
    }
    for (const auto& [entry, launch] : best) {
        if (launch == nullptr || shareOf(*launch) == 1 || launch->isFromLibrary()) continue;
        printMessage(Cli::tr("%1: %2 of %3 blocks were checked for races and barriers, and all for "
                             "bounds and unwritten memory.")
                         .arg(fromUtf8(launch->kernel),
                              fromUtf8(groupedDigits(launch->blocksChecked)),
                              fromUtf8(groupedDigits(launch->grid.count()))));
    }
    if (std::ranges::any_of(trace.launches, &LaunchRecord::isFromLibrary))
        printMessage(Cli::tr(
            "Thrust's and CUB's own kernels were checked only for bounds and unwritten memory."));
}

void printVerdict(const Trace& trace) {
    for (const ProgramNote& note : trace.notes)
        printAt(trace, note.place, wordsFor(note.description));
    for (const ProgramFinding& finding : trace.findings) {
        const QString heading =
            finding.isError ? Cli::tr("error: %1: %2") : Cli::tr("warning: %1: %2");
        printAt(trace, finding.place,
                heading.arg(fromUtf8(nameOf(finding.kind)), wordsFor(finding.description)));
    }
    if (trace.ending.description)
        printAt(trace, trace.ending.place, wordsFor(*trace.ending.description));
    printCoverage(trace);
    if (trace.isClean()) printMessage(wordsFor(trace.allClear()));
    const auto checked = std::ranges::count_if(trace.launches, &LaunchRecord::blocksChecked);
    const auto errors = std::ranges::count_if(trace.findings, &ProgramFinding::isError);
    printMessage(Cli::tr("Launches: %1, with %2 checked for races. Errors: %3. Warnings: %4.")
                     .arg(trace.launchesMade)
                     .arg(checked)
                     .arg(errors)
                     .arg(std::ssize(trace.findings) - errors));
}

QJsonObject placed(const Trace& trace, SourcePlace place, QJsonObject entry) {
    entry["file"] = fileOf(trace, place);
    entry["line"] = place.line;
    return entry;
}

QJsonArray launchesOf(const Trace& trace) {
    QJsonArray launches;
    for (const TimelineStep& step : trace.steps) {
        if (step.launch < 0) continue;
        const LaunchRecord& launch = trace.launches[step.launch];
        launches.append(placed(
            trace, step.place,
            {{"kernel", fromUtf8(launch.kernel)},
             {"grid", jsonOf(launch.grid)},
             {"block", jsonOf(launch.block)},
             {"shared_bytes", qint64{launch.sharedBytes}},
             {"ran", launch.ran},
             {"parent", qint64{launch.device.parent}},
             {"cooperative", launch.device.isCooperative},
             {"grid_syncs", qint64{launch.device.gridSyncs}},
             {"mallocs", qint64{launch.device.mallocs}},
             {"blocks", qint64{launch.grid.count()}},
             {"blocks_checked", qint64{launch.blocksChecked}},
             {"blocks_counted", qint64{launch.blocksCounted}},
             {"same_as", qint64{launch.sameAs}},
             {"stream", step.times.stream},
             {"start_milliseconds", step.times.onGpu.start / 1000},
             {"estimated_milliseconds", (step.times.onGpu.end - step.times.onGpu.start) / 1000},
             {"counters", jsonOf(launch.counters)}}));
    }
    return launches;
}

std::string reportOf(const Trace& trace) {
    QJsonArray findings;
    for (const ProgramFinding& each : trace.findings)
        findings.append(placed(trace, each.place,
                               jsonOf(Finding{each.kind, each.isError, each.place.line, each.count,
                                              each.description})));
    QJsonArray notes;
    for (const ProgramNote& note : trace.notes)
        notes.append(placed(trace, note.place, {{"message", wordsFor(note.description)}}));
    const ProgramEnding& ending = trace.ending;
    const QJsonObject end{
        {"kind",
         std::array{"exited", "crashed", "stopped"}.at(static_cast<std::size_t>(ending.kind))},
        {"exit_code", ending.exitCode},
        {"message", ending.description ? wordsFor(*ending.description) : QString()}};
    return QJsonDocument(QJsonObject{{"format", 1},
                                     {"gpu", fromUtf8(trace.gpu.id())},
                                     {"findings", findings},
                                     {"launches", launchesOf(trace)},
                                     {"launches_made", qint64{trace.launchesMade}},
                                     {"notes", notes},
                                     {"ending", placed(trace, ending.place, end)}})
        .toJson()
        .toStdString();
}

int runExec(const Arguments& arguments) {
    const auto report = arguments.value("--report");
    const DeviceProfile gpu = gpuFrom(arguments).profile;
    const Interruption interruption;
    ProgramPtr program;
    try {
        program = buildProgram(buildRequestFrom(arguments, gpu), {interruption.token()});
    } catch (const Cancelled&) {
        throw Failure(message("program.build-stopped"), Blame::Kernel);
    }
    printMessage(wordsFor(message("program.estimated-times", gpu.name)));
    // Whole lines, since the program is writing to the same terminal.
    auto lastShown = std::chrono::steady_clock::now();
    std::int64_t launchShown = 0;
    const auto showProgress = [&](const RunProgress& now) {
        if (std::chrono::steady_clock::now() - lastShown < timeBetweenProgress) return;
        lastShown = std::chrono::steady_clock::now();
        if (std::exchange(launchShown, now.launch) != now.launch) startFreshLine();
        printMessage(Cli::tr("Launch %1, %3: %2%")
                         .arg(now.launch)
                         .arg(now.percent)
                         .arg(fromUtf8(now.kernel)));
    };
    const TracePtr trace = runProgram(program,
                                      {.arguments = arguments.values("--"),
                                       .onProgress = showProgress,
                                       .snapshotBytes = 0,
                                       .gpu = gpu},
                                      interruption.token());
    startFreshLine();
    printVerdict(*trace);
    if (report) saveOutput(*report, reportOf(*trace));
    if (!trace->hasErrors() && !trace->ending.description) return 0;
    return static_cast<int>(trace->ranOutOfMemory ? Blame::Machine : Blame::Kernel);
}

}  // namespace

Command execCommand() {
    return {
        "exec",
        Cli::tr("Build a whole CUDA program and run it on the simulator"),
        {{"SOURCE", Cli::tr("Its .cu, .cpp and .c files"), "", Option::Takes::Many, true},
         outputOption("--report", Cli::tr("Save the findings and the launches"), {programReport}),
         gpuOption(),
         {"-D", Cli::tr("Define a macro"), "N=256", Option::Takes::Many},
         {"-I", Cli::tr("Search a folder for headers"), "FOLDER", Option::Takes::Many},
         {"-l", Cli::tr("Link a library for host code, such as png"), "NAME", Option::Takes::Many},
         {"-L", Cli::tr("Search a folder for libraries"), "FOLDER", Option::Takes::Many},
         {"--", Cli::tr("What follows -- is given to the program as its arguments.")}},
        runExec};
}

}  // namespace gridlens
