#include "app/timing/exported_sweep.h"

#include "app/formats/base64.h"
#include "app/system/files.h"
#include "app/timing/json_forms.h"
#include "app/timing/results_file.h"

namespace gridlens {
namespace {

/// A Python assignment. Editors are slow with one very long line.
std::string packedAs(const std::string& name, std::string_view bytes) {
    constexpr std::size_t lineLength = 4000;
    const std::string packed = toBase64(std::as_bytes(std::span(bytes)));
    std::string text = name + " = \"\"\"\n";
    for (std::size_t at = 0; at < packed.size(); at += lineLength)
        text.append(packed, at, lineLength).push_back('\n');
    return text + "\"\"\"\n";
}

Json stepsToExport(const Sweep& sweep, const Progress& progress) {
    Json steps = Json::array();
    for (const TimeRequest& request : requestsOf(sweep, progress)) {
        const Launch launch = resolve(request.scene);
        Json points = Json::array();
        for (const Timer timer : request.timers) points.push_back(blankPoint(launch, timer));
        steps.push_back(
            {{"name", launch.kernel().id + " " + toText(launch.size) + " " + toText(launch.block)},
             {"request", encodeRequest(request)},
             {"points", points}});
    }
    return steps;
}

Json codeCell(const std::string& id, const std::string& source, const Json& metadata) {
    return {{"cell_type", "code"},      {"id", id},
            {"metadata", metadata},     {"source", source},
            {"outputs", Json::array()}, {"execution_count", nullptr}};
}

}  // namespace

std::string exportSweep(const Sweep& sweep, Results head, bool isNotebook, const ExportTexts& texts,
                        const Progress& progress) {
    head.version = GRIDLENS_VERSION;
    head.method = sweep.method;
    const Json plan{{"results", Json::parse(resultsJson(head))},
                    {"describe", encodeRequest(DescribeRequest{})},
                    {"steps", stepsToExport(sweep, progress)},
                    {"texts", {{"no_gpu", texts.noGpu}, {"done", texts.done}}}};
    const std::string data = packedAs("PLAN", jsonText(plan)) +
                             packedAs("WORKER", readFile(programFolder().parent_path() /
                                                         "share/gridlens/gridlens-worker.tar.xz"));
    const std::string code(exportedTexts().front().second);
    const std::string call = "\n\nrun_sweep(PLAN, WORKER)\n";
    if (!isNotebook) return code + "\n\n" + data + call;

    const Json hidden{{"cellView", "form"}, {"jupyter", {{"source_hidden", true}}}};
    const Json instructions{{"cell_type", "markdown"},
                            {"id", "gridlens-sweep"},
                            {"metadata", Json::object()},
                            {"source", texts.instructions}};
    return jsonText({{"nbformat", 4},
                     {"nbformat_minor", 5},
                     {"metadata",
                      {{"accelerator", "GPU"},
                       {"kernelspec", {{"name", "python3"}, {"display_name", "Python 3"}}}}},
                     {"cells",
                      {instructions, codeCell("data", "# @title GridLens\n" + data, hidden),
                       codeCell("measure", code + call, Json::object())}}});
}

}  // namespace gridlens
