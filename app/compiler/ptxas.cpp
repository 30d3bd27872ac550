#include "app/compiler/ptxas.h"

#include "app/compiler/tool_runner.h"
#include "app/toolkit/toolkit.h"

namespace gridlens {

ResourceTable countResources(const Kernel& kernel, int architecture, const Progress& progress) {
    const auto ptxas = findToolkitProgram("ptxas");
    if (!ptxas) return {};
    const ToolRunner tools(kernel.title, {}, progress.stop);
    tools.write("kernel.ptx", kernel.optimisedPtx);
    const ToolResult result =
        tools.run({ptxas->string(), "-v", "-arch", "sm_" + std::to_string(architecture), "-e",
                   kernel.entry, "kernel.ptx", "-o", "kernel.cubin"});
    return readPtxasReport(result.log, kernel.entry);
}

}  // namespace gridlens
