#include "app/program_build/registers.h"

#include "app/compiler/ptxas.h"
#include "app/system/files.h"
#include "app/trace/spool.h"

namespace gridlens {

void countRegisters(const std::filesystem::path& folder, int architecture, const std::string& title,
                    CompileLimits limits, std::stop_token stop) {
    std::optional<ToolRunner> tools;
    for (int unit = 0; std::filesystem::exists(folder / spool::ptxFileOf(unit, Form::Optimised));
         ++unit) {
        const auto reportFile = folder / spool::ptxasReportOf(unit, architecture);
        if (std::filesystem::exists(reportFile)) continue;
        if (!tools) tools.emplace(title, limits, stop);
        const auto [report, refusal] = assemble(
            *tools, readTextFile(folder / spool::ptxFileOf(unit, Form::Optimised)), architecture);
        if (refusal) throw Failure(*refusal);
        saveAtomically(reportFile, report);
    }
}

}  // namespace gridlens
