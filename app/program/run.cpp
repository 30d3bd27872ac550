#include "app/program/run.h"

#include "app/program/read_trace.h"
#include "app/program_build/registers.h"
#include "app/system/files.h"
#include "app/toolkit/toolkit.h"
#include "app/trace/spool.h"

namespace gridlens {

TracePtr runProgram(const ProgramPtr& program, const RunOptions& options,
                    const std::stop_token& stop) {
    countRegisters(program->folder.path(), options.gpu.architecture(),
                   program->files.front().path.string(), {}, stop);
    const auto trace = std::make_shared<Trace>();
    trace->program = program;
    trace->notes = program->notes;
    const std::filesystem::path& folder = trace->spool.path();
    ProcessOptions process{
        .kind = options.onOutput ? ProcessOptions::Kind::Task : ProcessOptions::Kind::Foreground,
        .folder = options.folder,
        .environment = {{spool::folderVariable, folder.string()},
                        {spool::snapshotsVariable, std::to_string(options.snapshotBytes)}},
        .onOutput = options.onOutput,
        .input = options.input};
    std::vector<std::string> command = options.arguments;
    command.insert(command.begin(), program->executable().string());
    // The C library buffers output unless it goes to a terminal, so a prompt would not show.
    if (options.input != nullptr) process.environment.emplace(spool::unbufferedVariable, "1");
    if (const auto curand = findToolkitLibrary(spool::curandFile))
        process.environment.emplace(spool::curandVariable, curand->string());
    RunProgress shown;
    process.onTick = [&] {
        std::ifstream file(folder / spool::progressFile);
        RunProgress now;
        file >> now.launch >> now.percent >> std::ws;
        if (!std::getline(file, now.kernel).good() || now == shown) return;
        shown = now;
        if (options.onProgress) options.onProgress(now);
    };
    trace->spool.requireRoom();
    saveAtomically(folder / spool::gpuFile, textOf(trace->gpu = options.gpu));
    const auto ending = ChildProcess(command, process).wait(stop);
    trace->spool.requireRoom();  // On a full disk, the runtime may have lost its findings.
    readTrace(*trace, ending);
    // A program that is stopped leaves no totals, and its timeline may have ended long before.
    trace->launchesMade = std::max(trace->launchesMade, shown.launch);
    return trace;
}

}  // namespace gridlens
