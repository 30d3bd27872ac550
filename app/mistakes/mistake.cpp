#include "app/mistakes/mistake.h"

#include <toml++/toml.h>

#include <algorithm>
#include <stdexcept>

#include "app/catalogue/catalogue.h"
#include "app/mistakes/mistake_texts.h"

// docs/mistakes.md gives the form of a file.
namespace gridlens {
namespace {

using Node = toml::node_view<const toml::node>;

std::string wordsIn(Node table, std::string_view key) {
    return table[key].value_or(std::string());
}

std::vector<Node> itemsOf(Node list) {
    std::vector<Node> items;
    for (std::size_t i = 0; list[i]; ++i) items.push_back(list[i]);
    return items;
}

/// A grid may have no blocks, which is not a thing that can be typed.
std::optional<Dim3> extentIn(Node table, std::string_view key) {
    const std::string typed = wordsIn(table, key);
    if (typed.empty()) return std::nullopt;
    return typed == "0" ? Dim3{0} : parseDimensions(typed, key);
}

Scene sceneIn(Node table, const KernelPtr& kernel) {
    return {kernel, extentIn(table, "size"), extentIn(table, "block"), extentIn(table, "grid")};
}

/// The catalogue refuses a width that a kernel cannot take. Here it is to be seen failing.
KernelPtr unguarded(const KernelPtr& kernel) {
    if (kernel->recipe.vectorWidth == 1) return kernel;
    auto copy = std::make_shared<Kernel>(*kernel);
    copy->recipe.vectorWidth = 1;
    return copy;
}

std::string withEdits(std::string source, Node edits) {
    for (const Node edit : itemsOf(edits)) {
        const std::string right = wordsIn(edit, "right");
        const std::size_t at = source.find(right);
        if (at == std::string::npos) throw std::logic_error("no kernel line to edit: " + right);
        source.replace(at, right.size(), wordsIn(edit, "wrong"));
    }
    return source;
}

std::optional<FindingKind> kindNamed(std::string_view name) {
    for (int number = 0; number <= static_cast<int>(FindingKind::Unsupported); ++number) {
        if (nameOf(static_cast<FindingKind>(number)) == name)
            return static_cast<FindingKind>(number);
    }
    return std::nullopt;
}

Mistake readMistake(std::string_view fileName, Node file) {
    const KernelPtr kernel = unguarded(findKernel(wordsIn(file, "kernel")));
    Mistake mistake{
        .id = std::string(fileName.substr(0, fileName.find('.'))),
        .title = wordsIn(file, "title"),
        .story = wordsIn(file, "story"),
        .task = wordsIn(file, "task"),
        .hint = wordsIn(file, "hint"),
        .lesson = wordsIn(file, "lesson"),
        .broken = {sceneIn(file["launch"], kernel), withEdits(kernel->source, file["edit"])},
        .cured = {sceneIn(file[file["cure"] ? "cure" : "launch"], kernel), kernel->source},
        .finding = kindNamed(wordsIn(file, "finding")),
        .timedAt = extentIn(file, "timed_at")};
    for (const Node kept : itemsOf(file["keep"]))
        (kept == "size" ? mistake.keepsSize : mistake.keepsBlock) = true;
    for (const Node way : itemsOf(file["way"])) {
        mistake.ways.push_back({wordsIn(way, "label"), wordsIn(way, "code"), wordsIn(way, "remark"),
                                timersNamed(wordsIn(way, "timer")).front(),
                                way["right"].value_or(false)});
    }
    return mistake;
}

std::vector<Mistake> readMistakes() {
    std::multimap<int, Mistake> ordered;
    for (const auto& [name, text] : mistakeTexts()) {
        const toml::table file = toml::parse(text, name);
        ordered.emplace(file["order"].value_or(0), readMistake(name, Node(file)));
    }
    std::vector<Mistake> all;
    for (auto& [order, mistake] : ordered) all.push_back(std::move(mistake));
    return all;
}

}  // namespace

bool Mistake::isFairTest(const Launch& launch) const {
    return (!keepsSize || launch.size == broken.scene.size) &&
           (!keepsBlock || launch.block == broken.scene.block);
}

const std::vector<Mistake>& mistakes() {
    static const auto all = readMistakes();
    return all;
}

}  // namespace gridlens
