#pragma once

#include "app/scenes/saved_scene.h"

/// The user's own data: pictures, tables and texts. A file's ending says which it is.
namespace gridlens {

inline constexpr auto dataEndings =
    std::to_array<std::string_view>({"png", "jpg", "jpeg", "pgm", "ppm", "csv", "npy", "txt"});

bool isDataFile(const std::filesystem::path& path);

/// Reads a file for one of the scene's matrices. Throws a Failure that names the cause.
LoadedCellsPtr loadCells(const Scene& scene, const std::string& matrix,
                         const std::filesystem::path& path);

/// What to save for a matrix whose bytes are `cells`. Throws a Failure if it cannot take that form.
std::string fileOfCells(const Buffer& buffer, std::string_view cells,
                        const std::filesystem::path& path);

/// Whether saving a matrix there would replace only a file of the same kind.
bool holdsData(const std::filesystem::path& path);

/// Fills `scene.files` from the files that a saved scene holds.
SavedScene withFilesRead(SavedScene saved);

}  // namespace gridlens
