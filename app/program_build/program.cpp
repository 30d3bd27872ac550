#include "app/program_build/program.h"

#include "app/compiler/source_file.h"
#include "app/compiler/tool_runner.h"
#include "app/program_build/build_cache.h"

namespace gridlens {

int Program::fileNamed(const std::string& path) const {
    const std::string inside = std::string("/") + ToolRunner::folderName + "/";
    const auto at = path.rfind(inside);
    const auto normal = [](const std::filesystem::path& name) { return name.lexically_normal(); };
    const auto name = normal(at == std::string::npos ? path : path.substr(at + inside.size()));
    for (int file = 0; file < std::ssize(files); ++file) {
        if (name == normal(namesInBuild[file]) || name == files[file].path) return file;
    }
    return -1;
}

ProgramPtr buildProgram(const BuildRequest& request, const Progress& progress) {
    const BuildPlan plan = planBuild(request);
    const Toolchain tools = Toolchain::find(plan);
    const BuildCache cache(plan, tools);
    const auto program = std::make_shared<Program>();
    auto headers = cache.fetch(program->folder.path());
    program->wasCached = headers.has_value();
    if (!headers)
        cache.store(program->folder.path(),
                    headers.emplace(tools.build(plan, program->folder.path(), progress)));
    for (const auto& source : plan.sources) {
        program->files.push_back(source.file);
        program->namesInBuild.push_back(source.name);
    }
    for (const std::string& header : *headers) {
        const auto path = plan.pathOf(header);
        if (std::error_code error; std::filesystem::file_size(path, error) > largestSource)
            continue;
        program->files.push_back({path, readSource(path)});
        program->namesInBuild.push_back(header);
    }
    program->notes = plan.notes;
    return program;
}

}  // namespace gridlens
