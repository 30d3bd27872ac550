#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/message/message.h"

namespace gridlens::exercises {

/// What a learner has done so far. docs/exercises.md has the keys of its file.
struct Achievements {
    struct OfPuzzle {
        bool solved = false;
        std::optional<std::string> text;

        bool operator==(const OfPuzzle&) const = default;
    };

    struct Tally {
        std::int64_t answered = 0;
        std::int64_t right = 0;

        bool operator==(const Tally&) const = default;
    };

    std::map<std::string, OfPuzzle> puzzles;  ///< By Puzzle::progressKey.
    std::map<std::string, Tally> questions;   ///< By kind.
    std::set<std::string> mended;             ///< Ids of the gallery's mistakes.

    bool operator==(const Achievements&) const = default;
};

/// Keeps achievements in a file. Saving applies the changes to what the file holds by then, so two
/// windows keep each other's work, and a file that cannot be read is never written.
class ProgressFile {
public:
    using Change = std::function<void(Achievements&)>;

    explicit ProgressFile(std::filesystem::path path);

    Achievements::OfPuzzle puzzle(const std::string& key) const;
    Achievements::Tally tally(std::string_view kind) const;
    const std::set<std::string>& mended() const { return current_.mended; }
    /// Why the file could not be read or written, the last time that it was tried.
    const std::optional<Message>& problem() const { return problem_; }

    void change(Change change);
    void save();

private:
    std::filesystem::path path_;
    Achievements current_;
    std::vector<Change> unsaved_;
    std::optional<Message> problem_;
};

}  // namespace gridlens::exercises
