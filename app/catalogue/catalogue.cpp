#include "app/catalogue/catalogue.h"

#include <toml++/toml.h>

#include <algorithm>
#include <map>

#include "app/message/message.h"
#include "kernels/embedded.h"

namespace gridlens {
namespace {

using Node = toml::node_view<const toml::node>;

std::string idOf(std::string_view folder) {
    std::string id(folder);
    std::ranges::replace(id, '_', '-');
    return id;
}

std::string text(Node node) {
    return node.value_or(std::string());
}

std::vector<std::string> texts(Node node) {
    std::vector<std::string> all;
    if (const auto* array = node.as_array()) {
        for (const auto& item : *array) all.push_back(text(Node(item)));
    }
    return all;
}

std::optional<Dim3> dimensions(Node node) {
    if (!node) return std::nullopt;
    return parseDimensions(text(node), "manifest");
}

Parameter readParameter(Node table) {
    Parameter parameter{.name = text(table["name"]),
                        .type = text(table["type"]) == "int" ? int32 : float32,
                        .shape = texts(table["shape"]),
                        .value = text(table["value"]),
                        .output = table["output"].value_or(false),
                        .echo = table["echo"].value_or(false)};
    parameter.fill = parseFill(text(table["fill"])).value_or(Fill{.kind = Fill::Kind::Poison});
    return parameter;
}

std::string entryName(std::string_view ptx) {
    constexpr std::string_view directive = ".entry ";
    ptx = ptx.substr(ptx.find(directive)).substr(directive.size());
    return std::string(ptx.substr(0, ptx.find('(')));
}

Kernel readKernel(const kernels::Embedded& files, const toml::table& manifest) {
    const Node launch = manifest["launch"];
    Kernel kernel{.id = idOf(files.folder),
                  .title = text(manifest["title"]),
                  .summary = text(manifest["summary"]),
                  .source = std::string(files.source),
                  .entry = entryName(files.optimisedPtx),
                  .debugPtx = std::string(files.debugPtx),
                  .optimisedPtx = std::string(files.optimisedPtx),
                  .recipe = {.axes = manifest["axes"].value_or(2),
                             .size = dimensions(launch["size"]),
                             .grid = dimensions(launch["grid"]),
                             .block = dimensions(launch["block"]).value_or(Dim3{}),
                             .cover = texts(launch["cover"]),
                             .vectorWidth = launch["vector_width"].value_or(1),
                             .blockRule = {dimensions(launch["largest_block"]),
                                           launch["square_block"].value_or(false),
                                           launch["block_power_of_two_from"].value_or(0),
                                           launch["fixed_block"].value_or(false)}},
                  .prints = manifest["prints"].value_or(false),
                  .cpu = files.cpu,
                  .tolerance = manifest["tolerance"].value_or(0.0)};
    kernel.resources = readPtxasReport(files.ptxasReport, kernel.entry);
    kernel.recipe.timingBlock =
        dimensions(manifest["timing"]["block"]).value_or(kernel.recipe.block);
    for (const auto& size : texts(manifest["timing"]["sizes"])) {
        kernel.recipe.timingSizes.push_back(parseDimensions(size, "manifest"));
    }
    if (const auto* parameters = manifest["parameter"].as_array()) {
        for (const auto& table : *parameters) {
            kernel.recipe.parameters.push_back(readParameter(Node(table)));
        }
    }
    return kernel;
}

std::vector<KernelPtr> readCatalogue() {
    const auto embedded = kernels::allEmbedded();
    std::map<std::string, kernels::CpuVersion> cpuVersions;
    for (const auto& files : embedded) cpuVersions[idOf(files.folder)] = files.cpu;

    std::multimap<int, KernelPtr> ordered;
    for (const auto& files : embedded) {
        const toml::table manifest = toml::parse(files.manifest, files.folder);
        Kernel kernel = readKernel(files, manifest);
        if (manifest["cpu"]) kernel.cpu = cpuVersions.at(text(manifest["cpu"]));
        ordered.emplace(manifest["order"].value_or(0), std::make_shared<Kernel>(std::move(kernel)));
    }
    std::vector<KernelPtr> all;
    for (const auto& [order, kernel] : ordered) all.push_back(kernel);
    return all;
}

}  // namespace

const std::vector<KernelPtr>& catalogue() {
    static const auto all = readCatalogue();
    return all;
}

KernelPtr findKernel(std::string_view id) {
    std::string known;
    for (const auto& kernel : catalogue()) {
        if (kernel->id == idOf(id)) return kernel;
        known += (known.empty() ? "" : ", ") + kernel->id;
    }
    throw Failure(message("catalogue.unknown-kernel", id, known));
}

}  // namespace gridlens
