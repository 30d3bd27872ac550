#include "ui/data_files/data_file.h"

#include <algorithm>

#include "app/matrix_files/matrix_files.h"
#include "app/system/files.h"
#include "ui/data_files/picture_file.h"

namespace gridlens {
namespace {

bool isPictureEnding(const std::string& ending) {
    return std::ranges::count(std::span(dataEndings).first(5), ending) > 0;
}

/// A text fills a matrix of bytes with its letters, and any other matrix with its numbers.
LoadedCellsPtr cellsIn(std::string bytes, const std::string& file, bool isForBytes) {
    const std::string ending = extensionOf(file);
    if (bytes.empty()) throw Failure(message("data.no-numbers", file));
    auto cells = std::make_shared<LoadedCells>(
        isPictureEnding(ending) ? readPictureFile(bytes, file)
        : ending == "npy"       ? readNpy(bytes, file)
        : ending == "csv" || !isForBytes
            ? readCsv(bytes, file)
            : LoadedCells{
                  .shape = {std::ssize(bytes)}, .type = uint8, .bytes = bytes, .isText = true});
    cells->file = std::move(bytes);
    return cells;
}

std::string bytesIn(const std::filesystem::path& path) {
    const std::string ending = extensionOf(path);
    return isPictureEnding(ending) || ending == "npy" ? readFile(path) : readTextFile(path);
}

}  // namespace

bool isDataFile(const std::filesystem::path& path) {
    return std::ranges::count(dataEndings, extensionOf(path)) > 0;
}

LoadedCellsPtr loadCells(const Scene& scene, const std::string& matrix,
                         const std::filesystem::path& path) {
    const Kernel& kernel = *scene.kernel;
    const auto parameter = std::ranges::find(kernel.recipe.parameters, matrix, &Parameter::name);
    const auto variable = std::ranges::find(kernel.constants, matrix, &Buffer::name);
    const bool isParameter = parameter != kernel.recipe.parameters.end();
    if (isParameter ? !parameter->isPointer() : variable == kernel.constants.end())
        throw Failure(message("scene.unknown-matrix", kernel.id, matrix));
    return cellsIn(bytesIn(path), path.string(),
                   (isParameter ? parameter->type : variable->type).bytes == 1);
}

std::string fileOfCells(const Buffer& buffer, std::string_view cells,
                        const std::filesystem::path& path) {
    const std::string ending = extensionOf(path);
    if (isPictureEnding(ending)) return writePictureFile(buffer, cells, ending);
    if (ending == "npy") return writeNpy(buffer, cells);
    return ending == "txt" && buffer.type.bytes == 1 ? std::string(cells) : writeCsv(buffer, cells);
}

bool holdsData(const std::filesystem::path& path) {
    try {
        const std::string bytes = bytesIn(path);
        return bytes.empty() || cellsIn(bytes, path.string(), true);
    } catch (const Failure&) {
        return false;
    }
}

SavedScene withFilesRead(SavedScene saved) {
    for (SavedLaunch* launch : {&saved.launch, saved.compared ? &*saved.compared : nullptr}) {
        if (launch == nullptr) continue;
        for (const auto& [matrix, file] : launch->files)
            launch->scene.files[matrix] =
                cellsIn(file.bytes, launch->scene.arguments.at(matrix).substr(1), file.isText);
    }
    return saved;
}

}  // namespace gridlens
