#include "app/exercises/achievements.h"

#include "app/formats/base64.h"
#include "app/formats/toml_table.h"
#include "app/system/files.h"

namespace gridlens::exercises {
namespace {

constexpr int progressFormat = 1;

Achievements load(const std::filesystem::path& path) {
    Achievements all;
    std::error_code unknown;
    if (!std::filesystem::exists(path, unknown) && !unknown) return all;
    const TomlTable file = TomlTable::parse(readTextFile(path), path.string(), progressFormat);
    file.allowOnly({"format", "questions", "puzzles", "mistakes"});
    const TomlTable questions = file.table("questions");
    for (const auto& kind : questions.keys()) {
        const TomlTable table = questions.table(kind);
        table.allowOnly({"answered", "right"});
        all.questions[kind] = {table.count("answered").value_or(0),
                               table.count("right").value_or(0)};
    }
    const TomlTable puzzles = file.table("puzzles");
    for (const auto& key : puzzles.keys()) {
        const TomlTable table = puzzles.table(key);
        table.allowOnly({"solved", "text", "text_base64"});
        all.puzzles[key] = {table.flag("solved").value_or(false), table.textOrBase64("text")};
    }
    const TomlTable mistakes = file.table("mistakes");
    for (const auto& id : mistakes.keys()) {
        const TomlTable table = mistakes.table(id);
        table.allowOnly({"mended"});
        if (table.flag("mended").value_or(false)) all.mended.insert(id);
    }
    return all;
}

std::string headingOf(const std::string& table, const std::string& key) {
    return "\n[" + table + "." + quotedForToml(key).value() + "]\n";
}

std::string textOf(const Achievements& all) {
    std::string file =
        "# Progress in GridLens's exercises.\nformat = " + std::to_string(progressFormat) + "\n";
    for (const auto& [kind, tally] : all.questions) {
        file += headingOf("questions", kind) + "answered = " + std::to_string(tally.answered) +
                "\nright = " + std::to_string(tally.right) + "\n";
    }
    for (const auto& [key, puzzle] : all.puzzles) {
        file += headingOf("puzzles", key) + "solved = " + (puzzle.solved ? "true\n" : "false\n");
        if (!puzzle.text) continue;
        const auto quoted = quotedForToml(*puzzle.text);
        file +=
            quoted ? "text = " + *quoted + "\n"
                   : "text_base64 = \"" + toBase64(std::as_bytes(std::span(*puzzle.text))) + "\"\n";
    }
    for (const std::string& id : all.mended) file += headingOf("mistakes", id) + "mended = true\n";
    return file;
}

}  // namespace

ProgressFile::ProgressFile(std::filesystem::path path) : path_(std::move(path)) {
    try {
        current_ = load(path_);
    } catch (const Failure& failure) {
        problem_ = failure.reason();
    }
}

Achievements::OfPuzzle ProgressFile::puzzle(const std::string& key) const {
    const auto found = current_.puzzles.find(key);
    return found == current_.puzzles.end() ? Achievements::OfPuzzle() : found->second;
}

Achievements::Tally ProgressFile::tally(std::string_view kind) const {
    const auto found = current_.questions.find(std::string(kind));
    return found == current_.questions.end() ? Achievements::Tally() : found->second;
}

void ProgressFile::change(Change change) {
    change(current_);
    unsaved_.push_back(std::move(change));
}

void ProgressFile::save() {
    if (unsaved_.empty()) return;
    try {
        Achievements merged = load(path_);
        for (const Change& each : unsaved_) each(merged);
        std::error_code reportedBySaving;
        std::filesystem::create_directories(path_.parent_path(), reportedBySaving);
        saveAtomically(path_, textOf(merged));
        current_ = std::move(merged);
        unsaved_.clear();
        problem_.reset();
    } catch (const Failure& failure) {
        problem_ = failure.reason();
    }
}

}  // namespace gridlens::exercises
