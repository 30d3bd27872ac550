#include <fmt/format.h>

#include "app/formats/csv.h"
#include "app/timing/results_file.h"
#include "app/timing/statistics.h"

namespace gridlens {
namespace {

std::string extentCell(const std::optional<Dim3>& extent) {
    return extent ? toText(*extent) : "";
}

std::string timeCells(const Point& point) {
    if (!point.hasTime()) return ",,,,0";
    const Summary time = summaryOf(point);
    return fmt::format("{:.6g},{:.6g},{:.6g},{:.6g},{}", time.median, time.least, time.greatest,
                       gigabytesPerSecond(point.bytes, time.median), point.sampleCount());
}

std::string machineCells(const Results& run) {
    const Machine& machine = run.machine;
    return fmt::format("{},{},{},{},{}", textCell(machine.cpu), machine.cpuThreads,
                       textCell(machine.gpu() ? machine.gpu()->name : ""), textCell(run.date),
                       textCell(run.version));
}

std::string detailCells(const Point& point) {
    std::string spread = ",,";
    if (point.hasTime()) {
        const Summary time = summaryOf(point);
        spread =
            fmt::format("{:.6g},{:.6g},{:.3g}", time.lowerQuartile, time.upperQuartile, time.noise);
    }
    std::string phases = ",,,,";
    if (const auto& parts = point.phases) {
        phases = fmt::format("{:.6g},{:.6g},{:.6g},{:.6g},{:.6g}", parts->allocate, parts->copyIn,
                             parts->kernel, parts->copyOut, parts->free);
    }
    return fmt::format("{},{},{},{},{},{},{}", spread, point.stop ? idOf(*point.stop) : "",
                       point.bytes, point.flops, phases, textCell(point.library),
                       point.otherGpuProcesses);
}

std::string runCells(const Results& run) {
    // An id such as 12345e67 would be read as a number.
    return fmt::format("{},{},{},{},{},{},{},{},{},{}",
                       run.runId.empty() ? "" : textCell("run " + run.runId), idOf(run.origin),
                       textCell(run.title), textCell(run.author), textCell(run.credit),
                       textCell(run.via), textCell(run.machine.driver), idOf(run.method.cache),
                       run.method.holdsStream, run.method.warmUps);
}

}  // namespace

std::string resultsCsvHeader() {
    return "kernel,timer,size,cells,block,median_ms,least_ms,greatest_ms,gb_per_s,samples,"
           "verified_at,why_no_time,cpu,cpu_threads,gpu,date,version,"
           "lower_quartile_ms,upper_quartile_ms,noise,stop,bytes,flops,"
           "allocate_ms,copy_in_ms,kernel_ms,copy_out_ms,free_ms,library,other_gpu_processes,"
           "run_id,origin,title,author,credit,via,driver,l2,stream_held,warm_ups";
}

std::string resultsCsvRows(const Results& run,
                           const std::function<std::string(const Message&)>& words,
                           std::string_view moreCells) {
    std::string csv;
    for (const Point& point : run.points) {
        csv += fmt::format("{},{},{},{},{},{},{},{},{},{},{}{}\n", textCell(point.kernel),
                           factsOf(point.timer).id, toText(point.size), point.size.count(),
                           extentCell(point.block), timeCells(point), extentCell(point.verifiedAt),
                           textCell(point.whyNoTime ? words(*point.whyNoTime) : ""),
                           machineCells(run), detailCells(point), runCells(run), moreCells);
    }
    return csv;
}

}  // namespace gridlens
