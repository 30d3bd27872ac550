#pragma once

#include <array>
#include <filesystem>

#include "app/formats/toml_table.h"
#include "app/message/progress.h"
#include "app/model/scene.h"

/// What a window shows, as a file that a teacher can edit and hand out. docs/formats.md has the
/// keys.
namespace gridlens {

constexpr int sceneFormat = 2;
constexpr std::int64_t largestTomlFile = 16 << 20;

enum class ColourBy : std::uint8_t {
    Block,
    Warp,
    Thread,
    Order,
    Value,
    Cost,
    Reads,
    Divergence,
    Bank,
    Lane
};

// The values that a file may give, in the same order as the window's choices.
inline constexpr auto tabIds = std::to_array<std::string_view>({"map", "timing"});
inline constexpr auto colourIds = std::to_array<std::string_view>(
    {"block", "warp", "thread", "order", "value", "cost", "reads", "divergence", "bank", "lane"});
inline constexpr auto panelIds = std::to_array<std::string_view>(
    {"output", "findings", "counters", "request", "occupancy", "estimate"});
inline constexpr auto chartKindIds =
    std::to_array<std::string_view>({"time", "speedup", "blocks", "phases", "roofline", "timers"});

struct SavedLaunch {
    /// Its kernel is the catalogue's. With a `source` it is the one that was edited, or null.
    Scene scene;
    std::optional<std::string> source;
    std::string name;  ///< Which of the source's kernels.
    /// Where it was read from, and so where the source's own headers are. It is not saved.
    std::filesystem::path folder;

    struct HeldFile {
        std::string bytes;
        bool isText = false;
    };
    /// By matrix: the data files in a scene that was read. Pictures need Qt, so withFilesRead, in
    /// ui/data_files, turns them into `scene.files`.
    std::map<std::string, HeldFile> files;

    bool operator==(const SavedLaunch& other) const {
        return scene == other.scene && source == other.source && name == other.name;
    }
};

struct SavedView {
    /// How far a pane is zoomed, and the place at its middle as shares of the whole.
    using Zoom = std::array<double, 3>;
    static constexpr std::string_view gridPane = "grid";

    std::string tab{tabIds[0]};
    std::string colour{colourIds[0]};
    std::string panel{panelIds[0]};
    std::string select;    ///< As "Go to" reads it.
    std::string enlarged;  ///< A pane: a matrix's name, or `gridPane`.
    std::map<std::string, Zoom> zooms;
    std::string gpu;  ///< The id of the profile that costs are judged for, if one was chosen.

    bool operator==(const SavedView&) const = default;
};

/// The Timing tab's sweep, as it is typed there, and its chart.
struct SavedTiming {
    std::string chart{chartKindIds[0]};
    std::string title;
    std::string block;
    std::string moreBlocks;
    std::string sizes;
    std::string moreKernels;
    bool warmCache = false;
    bool everySeries = false;
    std::optional<bool> recordings;
    std::optional<Dim3> size;
    std::map<std::string, bool> shown;

    bool operator==(const SavedTiming&) const = default;
};

struct SavedScene {
    SavedLaunch launch;
    std::optional<SavedLaunch> compared;
    SavedView view;
    SavedTiming timing;

    bool operator==(const SavedScene&) const = default;
};

/// From a scene file, or from a part of a lesson. `otherKeys` are the caller's own.
SavedScene readScene(const TomlTable& table, const std::vector<std::string_view>& otherKeys = {});

/// Parses a scene, a lesson or a puzzle. Throws a Failure that gives the line at fault.
TomlTable loadToml(const std::filesystem::path& path);
SavedScene loadScene(const std::filesystem::path& path);

/// Throws a Failure if its data files make it too large to be read again.
std::string textOf(const SavedScene& saved);

/// Compiles its source, if it has one. Throws as compileSource does.
Scene realise(const SavedLaunch& saved, const Progress& progress = {});

}  // namespace gridlens
