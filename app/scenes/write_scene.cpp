#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>
#include <utility>

#include "app/formats/base64.h"
#include "app/scenes/saved_scene.h"

namespace gridlens {
namespace {

/// Leaves out every key that has its default value, so that the file is short enough to edit.
class Writer {
public:
    /// Its heading is written with its first key.
    void table(const std::string& name) { heading_ = "\n[" + name + "]\n"; }

    static std::string keyFor(const std::string& key) {
        const bool isPlain = !key.empty() && std::ranges::all_of(key, [](unsigned char letter) {
            return letter < 128 && (std::isalnum(letter) != 0 || letter == '_');
        });
        return isPlain ? key : quoted(key);
    }

    void bare(const std::string& key, const std::string& value) {
        text_ += std::exchange(heading_, {}) + keyFor(key) + " = " + value + "\n";
    }

    void text(const std::string& key, const std::string& value, const std::string& usual = {}) {
        if (value != usual) bare(key, quoted(value));
    }

    void extent(const std::string& key, const std::optional<Dim3Expression>& value) {
        if (value) text(key, toText(*value));
    }

    void flag(const std::string& key, std::optional<bool> value, std::optional<bool> usual = {}) {
        if (value && value != usual) bare(key, *value ? "true" : "false");
    }

    const std::string& written() const { return text_; }

private:
    static std::string quoted(const std::string& text) {
        const auto found = quotedForToml(text);
        if (!found) throw Failure(message("toml.not-utf-8", text));
        return *found;
    }

    std::string text_;
    std::string heading_;
};

void writeSource(Writer& to, std::string source) {
    const std::string bytes = source;
    if (source.find("\r\n") != std::string::npos) std::erase(source, '\r');
    if (const auto quoted = quotedForToml(source)) return to.bare("source", *quoted);
    to.text("source_base64", toBase64(std::as_bytes(std::span(bytes))));
}

void writeLaunch(Writer& to, const SavedLaunch& launch, const std::string& within) {
    const Scene& scene = launch.scene;
    if (scene.kernel) to.text("kernel", scene.kernel->id);
    to.extent("size", scene.size);
    to.extent("block", scene.block);
    to.extent("grid", scene.grid);
    if (const auto& shared = scene.sharedBytes) {
        const bool isNumber = Dim3Expression(std::vector{shared->text}).constant().has_value();
        isNumber ? to.bare("shared", shared->text) : to.text("shared", shared->text);
    }
    to.text("name", launch.name);
    if (launch.source) writeSource(to, *launch.source);
    to.table(within + "arguments");
    for (const auto& [name, value] : scene.arguments) to.text(name, value);
    to.table(within + "shapes");
    for (const auto& [name, shape] : scene.shapes) to.extent(name, shape);
    for (const auto& [name, cells] : scene.files) {
        to.table(within + "files." + Writer::keyFor(name));
        to.flag("is_text", cells->isText, false);
        to.bare("bytes_base64", '"' + toBase64(std::as_bytes(std::span(cells->file))) + '"');
    }
}

void writeView(Writer& to, const SavedView& view) {
    const SavedView usual;
    to.table("view");
    to.text("tab", view.tab, usual.tab);
    to.text("colour", view.colour, usual.colour);
    to.text("panel", view.panel, usual.panel);
    to.text("select", view.select);
    to.text("enlarged", view.enlarged);
    to.text("gpu", view.gpu);
    to.table("view.zoom");
    for (const auto& [pane, zoom] : view.zooms)
        to.bare(pane, fmt::format("[{}]", fmt::join(zoom, ", ")));
}

void writeTiming(Writer& to, const SavedTiming& timing) {
    to.table("timing");
    to.text("chart", timing.chart, SavedTiming().chart);
    to.text("title", timing.title);
    to.text("block", timing.block);
    to.text("more_blocks", timing.moreBlocks);
    to.text("sizes", timing.sizes);
    to.text("more_kernels", timing.moreKernels);
    to.flag("warm_cache", timing.warmCache, false);
    to.flag("every_series", timing.everySeries, false);
    to.flag("recordings", timing.recordings);
    to.extent("size", timing.size);
    to.table("timing.shown");
    for (const auto& [curve, shown] : timing.shown) to.flag(curve, shown);
}

}  // namespace

std::string textOf(const SavedScene& saved) {
    Writer to;
    to.bare("format", std::to_string(sceneFormat));
    writeLaunch(to, saved.launch, "");
    if (saved.compared) {
        to.table("compare");
        writeLaunch(to, *saved.compared, "compare.");
    }
    writeView(to, saved.view);
    writeTiming(to, saved.timing);
    std::string text = "# A GridLens scene.\n" + to.written();
    if (std::ssize(text) > largestTomlFile)
        throw Failure(message("data.too-large-for-scene", ByteCount{largestTomlFile}));
    return text;
}

}  // namespace gridlens
